import type { Tally, Trial } from '../schema/trial.js';
import type { DebtPolicy } from './rule.js';

export type Side = 'base' | 'head';

export type BySide<T> = Record<Side, T>;

/** What the rule must know of a case before any trial. */
export interface CaseTerms extends DebtPolicy {
  hasBase: boolean;
  /** Each check is judged by itself, and the case as a whole is not. */
  byAssertion?: boolean;
  /** Its suite is a benchmark of a target that the change adds, so it is held to `threshold` with the others. */
  isOfNewSkill?: boolean;
  /** Its failure is this change's doing, whatever the baseline does. */
  mustPass?: boolean;
  /** Its one check is ours and not the suite's, so the baseline is of interest only once the head misses it. */
  isInferred?: boolean;
  isEdited?: boolean;
  isKnownFailing?: boolean;
  /** Set for a critical case. */
  criticalTrials?: number;
}

/** The id of one check of a case, or undefined for the whole case. */
export type CheckId = string | undefined;

/** A case's trials, kept apart by what they may be used to prove. */
export interface CaseTrials {
  /** These chose the suspects, so they are no evidence. */
  screen: BySide<Trial[]>;
  /** Fresh trials of a suspect. The base is left out once a regression is ruled out. */
  fresh: { base?: Trial; head: Trial }[];
  /** Trials run for other ends: step diffs, scores and the broad drop. */
  later: BySide<Trial[]>;
}

export function noTrials(): CaseTrials {
  return { screen: { base: [], head: [] }, fresh: [], later: { base: [], head: [] } };
}

export function freshTrials(trials: CaseTrials, side: Side): Trial[] {
  return trials.fresh.flatMap((pair) => pair[side] ?? []);
}

export function allTrials(trials: CaseTrials, side: Side): Trial[] {
  return [...trials.screen[side], ...freshTrials(trials, side), ...trials.later[side]];
}

export function trialsBySide(trials: CaseTrials): BySide<Trial[]> {
  return { base: allTrials(trials, 'base'), head: allTrials(trials, 'head') };
}

export function checkIds(trials: readonly Trial[]): string[] {
  const ids = new Set<string>();
  for (const { grade } of trials) for (const { id } of grade.checks) ids.add(id);
  return [...ids];
}

/** What must hold for a case to pass. */
export function judgedChecks(trials: CaseTrials, { byAssertion }: CaseTerms): CheckId[] {
  return byAssertion ? checkIds(allTrials(trials, 'head')) : [undefined];
}

/** What can regress. That is any single check too, so that a case that already fails can still get worse. */
export function watchedChecks(trials: CaseTrials, { byAssertion }: CaseTerms): CheckId[] {
  const ids = checkIds(allTrials(trials, 'head'));
  return byAssertion ? ids : [undefined, ...(ids.length > 1 ? ids : [])];
}

/** Whether a trial held one check, or with no `check`, the whole case. */
export function held({ grade, trace }: Trial, check?: CheckId): boolean {
  if (check === undefined) return grade.passed;
  const result = grade.checks.find(({ id }) => id === check);
  // The agent's own faults are listed only when they happen. Any other check that a halt kept out was not met.
  return result?.passed ?? (!trace.halt || check.startsWith('agent.'));
}

export function tally(trials: readonly Trial[], check?: CheckId): Tally {
  return { passed: trials.filter((trial) => held(trial, check)).length, trials: trials.length };
}

export function talliesOf(trials: CaseTrials, check: CheckId): BySide<Tally> {
  return { base: tally(allTrials(trials, 'base'), check), head: tally(allTrials(trials, 'head'), check) };
}

export const NO_TRIALS: Tally = { passed: 0, trials: 0 };

export function addTallies(a: Tally, b: Tally): Tally {
  return { passed: a.passed + b.passed, trials: a.trials + b.trials };
}

/** The checks that these trials held, of all that they have. */
export function checksHeld(trials: readonly Trial[]): Tally {
  const checks = trials.flatMap(({ grade }) => grade.checks);
  return { passed: checks.filter(({ passed }) => passed).length, trials: checks.length };
}

export function missesOf({ passed, trials }: Tally): number {
  return trials - passed;
}

/** Whether each sample so far went the same way on both sides, request for request, so that the edit had no part in it. */
export function isUnaffected({ screen: { base, head } }: CaseTrials): boolean {
  return head.every((trial, index) => {
    const other = base[index];
    if (trial.requests === undefined || trial.requests !== other?.requests) return false;
    return checkIds([trial, other]).every((check) => held(trial, check) === held(other, check));
  });
}
