import type { Tally } from '../schema/trial.js';
import {
  allTrials,
  type CaseTerms,
  type CaseTrials,
  freshTrials,
  held,
  missesOf,
  type Side,
  tally,
} from './case-trials.js';
import { failingEValue, type PairOutcome, regressionEValue } from './e-values.js';
import type { Rule } from './rule.js';

/** Passes that clear one stray miss. */
const PASSES_TO_CLEAR = 3;
/** Misses in a row after which the base is taken to fail. */
const BASE_MISSES = 3;

/** The trials to run next. None, once the case is either cleared or a suspect. */
export function nextScreening({ screen }: CaseTrials, terms: CaseTerms, rule: Rule): Side[] {
  const head = tally(screen.head);
  const base = tally(screen.base);
  const unclear = missesOf(head) === 1 && head.passed < PASSES_TO_CLEAR && head.trials < rule.maxTrials;
  const headTrials = Math.max(rule.screenTrials - head.trials, unclear ? 1 : 0);
  const needsBase = terms.hasBase && base.passed === 0 && base.trials < Math.min(BASE_MISSES, rule.maxTrials);
  return [...(needsBase ? ['base' as const] : []), ...Array<Side>(headTrials).fill('head')];
}

export function isSuspect({ screen }: CaseTrials): boolean {
  return missesOf(tally(screen.head)) >= 2;
}

/** What a suspect is tested for. */
export interface Hypotheses {
  /** One regression test each: a check's id, or undefined for the whole case. */
  regressions: (string | undefined)[];
}

/** How many tests share the run's false-alarm budget. */
export interface TestCount {
  regression: number;
  failing: number;
  /** The verdict rests on this case failing on both sides, so that takes a full proof too. */
  provesAlreadyFailing?: boolean;
}

export type Finding =
  | { kind: 'regressed'; check?: string }
  /** `former` is how the baseline did before the case was edited, when that is the proof. */
  | { kind: 'failing'; former?: Tally }
  /** `isExcused`: the head is proved to fail, but the change is not proved to be the cause. */
  | { kind: 'already_failing' | 'none'; isExcused?: boolean };

type Confirmation = { finding: Finding } | { next: 'pair' | 'head' };

const PAIRS_BEFORE_GIVING_UP = 3;
/** Enough to name a case as already failing when the verdict does not rest on it. */
export const LIGHT_PROOF = 10;
/** Imagined misses that keep one early pass from ending the proof that a case fails. */
const BENEFIT_OF_DOUBT = 8;

/** Undefined when screening cleared the case, or when nothing that it could prove would matter. */
export function hypothesesOf(trials: CaseTrials, terms: CaseTerms): Hypotheses | undefined {
  if (terms.isKnownFailing || !isSuspect(trials)) return undefined;
  const { base, head } = trials.screen;
  const checks = head.flatMap((trial) => trial.grade.checks);
  const hasSeveralChecks = checks.some((check) => check.id !== checks[0]?.id);
  const missed = new Set(checks.filter((check) => hasSeveralChecks && !check.passed).map(({ id }) => id));
  return { regressions: [undefined, ...missed].filter((check) => base.some((trial) => held(trial, check))) };
}

export function countTests(screenings: readonly (Hypotheses | undefined)[]): TestCount {
  const suspects = screenings.filter((hypotheses) => hypotheses !== undefined);
  return {
    regression: suspects.reduce((sum, { regressions }) => sum + regressions.length, 0),
    failing: suspects.length,
  };
}

function pairOutcomes(trials: CaseTrials, check: string | undefined): PairOutcome[] {
  return trials.fresh.flatMap(({ base, head }) =>
    base ? [{ base: held(base, check), head: held(head, check) }] : [],
  );
}

export function isWorthPursuing(pairs: readonly PairOutcome[]): boolean {
  if (pairs.length < PAIRS_BEFORE_GIVING_UP) return true;
  return regressionEValue(pairs) >= (pairs.every((pair) => pair.head) ? 1 : 0.1);
}

/**
 * A baseline that passes most trials can be as far below `minPassRate` as the head. Where that would
 * not block, only a proved regression may FAIL.
 */
function attributeFailure(trials: CaseTrials, terms: CaseTerms, rule: Rule): Finding {
  if (terms.isNew || !terms.hasBase || terms.blocksIfAlreadyFailing) return { kind: 'failing' };
  const base = tally(allTrials(trials, 'base'));
  const failsToo = failingEValue(base.passed, missesOf(base), rule.minPassRate) >= LIGHT_PROOF;
  return { kind: failsToo ? 'already_failing' : 'none', isExcused: true };
}

function judgeFailing(
  trials: CaseTrials,
  terms: CaseTerms,
  rule: Rule,
  tests: TestCount,
): Finding | 'undecided' {
  const base = tally(freshTrials(trials, 'base'));
  const isOurs = terms.isNew || !terms.hasBase || base.passed * 2 > base.trials;
  const blocks = isOurs || tests.provesAlreadyFailing;
  const needed = blocks ? tests.failing / rule.falseAlarm.failing : LIGHT_PROOF;
  const head = tally(blocks ? freshTrials(trials, 'head') : allTrials(trials, 'head'));
  if (failingEValue(head.passed, missesOf(head), rule.minPassRate) >= needed) {
    return isOurs ? attributeFailure(trials, terms, rule) : { kind: 'already_failing' };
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
export function confirm(
  trials: CaseTrials,
  hypotheses: Hypotheses,
  terms: CaseTerms,
  rule: Rule,
  tests: TestCount,
): Confirmation {
  const needed = tests.regression / rule.falseAlarm.regression;
  const regressions = hypotheses.regressions.map((check) => ({ check, pairs: pairOutcomes(trials, check) }));
  const proved = regressions.find(({ pairs }) => regressionEValue(pairs) >= needed);
  if (proved) return { finding: { kind: 'regressed', check: proved.check } };

  const used = Math.max(trials.screen.base.length, trials.screen.head.length) + trials.fresh.length;
  const hasRoom = used < rule.maxTrials;
  if (hasRoom && regressions.some(({ pairs }) => isWorthPursuing(pairs))) return { next: 'pair' };

  const failing = judgeFailing(trials, terms, rule, tests);
  if (failing !== 'undecided') return { finding: failing };
  return hasRoom ? { next: 'head' } : { finding: { kind: 'none' } };
}
