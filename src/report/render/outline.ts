import { groupBy } from '../../core/collections.js';
import { isError, type Problem } from '../../core/errors.js';
import type { Blame, CaseReport, StepChange } from '../../schema/case-report.js';
import type { BannedCall, BroadDrop, Report, TargetReport } from '../../schema/report.js';
import { isPassing } from '../../stats/status.js';
import { caseName, type Entry, entriesOf, isDebt } from '../case-facts.js';

/** Cases with one cause. The first speaks for all. */
export type Group = [Entry, ...Entry[]];

/** A report's cases, sorted into what every renderer tells, in this order. */
export interface Outline {
  /** Broad drops that were proved. */
  drops: BroadDrop[];
  failures: Group[];
  errors: Group[];
  /** Likely falls that were not proved, the likeliest first. Those that were spared their proof share a note instead. */
  falls: Entry[];
  /** Banned calls that only the head made. */
  banned: (Entry & { call: BannedCall })[];
  /** Cases that flag, apart from those that `falls`, `edited` or `debt` account for. */
  flagged: Entry[];
  /** Cases that the change edited, removed or marked. */
  edited: Entry[];
  /** The steps changed and the case still passes. */
  drifts: Group[];
  /** Debt that is ignored or flagged. What blocks the change is among the failures. */
  debt: Entry[];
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

export function bannedCallsOf({ target, result }: Entry): BannedCall[] {
  return (target.bannedCalls ?? []).filter(
    (call) => call.case === result.name && call.suite === result.suite,
  );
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
  const critical = where(({ criticalMiss }) => criticalMiss !== undefined);
  const failed = where(({ verdict, criticalMiss }) => verdict === 'FAIL' && criticalMiss === undefined);
  const isToldElsewhere = (result: CaseReport): boolean =>
    isDebt(result) ||
    result.fallChance !== undefined ||
    result.cutBy === 'verdict' ||
    (result.status === 'expectation_changed' && isEdited(result));
  return {
    drops: report.broadDrops.filter(({ proved }) => proved),
    // Each critical miss shows its own trial.
    failures: [...critical.map((entry): Group => [entry]), ...groupFailures(failed)],
    errors: groupEntries(errors, ({ result }) => result.explanations[0] ?? '').sort(
      (a, b) => b.length - a.length,
    ),
    falls: where(({ fallChance, cutBy }) => fallChance !== undefined && cutBy !== 'verdict').sort(
      (a, b) => (b.result.fallChance ?? 0) - (a.result.fallChance ?? 0),
    ),
    banned: all.flatMap((entry) => bannedCallsOf(entry).map((call) => ({ ...entry, call }))),
    flagged: where((result) => result.verdict === 'FLAG' && !isToldElsewhere(result)),
    edited: where(isEdited),
    drifts: groupEntries(drifts, diffKey),
    debt: where((result) => isDebt(result) && result.verdict !== 'FAIL'),
    all,
  };
}

export function hasChanges(diff: readonly StepChange[]): boolean {
  return diff.some((step) => step.op !== 'same');
}

/** A text, with the names of the cases or targets that gave it. */
export interface SharedText {
  text: string;
  names: string[];
}

function sharedTexts<T>(
  givers: readonly T[],
  textsOf: (giver: T) => string[],
  nameOf: (giver: T) => string,
): SharedText[] {
  const given = givers.flatMap((giver) => [...new Set(textsOf(giver))].map((text) => ({ text, giver })));
  return [...groupBy(given, ({ text }) => text)].map(([text, own]) => ({
    text,
    names: own.map(({ giver }) => nameOf(giver)),
  }));
}

export function notesOf(entries: readonly Entry[]): SharedText[] {
  return sharedTexts(entries, ({ result }) => result.notes, caseName);
}

export function byTargets({ targets }: Report, textsOf: (target: TargetReport) => string[]): SharedText[] {
  return sharedTexts(targets, textsOf, ({ tool }) => tool);
}

/** Errors one by one, and warnings in the same words together. */
export function groupProblems({ problems }: Report): [Problem, ...Problem[]][] {
  return [...groupBy(problems, (problem) => (isError(problem) ? problem : problem.message)).values()];
}
