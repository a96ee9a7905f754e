import type { GatePolicy } from '../suite/config.js';

/** The numbers that the decision rule runs on. */
export interface Rule {
  threshold: number;
  minPassRate: number;
  /** Per case and side. */
  maxTrials: number;
  /** Head trials that every case gets. */
  screenTrials: number;
  /** Baseline trials that every case gets, when the user asked for a number. */
  baseTrials?: number;
  /** It has so many cases that each gets only the trials that bear on the verdict most. */
  isLarge: boolean;
  /** A case that has not missed may get more than those. */
  looksAgain: boolean;
  /** Before any trial, one case in this many is taken to have fallen. */
  fallsOneIn: number;
  /** Once this many cases FAIL the run, no more are proved. */
  mostProofs: number;
  /** The run is split, so a broad drop is only gathered here and is judged when the shards are merged. */
  isShard: boolean;
  /** It runs some of the affected cases. Their trials depend on the others, so a recording of all may lack a few. */
  isPartial: boolean;
  /** The run asks how good the head is, and not only what changed, so debt flags unless the policy says not. */
  reportsDebt: boolean;
  /** The trials come from a version 1 recording, which holds only those that its own rule asked for. */
  isVersion1?: boolean;
  /** The most that chance alone may FAIL the run, by kind of finding. */
  falseAlarm: { regression: number; failing: number; broadDrop: number };
}

/** Up to this many cases, a second look at the head is cheap enough to be the default. */
const SMALL_RUN = 100;

/** Enough to show what broke, and for blame to agree on the cause. */
const MOST_PROOFS = 10;

interface RunShape {
  /** Of all the shards together. */
  cases: number;
  shards?: number;
  isNarrowed?: boolean;
  reportsDebt?: boolean;
  provesAll?: boolean;
  /** For every case on each side, in place of the policy's first look. */
  trials?: number;
}

/** Shards divide the budget for single cases between them. */
export function ruleFor(
  policy: GatePolicy,
  { cases, shards, isNarrowed = false, reportsDebt = false, provesAll = false, trials }: RunShape,
): Rule {
  const { threshold, minPassRate, maxTrials, falseAlarm } = policy;
  const screenTrials = trials ?? policy.screenTrials;
  const own = falseAlarm / (shards ?? 1);
  return {
    threshold,
    minPassRate,
    // Only fresh pairs are evidence, so the trials that were asked for must not take their room.
    maxTrials: maxTrials + (trials ?? 1) - 1,
    screenTrials: screenTrials ?? 1,
    baseTrials: trials,
    isLarge: cases > SMALL_RUN,
    looksAgain: screenTrials === undefined && cases <= SMALL_RUN,
    fallsOneIn: Math.min(Math.max(cases, 5), 50),
    mostProofs: provesAll ? Infinity : MOST_PROOFS,
    isShard: shards !== undefined,
    isPartial: isNarrowed || shards !== undefined,
    reportsDebt,
    falseAlarm: { regression: 0.6 * own, failing: 0.1 * own, broadDrop: 0.3 * falseAlarm },
  };
}

/** The head trials of a case that passes them all, when nothing else is known of it. */
export function usualHeadTrials({ screenTrials, looksAgain, maxTrials }: Rule): number {
  return Math.min(screenTrials + Number(looksAgain), maxTrials);
}

/** What becomes of a case that is as bad on the baseline. */
export type DebtPolicy = Required<Pick<GatePolicy, 'alreadyFailing' | 'alreadyFlaky'>>;

export function debtPolicyOf(policy: GatePolicy, rule: Rule, isBenchmark: boolean): DebtPolicy {
  const mild = rule.reportsDebt || policy.failOn === 'flag' ? 'flag' : 'ignore';
  return {
    alreadyFailing: policy.alreadyFailing ?? (isBenchmark ? mild : 'fail'),
    alreadyFlaky: policy.alreadyFlaky ?? mild,
  };
}
