import { sum } from '../core/collections.js';
import type { Tally } from '../schema/trial.js';
import {
  allTrials,
  type BySide,
  type CaseTerms,
  type CaseTrials,
  type CheckId,
  freshTrials,
  held,
  missesOf,
  tally,
} from './case-trials.js';
import { failingEValue, type PairOutcome, regressionEValue } from './e-values.js';
import type { Rule } from './rule.js';

/** What a suspect is tested for. They are fixed before its first fresh trial. */
export interface Hypotheses {
  regressions: CheckId[];
  /** That the head holds this less often than `minPassRate`. */
  failing?: { check: CheckId };
}

/** How many tests like this one would use up the run's false-alarm budget. */
export interface TestCount {
  regression: number;
  failing: number;
  /** The verdict rests on this case failing on both sides, so that takes a full proof too. */
  provesAlreadyFailing?: boolean;
}

export type Finding =
  | { kind: 'regressed'; check: CheckId }
  /** `former` is how the baseline did before the case was edited, and `share` its new skill's, when that is the proof. */
  | { kind: 'failing'; check?: CheckId; former?: Tally; share?: number }
  | { kind: 'already_failing'; check?: CheckId }
  /** `sinceEdit` is a likely fall from the case's former version on the baseline. */
  | { kind: 'none'; sinceEdit?: BySide<Tally> };

type Confirmation = { finding: Finding } | { next: 'pair' | 'head' };

/** A case in confirmation. */
export interface Suspect {
  trials: CaseTrials;
  terms: CaseTerms;
  hypotheses: Hypotheses;
  suspectsFall(check: CheckId): boolean;
}

const PAIRS_BEFORE_GIVING_UP = 3;
/** Enough to name a case as already failing when the verdict does not rest on it. */
export const LIGHT_PROOF = 10;
/** Imagined misses that keep one early pass from ending the proof that a case fails. */
const BENEFIT_OF_DOUBT = 8;

export function countTests(suspects: readonly Hypotheses[]): TestCount {
  return {
    regression: sum(suspects.map(({ regressions }) => regressions.length)),
    failing: suspects.filter(({ failing }) => failing).length,
  };
}

export function pairOutcomes(trials: CaseTrials, check: CheckId): PairOutcome[] {
  return trials.fresh.flatMap(({ base, head }) =>
    base ? [{ base: held(base, check), head: held(head, check) }] : [],
  );
}

/** Goes by the pairs alone, for where there is no belief. */
export function isWorthPursuing(pairs: readonly PairOutcome[]): boolean {
  if (pairs.length < PAIRS_BEFORE_GIVING_UP) return true;
  return regressionEValue(pairs) >= (pairs.every((pair) => pair.head) ? 1 : 0.1);
}

/**
 * A baseline that passes most trials can be as far below `minPassRate` as the head. Where that would
 * not block, only a proved regression may FAIL.
 */
function attributeFailure({ trials, terms }: Suspect, check: CheckId, rule: Rule): Finding {
  if (terms.mustPass || !terms.hasBase || terms.alreadyFailing === 'fail') return { kind: 'failing', check };
  const base = tally(allTrials(trials, 'base'), check);
  const failsToo = failingEValue(base.passed, missesOf(base), rule.minPassRate) >= LIGHT_PROOF;
  return failsToo ? { kind: 'already_failing', check } : { kind: 'none' };
}

function judgeFailing(suspect: Suspect, check: CheckId, rule: Rule, tests: TestCount): Finding | 'undecided' {
  const { trials, terms } = suspect;
  const base = tally(freshTrials(trials, 'base'), check);
  const isDueToChange = terms.mustPass || !terms.hasBase || base.passed * 2 > base.trials;
  const blocks = isDueToChange || tests.provesAlreadyFailing;
  const needed = blocks ? tests.failing / rule.falseAlarm.failing : LIGHT_PROOF;
  const head = tally(blocks ? freshTrials(trials, 'head') : allTrials(trials, 'head'), check);
  if (failingEValue(head.passed, missesOf(head), rule.minPassRate) >= needed) {
    return isDueToChange ? attributeFailure(suspect, check, rule) : { kind: 'already_failing', check };
  }

  // Stop paying when the trials that are left are unlikely to finish the proof.
  const left = rule.maxTrials - allTrials(trials, 'head').length;
  const passesToCome = (left * head.passed) / (head.trials + (blocks ? BENEFIT_OF_DOUBT : 0));
  const hope = failingEValue(
    head.passed + passesToCome,
    missesOf(head) + left - passesToCome,
    rule.minPassRate,
  );
  return hope >= needed ? 'undecided' : { kind: 'none' };
}

/** Decides a suspect, or says which fresh trials to run next. */
export function confirm(suspect: Suspect, rule: Rule, tests: TestCount): Confirmation {
  const { trials, hypotheses } = suspect;
  const needed = tests.regression / rule.falseAlarm.regression;
  for (const check of hypotheses.regressions) {
    // The bar may have come down since, and an e-value counts at its highest.
    const pairs = pairOutcomes(trials, check);
    if (pairs.some((_pair, index) => regressionEValue(pairs.slice(0, index + 1)) >= needed))
      return { finding: { kind: 'regressed', check } };
  }

  const used = Math.max(trials.screen.base.length, trials.screen.head.length) + trials.fresh.length;
  const hasRoom = used < rule.maxTrials;
  if (hasRoom && hypotheses.regressions.some(suspect.suspectsFall)) return { next: 'pair' };

  const failing = hypotheses.failing && judgeFailing(suspect, hypotheses.failing.check, rule, tests);
  if (failing === 'undecided' && hasRoom) return { next: 'head' };
  return { finding: typeof failing === 'object' ? failing : { kind: 'none' } };
}
