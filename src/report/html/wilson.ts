import type { Tally } from '../../schema/outcome.js';

const Z_95 = 1.959964;

/** The 95% Wilson score interval of a pass rate, from 0 to 1. Needs at least one trial. */
export function wilsonInterval({ passed, trials }: Tally): [low: number, high: number] {
  const square = Z_95 ** 2;
  const centre = (passed + square / 2) / (trials + square);
  const reach = (Z_95 * Math.sqrt((passed * (trials - passed)) / trials + square / 4)) / (trials + square);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}
