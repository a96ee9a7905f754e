// False FAILs where debt does not block, across `min_pass_rate` and the size of a run.

import { measure, uniform } from './simulation.js';
import { percent, type Table } from './table.js';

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
const SIZES = [
  { cases: 5, share: 1 },
  { cases: 50, share: 0.3 },
  { cases: 500, share: 0.075 },
];

export async function measureSettings(runs: number): Promise<Table> {
  const sizes = SIZES.map(({ cases, share }) => `${cases} cases (${Math.ceil(runs * share)} runs)`);
  const header = ['`min_pass_rate`', 'Both sides pass', '`already_failing`', ...sizes];
  const table: Table = { title: 'False FAILs:', rows: [header], missed: [] };
  for (const { minPassRate, rate, firstSeed } of WORST_RATES) {
    let seed = firstSeed;
    for (const alreadyFailing of ['flag', 'ignore'] as const) {
      const fails: number[] = [];
      for (const { cases, share } of SIZES) {
        const situation = { cases: uniform(rate, rate, cases), policy: { minPassRate, alreadyFailing } };
        fails.push((await measure(() => situation, Math.ceil(runs * share), seed++)).fail);
      }
      if (fails.some((fail) => fail > 0.01))
        table.missed.push(`min_pass_rate ${minPassRate}, ${alreadyFailing}`);
      table.rows.push([
        String(minPassRate),
        `${rate * 100}%`,
        `\`${alreadyFailing}\``,
        ...fails.map(percent),
      ]);
    }
  }
  return table;
}
