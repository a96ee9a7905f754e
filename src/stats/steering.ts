import { getOrAdd, sum } from '../core/collections.js';
import type { Tally } from '../schema/trial.js';
import { broadDropOdds, chancesUnder, fitPrior } from './belief.js';
import type { CaseRecord } from './case-record.js';
import {
  addTallies,
  type BySide,
  type CaseTerms,
  type CheckId,
  isUnaffected,
  judgedChecks,
  missesOf,
  type Side,
  talliesOf,
  watchedChecks,
} from './case-trials.js';
import type { Hypotheses } from './confirmation.js';
import { lookAhead, type Move } from './next-trial.js';
import { type Rule, usualHeadTrials } from './rule.js';

/** Chooses the trials to run. Whatever it chooses, no FAIL becomes more likely by chance. */
export interface Steering {
  /** The cases that may need more than their first look, in the groups in which they get it, likeliest first. */
  wavesOf(records: readonly CaseRecord[]): Wave[];
  /** None, once the case is either cleared or a suspect. */
  nextScreening(record: CaseRecord): Side[];
  /** Undefined when screening cleared the case. */
  hypothesesOf(record: CaseRecord): Hypotheses | undefined;
  /** Whether another pair may still prove that this check regressed. */
  suspectsFall(record: CaseRecord, check: CheckId): boolean;
  /** Whether another round may prove a broad drop in these cases, which are one of `scopes` such groups. */
  suspectsBroadDrop(records: readonly CaseRecord[], rounds: Rounds, scopes: number): boolean;
}

export interface Wave {
  records: readonly CaseRecord[];
  /** Of the false alarms that are left, what its suspects may use when another wave follows. */
  share: number;
}

/** What the rounds of a broad drop have given so far. */
export interface Rounds {
  count: number;
  evidence: number;
  headMisses: number;
}

/** What a fall is worth, in trials. History shows where a trial tells most, so with it each buys more. */
const WORTH = { withHistory: 9.1, without: 6 };
/** The odds of a fall under which a suspect is dropped. */
const SUNK_ODDS = 0.8;
/**
 * The odds of a broad drop at which rounds start, and go on. On a steady baseline a false start ends after one round,
 * so less is enough, and a shard sees only a part of the drop.
 */
const BROAD_ODDS = {
  noisy: { start: 10, goOn: 1, inShard: 0.7 },
  steady: { start: 2, goOn: 1, inShard: 0.2 },
};
const STEADY_RATE = 0.9;
/** History can keep the odds high after both sides have drifted, so the rounds' own evidence ends them too. */
const HOPELESS_EVIDENCE = 0.05;

/** Each wave of cases that missed is four times the last, so that a mass break is proved early and few waves wait. */
const FIRST_WAVE = 50;
const WAVE_SHARE = 0.75;
/** When most cases seem to have fallen, and more than this many, one goes first: its proof is the cheapest FAIL. */
const MASS_BREAK = 5;

/** Passes that clear one stray miss. */
const PASSES_TO_CLEAR = 3;
/** Misses in a row after which the base is taken to fail. */
export const BASE_MISSES = 3;

function historyOf({ source: { history } }: CaseRecord, check: CheckId): Tally {
  const seen = { passed: 0, trials: 0 };
  for (const { missed, weight } of history) {
    seen.trials += weight;
    if (check === undefined ? missed.length === 0 : !missed.includes(check)) seen.passed += weight;
  }
  return seen;
}

/** A check's trials, with its history counted on the baseline. */
export function withHistory(record: CaseRecord, check: CheckId): BySide<Tally> {
  const { base, head } = talliesOf(record.trials, check);
  return { base: addTallies(base, historyOf(record, check)), head };
}

/** The head often misses where the baseline never does, or has never held where the baseline mostly does. */
function isApart(record: CaseRecord, check: CheckId): boolean {
  const { base, head } = talliesOf(record.trials, check);
  if (missesOf(base) === 0) return base.trials > 0 && missesOf(head) >= head.passed;
  const past = withHistory(record, check).base;
  return head.passed === 0 && base.passed > 0 && past.passed >= missesOf(past);
}

/** What a check still needs when belief would clear it, so that a poor prior or wrong history cannot hide a break. */
function safeMove(record: CaseRecord, check: CheckId, rule: Rule): Move {
  const { base, head } = talliesOf(record.trials, check);
  if (isApart(record, check)) {
    if (base.trials > BASE_MISSES) return 'confirm';
    return base.trials < missesOf(head) ? 'base' : 'head';
  }
  // Half of a benchmark's cases have a check that both sides miss, which is too many to look into in a large run.
  if (rule.isLarge && record.source.terms.byAssertion) return 'clear';
  return head.passed === 0 && withHistory(record, check).base.trials < 2 ? 'base' : 'clear';
}

/** Whether the verdict depends on how often the head passes, apart from any fall. */
function weighsDebt({ hasBase, isEdited, isKnownFailing, alreadyFailing, alreadyFlaky }: CaseTerms): boolean {
  return !hasBase || isEdited || isKnownFailing || alreadyFailing !== 'ignore' || alreadyFlaky !== 'ignore';
}

/** The trials that tell a stray miss from a check that may be failing, and whether its baseline fails too. */
function debtMove({ base, head }: BySide<Tally>, { hasBase }: CaseTerms): Move {
  if (missesOf(head) === 1 && head.passed < PASSES_TO_CLEAR) return 'head';
  return missesOf(head) >= 2 && hasBase && base.passed === 0 && base.trials < BASE_MISSES ? 'base' : 'clear';
}

/** The check that the head missed most, once that is twice. */
function weakestOf({ trials, source: { terms } }: CaseRecord): { check: CheckId } | undefined {
  const [weakest] = judgedChecks(trials, terms)
    .map((check) => ({ check, misses: missesOf(talliesOf(trials, check).head) }))
    .sort((a, b) => b.misses - a.misses);
  return weakest && weakest.misses >= 2 && weighsDebt(terms) ? { check: weakest.check } : undefined;
}

export function hasMissed({ trials }: CaseRecord): boolean {
  return trials.screen.head.some(({ grade }) => !grade.passed);
}

function likeliestFirst<R>(records: readonly R[], oddsOf: (record: R) => number): R[] {
  const weighed = records.map((record) => ({ record, odds: oddsOf(record) }));
  return weighed.sort((a, b) => b.odds - a.odds).map(({ record }) => record);
}

function judgedWithHistory(records: readonly CaseRecord[]): BySide<Tally>[] {
  return records.flatMap((record) =>
    judgedChecks(record.trials, record.source.terms).map((check) => withHistory(record, check)),
  );
}

/** Steers by the odds that each check fell. The prior comes from `records`, which have had their first look. */
export function steerByBelief(records: readonly CaseRecord[], rule: Rule): Steering {
  const compared = records.filter(({ source, error }) => source.terms.hasBase && !error);
  const prior = fitPrior(judgedWithHistory(compared).map(({ base }) => base));
  const planners = new Map<string, ReturnType<typeof lookAhead>>();

  /** A fall is as likely in any case, so its checks share the odds. */
  function shareOf({ trials, source }: CaseRecord, check: CheckId): number {
    return check === undefined ? 1 : 1 / watchedChecks(trials, source.terms).length;
  }

  function bestMove(record: CaseRecord, check: CheckId): Move {
    const seen = talliesOf(record.trials, check);
    const history = historyOf(record, check);
    const isMissed = missesOf(seen.head) > 0;
    if (!isMissed && !rule.looksAgain) return 'clear';
    // With no history, one pass on the baseline is all that there is to show that a check is steady.
    const maybeSteady = history.trials === 0 && seen.base.passed > 0;
    if (!isMissed && maybeSteady && seen.head.trials < usualHeadTrials(rule)) return 'head';
    // Until a check misses, the trial that it asks for serves all the others as well.
    const share = isMissed ? shareOf(record, check) : 1;
    const worth = share * (history.trials > 0 ? WORTH.withHistory : WORTH.without);
    const planner = getOrAdd(planners, [worth, history.passed, history.trials].join(), () =>
      lookAhead(chancesUnder(prior, history), { worth, suspectOdds: rule.fallsOneIn }),
    );
    return planner(seen);
  }

  function fallMoves(record: CaseRecord): Move[] {
    const { terms } = record.source;
    if (!terms.hasBase || terms.isKnownFailing || isUnaffected(record.trials)) return [];
    if (record.trials.screen.base.length === 0) return hasMissed(record) ? ['base'] : [];
    return watchedChecks(record.trials, terms).map((check) => {
      const move = bestMove(record, check);
      return move === 'clear' ? safeMove(record, check, rule) : move;
    });
  }

  function fallOdds(record: CaseRecord, check: CheckId): number {
    const { same, fell } = chancesUnder(prior, historyOf(record, check))(talliesOf(record.trials, check));
    return (fell * shareOf(record, check)) / same;
  }

  function suspectsFall(record: CaseRecord, check: CheckId): boolean {
    return fallOdds(record, check) >= SUNK_ODDS || isApart(record, check);
  }

  /** A case that has not met the edit yet may meet it next time, so it gets the looks that any other would. */
  function sharedLooks(record: CaseRecord): number {
    const { trials, source } = record;
    // A miss in which the agent read nothing of the repository's says nothing of any edit.
    if (trials.screen.head.every(({ trace, grade }) => !grade.passed && trace.seen?.length === 0)) return 2;
    const isWorthMore = (check: CheckId): boolean => bestMove(record, check) !== 'clear';
    const isCleared = source.history.length > 0 && !watchedChecks(trials, source.terms).some(isWorthMore);
    return isCleared ? 1 : usualHeadTrials(rule);
  }

  function nextScreening(record: CaseRecord): Side[] {
    const { trials, source } = record;
    const moves = fallMoves(record);
    if (moves.includes('confirm')) return [];
    for (const check of weighsDebt(source.terms) ? judgedChecks(trials, source.terms) : []) {
      moves.push(debtMove(talliesOf(trials, check), source.terms));
    }
    const isShared = isUnaffected(trials);
    const isAlone = trials.screen.base.length === 0;
    const looks = isShared ? sharedLooks(record) : isAlone ? usualHeadTrials(rule) : 0;
    if (trials.screen.head.length < looks) moves.push('head');
    const [side] = (['head', 'base'] as const).filter(
      (own) => moves.includes(own) && trials.screen[own].length < rule.maxTrials,
    );
    // While the sides send the same requests, both cost no more than one.
    return side ? (isShared ? ['base', 'head'] : [side]) : [];
  }

  return {
    suspectsFall,
    nextScreening,
    wavesOf(all) {
      const missed = likeliestFirst(all.filter(hasMissed), (record) =>
        Math.max(
          ...watchedChecks(record.trials, record.source.terms).map((check) => fallOdds(record, check)),
        ),
      );
      const waves: Wave[] = [];
      const fallen = missed.filter((record) => isApart(record, undefined)).length;
      if (fallen > Math.max(MASS_BREAK, all.length / 2))
        waves.push({ records: missed.splice(0, 1), share: 1 / Math.min(fallen, FIRST_WAVE) });
      for (let size = FIRST_WAVE; missed.length > 0; size *= 4)
        waves.push({ records: missed.splice(0, size), share: WAVE_SHARE });
      const rest = all.filter((record) => !hasMissed(record) && nextScreening(record).length > 0);
      return [...waves, { records: rest, share: 1 }];
    },
    hypothesesOf(record) {
      const { trials, source } = record;
      const failing = weakestOf(record);
      if (source.terms.isKnownFailing || !(failing || fallMoves(record).includes('confirm')))
        return undefined;
      // The trials that prove a case failing may yet raise the odds of a fall.
      const regressions = watchedChecks(trials, source.terms).filter((check) => {
        const { base, head } = talliesOf(trials, check);
        return (
          missesOf(head) > 0 && (suspectsFall(record, check) || (failing !== undefined && base.passed > 0))
        );
      });
      return { regressions: source.terms.hasBase ? regressions : [], failing };
    },
    suspectsBroadDrop(members, { count, evidence }, scopes) {
      const seen = judgedWithHistory(members);
      if (sum(seen.map(({ head }) => missesOf(head))) < 2 || evidence < HOPELESS_EVIDENCE) return false;
      const base = seen.map((check) => check.base).reduce(addTallies);
      const { start, goOn, inShard } =
        BROAD_ODDS[base.passed >= STEADY_RATE * base.trials ? 'steady' : 'noisy'];
      const needed = count > 0 ? goOn : start * scopes;
      return broadDropOdds(seen) >= (rule.isShard ? inShard : needed);
    },
  };
}
