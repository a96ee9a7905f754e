import { groupBy } from '../../core/collections.js';
import { alsoOnLines } from '../../suite/fold-repeats.js';
import { type Field, fieldOf, type ReportProblem, type Row } from './rows.js';

/** promptfoo's column of checks, whose cells are `[not-]TYPE[(THRESHOLD)][:VALUE]`. */
const PROMPTFOO_COLUMN = /^__expected\d*$/;
const PROMPTFOO_CHECK =
  /^(not-)?(i?contains(?:-[a-z]+)?|is-[a-z-]+|equals|regex|starts-with|similar|llm-rubric|grade|factuality|model-graded-[a-z]+|javascript|python|fn|eval|file|latency|cost|levenshtein)(?:\([\d.]+\))?(?::|$)/;
const COLUMNS = new Map<string, Field>([
  ['contains', 'contains'],
  ['contains-all', 'contains'],
  ['contains-any', 'contains_any'],
  ['not-contains', 'not_contains'],
  ['not-contains-any', 'not_contains'],
  ['equals', 'output'],
  ['regex', 'regex'],
  ['llm-rubric', 'assertions'],
  ['grade', 'assertions'],
]);
const SPREADSHEET_ERROR = /^#(NAME\?|REF!|VALUE!|DIV\/0!|NUM!|NULL!|ERROR!|N\/A)$/;

interface Fault {
  message: string;
  severity?: 'warning';
}

function faultOf(heading: string, text: string): Fault | undefined {
  if (SPREADSHEET_ERROR.test(text)) {
    const message = `"${heading}" holds the spreadsheet error ${text}, which is read as text. Type the cell again, with ' before a leading =, + or -.`;
    return { message, severity: 'warning' };
  }
  const isPromptfoo = PROMPTFOO_COLUMN.test(heading);
  const isJudged = fieldOf(heading) === 'expected_output';
  if (!isPromptfoo && !isJudged) return undefined;
  const [written, negation = '', type] = PROMPTFOO_CHECK.exec(text) ?? [];
  const column = type ? COLUMNS.get(negation + type.replace(/^icontains/, 'contains')) : 'output';
  const advice = column
    ? `Move its text to a column named "${column}".`
    : 'Use a column such as "contains", "regex" or "assertions".';
  if (isPromptfoo && (written || !isJudged))
    return { message: `"${heading}" holds a promptfoo assertion, which is not run. ${advice}` };
  if (!isPromptfoo && !written?.endsWith(':')) return undefined;
  const message = `This cell of "${heading}" goes to the judge as a description of a good answer, and is not compared with the answer as text. ${advice}`;
  return { message, severity: 'warning' };
}

/** Says, once for each cause, which cells would be read as something that their author did not mean. */
export function reportMisreadCells(rows: readonly Row[], report: ReportProblem): void {
  const faults = rows.flatMap(({ line, cells }) =>
    cells.flatMap(({ heading, value }) => {
      const fault = typeof value === 'string' && value !== '' && faultOf(heading, value);
      return fault ? [{ ...fault, line }] : [];
    }),
  );
  for (const [first, ...repeats] of groupBy(faults, ({ message }) => message).values()) {
    if (first)
      report(first.line, first.message + alsoOnLines(repeats.map(({ line }) => line)), first.severity);
  }
}

export const isPromptfooColumn = (heading: string): boolean => PROMPTFOO_COLUMN.test(heading);
