// What sharing trials between the sides does to a case that reads the edited file only half of the time.

import { measure, type Situation } from './simulation.js';
import { percent, type Table } from './table.js';

/** How far apart the two catch rates may be. */
const TOLERANCE = 0.03;

const ROWS = [
  { name: 'Alone', others: 0, history: 0 },
  { name: 'Among 39 that never read it', others: 39, history: 0 },
  { name: 'The same, with history', others: 39, history: 10 },
];

export async function measureSharing(runs: number): Promise<Table> {
  const table: Table = {
    title: `A case at 95% fails whenever it reads the edited file, which is half of the time. ${runs} runs a cell:`,
    rows: [['Run', 'FAIL, not shared', 'FAIL, shared', 'Trials a case, not shared', 'Trials a case, shared']],
    missed: [],
  };
  for (const [index, { name, others, history }] of ROWS.entries()) {
    const unread = Array.from({ length: others }, () => ({ base: 0.95, head: 0.95, reads: 0 }));
    const situation: Situation = { cases: [{ base: 0.95, head: 0, reads: 0.5 }, ...unread], history };
    const under = (sharesTrials: boolean) =>
      measure(() => ({ ...situation, sharesTrials }), runs, 700 + index);
    const [apart, shared] = [await under(false), await under(true)];
    if (Math.abs(apart.fail - shared.fail) > TOLERANCE) table.missed.push(name);
    table.rows.push([
      name,
      percent(apart.fail),
      percent(shared.fail),
      apart.trials.toFixed(2),
      shared.trials.toFixed(2),
    ]);
  }
  return table;
}
