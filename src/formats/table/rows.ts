import { parse } from 'csv-parse/sync';
import type { Problem } from '../../core/errors.js';
import { isObject, type Json } from '../../core/json.js';
import { readJson } from '../../suite/read-json.js';
import { type At, itemsAt, type WrittenFile } from '../../suite/written-file.js';
import { plainKey, scalarAt } from '../outside-file.js';

/** Each field of a row, and the other headings that mean it. */
const SYNONYMS = {
  name: 'case, case name, test, test name, test case, title',
  id: 'case id, test id',
  description: 'note, notes, comment, comments',
  input: 'question, prompt, query, task, user input, user message, message, messages',
  expected_output:
    'expected, expected answer, expected response, expected result, ground truth, answer, reference, reference answer, ideal',
  output: 'equals, exact, exact match',
  contains: 'must contain, should contain, output contains, includes',
  contains_any: 'any of',
  not_contains: 'must not contain, should not contain, does not contain, excludes',
  regex: 'pattern, matches',
  steps: 'tool, tools, expected tool, expected tools, expected steps, tool calls, required tools',
  not_steps: 'not tools, forbidden tools, forbidden steps, must not call',
  assertions: 'assertion, expectations, expected behavior, expected behaviour, criteria, rubric',
  should_trigger: 'trigger, triggers',
  tags: 'tag, category',
  vars: 'variables',
  files: '',
  standard: '',
  verify: '',
  known_failing: '',
  history: '',
  turns: '',
  tool_results: '',
  testers: '',
  limits: '',
};

export type Field = keyof typeof SYNONYMS;

export const FIELDS = Object.keys(SYNONYMS) as Field[];
/** These may have several columns, as in "Assertion 1" and "Assertion 2". */
export const LIST_FIELDS: readonly Field[] = [
  'contains',
  'contains_any',
  'not_contains',
  'steps',
  'not_steps',
  'assertions',
  'tags',
  'files',
];

const BY_HEADING = new Map(
  FIELDS.flatMap((field) =>
    [field, ...SYNONYMS[field].split(', ').filter(Boolean)].map((name) => [plainKey(name), field] as const),
  ),
);

export function fieldOf(heading: string): Field | undefined {
  const plain = plainKey(heading);
  const numbered = BY_HEADING.get(plain.replace(/\d+$/, ''));
  return BY_HEADING.get(plain) ?? (numbered && LIST_FIELDS.includes(numbered) ? numbered : undefined);
}

/** One case as a table or a line of JSON holds it. */
export interface Row {
  line: number;
  /** `line` is the heading's. */
  cells: { heading: string; line: number; value: Json }[];
}

export type ReportProblem = (line: number, message: string, severity?: 'warning') => void;

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_TITLE_ROWS = 30;

interface Records {
  records: { line: number; cells: string[] }[];
  /** The line of a row whose quotes cannot be read. Nothing after it is read. */
  brokenAt?: number;
}

function readRecords(text: string, delimiter: string, most?: number): Records {
  const records: Records['records'] = [];
  let line = 1;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
      on_record: (cells: string[], { lines }) => {
        const trimmed = cells.map((cell) => cell.trim());
        if (trimmed.some(Boolean)) records.push({ line, cells: trimmed });
        line = lines + 1;
        return cells;
      },
      to: most,
    });
    return { records };
  } catch {
    return { records, brokenAt: line };
  }
}

function knownHeadings(cells: string[]): number {
  const fields = cells.map(fieldOf);
  return fields.includes('input') || fields.includes('turns') ? fields.filter(Boolean).length : 0;
}

/** The header is the row, under any delimiter, with an input column and the most known headings. */
function findHeader(
  text: string,
  delimiters: string[],
): { delimiter: string; line: number; cells: string[] } | undefined {
  return delimiters
    .flatMap((delimiter) =>
      readRecords(text, delimiter, MOST_TITLE_ROWS).records.map((record) => ({
        ...record,
        delimiter,
        known: knownHeadings(record.cells),
      })),
    )
    .filter(({ known }) => known > 0)
    .sort((a, b) => Math.min(b.known, 2) - Math.min(a.known, 2) || a.line - b.line)[0];
}

/** Reads a table as spreadsheets save it. Rows above the header are its title. */
export function readCsvRows(saved: string, report: ReportProblem): Row[] {
  const [directive = '', stated] = /^"?sep=(.)"?[,;\t]*$/im.exec(saved.slice(0, saved.indexOf('\n'))) ?? [];
  const text = saved.slice(directive.length);
  const header = findHeader(text, stated ? [stated] : DELIMITERS);
  if (!header) {
    report(
      1,
      'No header row was found. Add one with an "input" column and a check, such as "expected" or "contains".',
    );
    return [];
  }
  const { records, brokenAt } = readRecords(text, header.delimiter);
  if (brokenAt)
    report(brokenAt, 'A quote in this row is never closed. Close it, and double any quote inside a cell.');
  const headerText = header.cells.join('\n');
  return records.flatMap(({ line, cells }): Row[] => {
    const filled = cells.filter(Boolean).length;
    if (line < header.line && filled > 1 && filled >= header.cells.filter(Boolean).length)
      report(line, `This row is above the header on line ${header.line}, so it is not a case.`, 'warning');
    if (line <= header.line || cells.join('\n') === headerText) return [];
    if (cells.slice(header.cells.length).some(Boolean)) {
      const counts = `This row has ${cells.length} cells, and the header has ${header.cells.length}.`;
      report(line, `${counts} Put a cell that holds ${JSON.stringify(header.delimiter)} in double quotes.`);
    }
    const headed = header.cells.map((heading, at) => ({
      heading,
      line: header.line,
      value: cells[at] ?? '',
    }));
    return [{ line, cells: headed }];
  });
}

/** One object a line, or one list of them all, as some exports have it. */
export function readJsonRows(path: string, text: string, problems: Problem[]): Row[] {
  const parts =
    /^\s*\[/.test(text) && /^\s*\]\s*$/.test(text.trimEnd().split('\n').at(-1) ?? '')
      ? [text]
      : text.split('\n');
  const firstLines = new Map<string, number>();
  return parts.flatMap((part, index) => {
    if (part.trim() === '') return [];
    const file = readJson(path, part, problems, index + 1);
    return itemsAt([], file.value).flatMap(([at]) => toRow(file, at, firstLines) ?? []);
  });
}

/** OpenAI's eval files wrap each row in `item`. */
function toRow(file: WrittenFile, root: At, firstLines: Map<string, number>): Row | undefined {
  const isWrapped =
    isObject(file.valueAt([...root, 'item'])) && Object.keys(file.valueAt(root) ?? {}).length === 1;
  const at = isWrapped ? [...root, 'item'] : root;
  const row = file.valueAt(at);
  if (!isObject(row))
    return file.error(at, 'Each line must be one JSON object, such as {"input": "Hi", "contains": "Hello"}.');
  const line = file.lineAt(at);
  const cells = Object.entries(row).map(([heading, value]) => {
    const firstLine = firstLines.get(heading) ?? line;
    firstLines.set(heading, firstLine);
    return { heading, line: firstLine, value: scalarAt(file, [...at, heading]) ?? value };
  });
  return { line, cells };
}
