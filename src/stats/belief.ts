// Beliefs about pass rates. They choose which trials to buy and may FLAG, but only an e-value can FAIL.

import { getOrAdd, groupBy, sum } from '../core/collections.js';
import type { Tally } from '../schema/trial.js';
import { type BySide, missesOf, NO_TRIALS } from './case-trials.js';

const RATES = [0.02, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.88, 0.95, 0.99];

/** A weight for each of `RATES`. */
type ByRate = readonly number[];

/** How likely each pass rate is on the baseline, before a check's own trials. */
export type Prior = ByRate;

const times = (a: ByRate, b: ByRate): number[] => a.map((value, index) => value * (b[index] as number));

function dot(a: ByRate, b: ByRate): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += (a[index] as number) * (b[index] as number);
  return total;
}

/** Looking ahead meets the same few tallies thousands of times. */
function byTally<T>(compute: (seen: Tally) => T): (seen: Tally) => T {
  const known = new Map<number, Map<number, T>>();
  return (seen) => {
    const byPassed = getOrAdd(known, seen.trials, () => new Map<number, T>());
    return getOrAdd(byPassed, seen.passed, () => compute(seen));
  };
}

function normalised(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** The chance of these outcomes at each rate, of which a fall keeps the share `kept`. */
function likelihood(seen: Tally, kept = 1): ByRate {
  return RATES.map((rate) => (rate * kept) ** seen.passed * (1 - rate * kept) ** missesOf(seen));
}

/** Most checks that people write hold nearly always. */
const USUAL_PRIOR: Prior = normalised([2, 1, 1, 1, 1, 1, 1, 1.5, 2, 3, 5, 6]);

/** The kinds of suite that a run may have, from varied to uniform: the usual prior after some imagined trials. */
const SUITES: readonly Prior[] = [0.05, 0.25, 0.45, 0.6, 0.7, 0.76, 0.82, 0.87, 0.91, 0.95, 0.98].flatMap(
  (rate) =>
    [1, 4, 30].map((trials) => normalised(times(USUAL_PRIOR, likelihood({ passed: rate * trials, trials })))),
);

/** Any suite may hold a check that is unlike the others. */
const UNLIKE = 0.3;

/** The log of the chance of all that was seen, for each kind of suite. */
function logChances(seen: readonly BySide<Tally>[], kept: number): number[] {
  const alike = [...groupBy(seen, keyOf).values()].map((same) => ({
    count: same.length,
    chances: times(likelihood(same[0].base), likelihood(same[0].head, kept)),
  }));
  return SUITES.map((suite) => sum(alike.map(({ count, chances }) => count * Math.log(dot(suite, chances)))));
}

function keyOf({ base, head }: BySide<Tally>): string {
  return `${base.passed}/${base.trials} ${head.passed}/${head.trials}`;
}

function exponentials(logs: readonly number[], largest = Math.max(...logs)): number[] {
  return logs.map((log) => Math.exp(log - largest));
}

/** The prior that the run's own baselines suggest. */
export function fitPrior(baselines: readonly Tally[]): Prior {
  const seen = baselines.map((base) => ({ base, head: NO_TRIALS }));
  const weights = normalised(exponentials(logChances(seen, 1)));
  return USUAL_PRIOR.map((usual, rate) => {
    const fitted = dot(
      weights,
      SUITES.map((suite) => suite[rate] as number),
    );
    return UNLIKE * usual + (1 - UNLIKE) * fitted;
  });
}

/** How much better the trials are explained if every rate fell by a sixth than if none did. */
export function broadDropOdds(seen: readonly BySide<Tally>[]): number {
  const [fell, same] = [logChances(seen, 5 / 6), logChances(seen, 1)];
  const largest = Math.max(...fell, ...same);
  return sum(exponentials(fell, largest)) / sum(exponentials(same, largest));
}

const steady = (weight: number, power: number): ByRate => RATES.map((rate) => weight * rate ** power);

/**
 * The falls that are looked for. Only those from a steady baseline count, since no affordable number of
 * trials proves the others, and a check that stops holding can be proved from a lower rate.
 */
const FALLS = [
  { kept: 0.02, from: steady(0.2, 6) },
  { kept: 0.3, from: steady(0.6, 20) },
  { kept: 0.5, from: steady(0.1, 20) },
];

/** The chance of a check's trials if the edit left it alone, and if it made it fall. */
export interface Chances {
  same: number;
  fell: number;
}

const onHead = byTally((head): Record<keyof Chances, ByRate> => {
  const falls = FALLS.map(({ kept, from }) => times(from, likelihood(head, kept)));
  return {
    same: likelihood(head),
    fell: RATES.map((_, rate) => sum(falls.map((fall) => fall[rate] as number))),
  };
});

/** The chance that a check's history no longer holds, as after a fix. */
const STALE = 0.15;

/** At 1, each suite would be as likely to have a fall. Above it, few steady checks are watched more closely. */
const RARITY = 1.3;

/** Weighs the trials of a check with this history, given that some check in the run fell or that none did. */
export function chancesUnder(prior: Prior, history: Tally): (seen: BySide<Tally>) => Chances {
  const anyFall = sum(FALLS.map(({ from }) => dot(prior, from))) ** RARITY;
  const informed = normalised(times(prior, likelihood(history)));
  const own = prior.map((weight, rate) => STALE * weight + (1 - STALE) * (informed[rate] as number));
  const onBase = byTally((base) => times(own, likelihood(base)));
  return ({ base, head }) => {
    const [rates, { same, fell }] = [onBase(base), onHead(head)];
    return { same: dot(rates, same), fell: dot(rates, fell) / anyFall };
  };
}

const usualChances = chancesUnder(USUAL_PRIOR, NO_TRIALS);

/** How likely it is that the head fell, when one check in `among` does. It rests on these trials alone. */
export function fallChance(seen: BySide<Tally>, among: number): number {
  const { same, fell } = usualChances(seen);
  return fell / (fell + same * among);
}
