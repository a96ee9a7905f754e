import { groupBy } from '../../core/collections.js';
import type { Blame, CaseReport, StepChange } from '../../schema/case-report.js';
import type { Report, TargetReport } from '../../schema/report.js';
import { isPassing } from '../../stats/status.js';

export interface Entry {
  target: TargetReport;
  result: CaseReport;
}

/** Cases with one cause. The first speaks for all. */
export type Group = [Entry, ...Entry[]];

/** A report's cases, sorted into what every renderer tells, in this order. */
export interface Outline {
  failures: Group[];
  errors: Group[];
  /** Cases that flag, apart from those that `edited` accounts for. */
  flagged: Entry[];
  /** Cases that the change edited, removed or marked. */
  edited: Entry[];
  /** The steps changed and the case still passes. */
  drifts: Group[];
  all: Entry[];
}

export function passes({ status }: CaseReport): boolean {
  return isPassing(status);
}

/** Why a case fails or flags. The stray misses of one that passes are left out. */
export function objectionsTo(result: CaseReport): string[] {
  return [...(passes(result) ? [] : result.explanations), ...result.flags];
}

export function blameKey({ path, startLine, endLine, baseText }: Blame): string {
  return JSON.stringify([path, startLine, endLine, baseText]);
}

/** Argument values are left out: one dropped call is one cause, whatever each case would have asked. */
function diffKey({ target, result }: Entry): string | undefined {
  if (!hasChanges(result.stepDiff)) return undefined;
  const changed = result.stepDiff.filter((step) => step.op !== 'same');
  const shapes = changed.map(({ op, tool, changes }) => [op, tool, changes?.map(({ key }) => key)]);
  return JSON.stringify([target.tool, shapes]);
}

/** An entry with no key stands alone. */
function groupEntries(entries: readonly Entry[], keyOf: (entry: Entry) => string | undefined): Group[] {
  return [...groupBy(entries, (entry) => keyOf(entry) ?? entry).values()];
}

/** Blame has a budget, so a case that it never reached joins a blamed one with the same step diff. */
export function groupFailures(entries: readonly Entry[]): Group[] {
  const editsOf = ({ result }: Entry): string => result.blame.map(blameKey).sort().join();
  const blamed = entries.filter(({ result }) => result.blame.length > 0);
  const unblamed = entries.filter(({ result }) => result.blame.length === 0);
  const editsByDiff = new Map(blamed.map((entry) => [diffKey(entry), editsOf(entry)]));
  const groups = groupEntries([...blamed, ...unblamed], (entry) => {
    if (entry.result.blame.length > 0) return editsOf(entry);
    const diff = diffKey(entry);
    const blamedAlike = entry.result.status === 'regressed' && editsByDiff.get(diff);
    return diff && (blamedAlike || entry.result.status + diff);
  });
  const regressed = ([lead]: Group): number => Number(lead.result.status === 'regressed');
  return groups.sort((a, b) => regressed(b) - regressed(a) || b.length - a.length);
}

export function entriesOf({ targets }: Report): Entry[] {
  return targets.flatMap((target) => target.cases.map((result) => ({ target, result })));
}

function isEdited({ examChange }: CaseReport): boolean {
  return examChange !== undefined && examChange !== 'added';
}

export function outlineOf(report: Report): Outline {
  const all = entriesOf(report);
  const where = (holds: (result: CaseReport) => boolean): Entry[] =>
    all.filter(({ result }) => holds(result));
  const errors = where(({ verdict }) => verdict === 'ERROR');
  const drifts = where((result) => passes(result) && result.stepsChanged);
  return {
    failures: groupFailures(where(({ verdict }) => verdict === 'FAIL')),
    errors: groupEntries(errors, ({ result }) => result.explanations[0] ?? '').sort(
      (a, b) => b.length - a.length,
    ),
    flagged: where(
      (result) => result.verdict === 'FLAG' && !(result.status === 'expectation_changed' && isEdited(result)),
    ),
    edited: where(isEdited),
    drifts: groupEntries(drifts, diffKey),
    all,
  };
}

/** Each distinct note, with the cases that gave it. */
export function notesOf(entries: readonly Entry[]): { note: string; names: string[] }[] {
  const given = entries.flatMap(({ result: { name, notes } }) =>
    [...new Set(notes)].map((note) => ({ note, name })),
  );
  return [...groupBy(given, ({ note }) => note)].map(([note, own]) => ({
    note,
    names: own.map(({ name }) => name),
  }));
}

export function hasChanges(diff: readonly StepChange[]): boolean {
  return diff.some((step) => step.op !== 'same');
}
