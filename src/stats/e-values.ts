// An e-value is a bet against "nothing is wrong". If nothing is, the chance that it ever reaches
// 1/a is at most a, however often it is looked at. That is what lets sampling stop early.

/** One trial of each side, run together. */
export interface PairOutcome {
  base: boolean;
  head: boolean;
}

/** Pass rates (base, head) that a regression might have. The repeated one is hard to see and worth seeing. */
const REGRESSION_GUESSES = [
  [0.98, 0.02],
  [0.95, 0.3],
  [0.95, 0.3],
  [0.95, 0.6],
  [0.65, 0.05],
] as const;

/** Shares of the pairs that disagree which a broad drop might give to the base. */
const BROAD_GUESSES = [0.7, 0.82, 0.94] as const;

const chance = (passed: boolean, rate: number): number => (passed ? rate : 1 - rate);

function meanOfExponentials(logs: readonly number[]): number {
  return logs.reduce((sum, log) => sum + Math.exp(log), 0) / logs.length;
}

/** Evidence that the head passes less often than the base. */
export function regressionEValue(pairs: readonly PairOutcome[]): number {
  return meanOfExponentials(
    REGRESSION_GUESSES.map(([baseRate, headRate]) => {
      const shared = (baseRate + headRate) / 2;
      return pairs.reduce((sum, { base, head }) => {
        const apart = chance(base, baseRate) * chance(head, headRate);
        return sum + Math.log(apart / (chance(base, shared) * chance(head, shared)));
      }, 0);
    }),
  );
}

/** Evidence that a side passes less often than `minPassRate`. */
export function failingEValue(passes: number, misses: number, minPassRate: number): number {
  if (minPassRate <= 0) return 0;
  // A rate of exactly 1 would let a single miss prove the point, with no room for chance.
  const bar = Math.min(minPassRate, 0.99);
  const guesses = [bar * 0.04, bar / 2, ...(bar > 0.6 ? [bar - 0.2] : [])];
  return meanOfExponentials(
    guesses.map((rate) => passes * Math.log(rate / bar) + misses * Math.log((1 - rate) / (1 - bar))),
  );
}

/** Evidence, from pairs that disagree, that the head loses more of them than it wins. */
export function signEValue(headLost: number, headWon: number): number {
  return meanOfExponentials(
    BROAD_GUESSES.map((share) => headLost * Math.log(2 * share) + headWon * Math.log(2 * (1 - share))),
  );
}

/** Shares of the largest bet that a shortfall allows. */
const STAKES = [0.15, 0.4, 0.8] as const;

/**
 * Evidence that some cases hold less than `needed` of their checks on average. `shares` must be whole rounds of
 * them: then it does not matter that some cases are better than others.
 */
export function shortfallEValue(shares: readonly number[], needed: number): number {
  const bar = Math.min(needed, 0.99);
  return meanOfExponentials(
    STAKES.map((stake) =>
      shares.reduce((sum, share) => sum + Math.log(1 + (stake * (bar - share)) / (1 - bar)), 0),
    ),
  );
}
