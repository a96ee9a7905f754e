// The rule on suites as noisy as real ones, under `already_failing: ignore`, with history and without.

import { drawBeta, measure, type Random, type SimulatedCase, type Situation } from './simulation.js';
import { percent, type Table } from './table.js';

const CASES = 50;

interface Suite {
  name: string;
  rate(random: Random): number;
  /** Its own targets: trials a case with history, and FAILs when every case falls by a sixth. */
  mostTrials?: number;
  broadDrop?: number;
}

export const SUITES: readonly Suite[] = [
  { name: 'All 95%', rate: () => 0.95, broadDrop: 0.87 },
  { name: 'All 80%', rate: () => 0.8, mostTrials: 4 },
  { name: 'Beta(3, 0.55)', rate: (random) => drawBeta(3, 0.55, random), broadDrop: 0.5 },
  { name: 'Beta(0.63, 0.87)', rate: (random) => drawBeta(0.63, 0.87, random) },
];

type Edit = (rate: number, index: number) => SimulatedCase;

export const harmless: Edit = (rate) => ({ base: rate, head: rate });
export const bySixth: Edit = (rate) => ({ base: rate, head: (rate * 5) / 6 });
export const oneFallsTo =
  (head: number): Edit =>
  (rate, index) =>
    index === 0 ? { base: 0.95, head } : harmless(rate, index);

export function drawing({ rate }: Suite, edit: Edit, history: number): (random: Random) => Situation {
  return (random) => ({
    cases: Array.from({ length: CASES }, (_, index) => edit(rate(random), index)),
    history,
    policy: { alreadyFailing: 'ignore' },
  });
}

export async function measureNoisySuites(runs: number): Promise<Table> {
  const header = [
    'Suite',
    'History',
    'Harmless: PASS',
    'FAIL',
    'Trials a case',
    'One to 0: FAIL',
    'One to 30%: FAIL',
    'All by a sixth: FAIL',
  ];
  const table: Table = { title: `Noisy suites, ${runs} runs a cell:`, rows: [header], missed: [] };
  let seed = 400;
  for (const history of [10, 0]) {
    for (const suite of SUITES) {
      const under = (edit: Edit, share = 1) =>
        measure(drawing(suite, edit, history), Math.ceil(runs * share), seed++);
      const same = await under(harmless);
      const [broken, weakened] = [await under(oneFallsTo(0)), await under(oneFallsTo(0.3))];
      const broad = await under(bySixth, 0.25);
      const meets =
        same.pass >= 0.95 &&
        same.fail <= 0.01 &&
        same.trials <= (history ? (suite.mostTrials ?? 3.5) : 5) &&
        broken.fail >= (history ? 0.99 : 0.98) &&
        weakened.fail >= (history ? 0.82 : 0.75) &&
        broad.fail >= (suite.broadDrop ?? 0);
      if (!meets) table.missed.push(`${suite.name} with ${history} trials of history`);
      const harmlessCells = [percent(same.pass), percent(same.fail), same.trials.toFixed(2)];
      const caught = [broken, weakened, broad].map(({ fail }) => percent(fail));
      table.rows.push([suite.name, history ? `${history} trials` : 'none', ...harmlessCells, ...caught]);
    }
  }
  return table;
}
