import type { Tally, Trial } from '../schema/trial.js';

export type Side = 'base' | 'head';

export type BySide<T> = Record<Side, T>;

/** What the rule must know of a case before any trial. */
export interface CaseTerms {
  hasBase: boolean;
  /** The baseline has no such case, so its failure is this change's doing. */
  isNew: boolean;
  isKnownFailing: boolean;
  /** Failing on both sides would FAIL the run, so it takes a full proof. */
  blocksIfAlreadyFailing: boolean;
}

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

/** Whether a trial held one check, or with no `check`, the whole case. */
export function held({ grade, trace }: Trial, check?: string): boolean {
  if (check === undefined) return grade.passed;
  const result = grade.checks.find(({ id }) => id === check);
  // The agent's own faults are listed only when they happen. Any other check that a halt kept out was not met.
  return result?.passed ?? (!trace.halt || check.startsWith('agent.'));
}

export function tally(trials: readonly Trial[], check?: string): Tally {
  return { passed: trials.filter((trial) => held(trial, check)).length, trials: trials.length };
}

export function missesOf({ passed, trials }: Tally): number {
  return trials - passed;
}
