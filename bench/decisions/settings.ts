// False FAILs where debt does not block, across `min_pass_rate` and the size of a run.

import { type Situation, seededRandom, simulateRun, uniform } from './simulation.js';

/**
 * Each `min_pass_rate`, with the pass rate that is worst for it. Near one half, two equal sides disagree
 * most often. Under a high bar, the head is also proved to fail while the baseline passes most trials.
 */
const WORST_RATES = [
  { minPassRate: 0.3, rate: 0.5, firstSeed: 300 },
  { minPassRate: 0.5, rate: 0.5, firstSeed: 306 },
  { minPassRate: 0.7, rate: 0.4, firstSeed: 312 },
  { minPassRate: 0.9, rate: 0.6, firstSeed: 324 },
  { minPassRate: 0.95, rate: 0.6, firstSeed: 330 },
];

/** A large run costs more to simulate, so it gets a smaller share of the benchmark's runs. */
export const SIZES = [
  { cases: 5, share: 0.4 },
  { cases: 50, share: 0.12 },
  { cases: 500, share: 0.03 },
];

export interface SettingRow {
  minPassRate: number;
  rate: number;
  alreadyFailing: string;
  /** The share of runs that FAIL, for each of `SIZES`. */
  fails: number[];
}

async function failShare(situation: Situation, runs: number, seed: number): Promise<number> {
  const random = seededRandom(seed);
  let failed = 0;
  for (let run = 0; run < runs; run++)
    failed += Number((await simulateRun(situation, random)).verdict === 'FAIL');
  return failed / runs;
}

export async function measureSettings(runs: number): Promise<SettingRow[]> {
  const rows: SettingRow[] = [];
  for (const { minPassRate, rate, firstSeed } of WORST_RATES) {
    let seed = firstSeed;
    for (const alreadyFailing of ['flag', 'ignore'] as const) {
      const fails: number[] = [];
      for (const { cases, share } of SIZES) {
        const situation = { cases: uniform(rate, rate, cases), policy: { minPassRate, alreadyFailing } };
        fails.push(await failShare(situation, Math.ceil(runs * share), seed++));
      }
      rows.push({ minPassRate, rate, alreadyFailing, fails });
    }
  }
  return rows;
}
