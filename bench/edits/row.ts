// What the table says of one edit's report.
import type { Blame, CaseReport } from '../../src/schema/case-report.js';
import type { Report } from '../../src/schema/report.js';
import type { Edit } from './edits.js';

export const COLUMNS = ['Edit', 'Kind', 'Verdict', 'Regressed', 'Edited line blamed', 'Trials a case'];

export const casesOf = (report: Report): CaseReport[] => report.targets.flatMap((target) => target.cases);

function isEdited({ file, lines }: Edit, { path, baseText, headText }: Blame): boolean {
  const edited = Object.entries(lines).flat(2);
  const blamed = `${baseText}\n${headText}`.split('\n').filter((line) => line !== '');
  return path === file && blamed.every((line) => edited.includes(line));
}

function blameCell(edit: Edit, regressed: readonly CaseReport[]): string {
  const answers = regressed.map(({ blame }) => {
    if (blame.length === 0) return 'none named';
    return blame.every((lines) => isEdited(edit, lines)) ? 'yes' : 'no';
  });
  return (new Set(answers).size === 1 ? answers.slice(0, 1) : answers).join(', ');
}

export function cellsOf(edit: Edit, report: Report): string[] {
  const cases = casesOf(report);
  const regressed = cases.filter(({ status }) => status === 'regressed');
  const drops = report.broadDrops.some(({ proved }) => proved) ? ['a broad drop'] : [];
  return [
    edit.name,
    edit.kind,
    report.verdict,
    [...regressed.map(({ name }) => name), ...drops].join(', '),
    blameCell(edit, regressed),
    cases.length === 0 ? '' : (report.usage.trials / cases.length).toFixed(1),
  ];
}

/** A glob of the cases that would settle a surprise. Undefined when the verdict is the expected one. */
export function casesToSettle(edit: Edit, report: Report): string | undefined {
  if (report.verdict === (edit.kind === 'breaking' ? 'FAIL' : 'PASS')) return undefined;
  const named = casesOf(report).filter(({ verdict }) => verdict !== 'PASS');
  const globs = [...named.map(({ name }) => name), ...(edit.kind === 'breaking' ? [edit.aimedAt] : [])];
  // A verdict that names no case, such as a broad drop, is about them all.
  return globs.length > 1 ? `{${globs.join(',')}}` : (globs[0] ?? '*');
}
