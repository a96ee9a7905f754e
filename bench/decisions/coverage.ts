// The search for guarded instructions, on simulated cases.

import { findGuards } from '../../src/analyses/coverage/search.js';
import { sum } from '../../src/core/collections.js';
import { DEFAULT_POLICY, type Random, seededRandom, simulateTrial } from './simulation.js';
import { percent, type Table } from './table.js';

export interface Prompt {
  instructions: number;
  cases: number;
  guarded: number;
  /** Cases that break without each guarded line. */
  casesPerLine?: number;
  /** Pairs of lines that say the same, so that a case breaks only without both. */
  redundantPairs?: number;
  /** Pairs of lines of which a case needs both. They count as two guarded lines. */
  neededPairs?: number;
  /** A case's pass rate with the whole prompt, and once it is broken. */
  whole?: number;
  broken?: number;
}

type Line = { path: string };

export async function simulateCoverage(prompt: Prompt, random: Random) {
  const { casesPerLine = 1, redundantPairs = 0, neededPairs = 0, whole = 0.95, broken = 0.05 } = prompt;
  const lines = Array.from({ length: prompt.instructions }, (): Line => ({ path: 'prompt.md' }));
  const unused = [...lines];
  const draw = (): Line => unused.splice(Math.floor(random() * unused.length), 1)[0] as Line;
  const times = <T>(length: number, make: () => T): T[] => Array.from({ length }, make);
  // A case breaks when all the lines of any one of its sets are gone.
  const needs: Line[][][] = [
    ...times(prompt.guarded, draw).flatMap((line) => times(casesPerLine, () => [[line]])),
    ...times(neededPairs, () => [[draw()], [draw()]]),
    ...times(redundantPairs, () => [[draw(), draw()]]),
  ];
  const truth = new Set(needs.flat().flatMap((set) => (set.length === 1 ? set : [])));
  let trials = 0;
  const sources = Array.from({ length: prompt.cases }, (_, index) => {
    const without = async (removed: readonly Line[]) => {
      trials++;
      const breaks = needs[index]?.some((set) => set.every((line) => removed.includes(line)));
      return simulateTrial(breaks ? broken : whole, 1, random);
    };
    return {
      without,
      sample: () => without([]),
      pair: async (line: Line) => ({ base: await without([]), head: await without([line]) }),
    };
  });
  const { guarded, undecided } = await findGuards(lines, sources, DEFAULT_POLICY);
  const found = [...guarded.keys()].filter((line) => truth.has(line)).length;
  return {
    found,
    missed: truth.size - found,
    isWrong: guarded.size > found,
    undecided: undecided.size,
    trials,
  };
}

const USUAL = { instructions: 30, cases: 20, guarded: 4 };

const ROWS: [name: string, prompt: Prompt, hasTarget?: boolean][] = [
  ['30 instructions, four guarded by a case each', USUAL, true],
  ['The same, falling to 0', { ...USUAL, broken: 0 }, true],
  ['The same, falling only to 30%', { ...USUAL, broken: 0.3 }],
  ['The same, with cases at 80%', { ...USUAL, whole: 0.8 }],
  ['Four guarded by five cases each', { ...USUAL, casesPerLine: 5 }],
  ['200 instructions, four guarded', { ...USUAL, instructions: 200 }],
  ['Four guarded, and two that break a case only when both go', { ...USUAL, redundantPairs: 1 }],
  ['Four guarded, and two of which one case needs both', { ...USUAL, neededPairs: 1 }],
  ['None guarded, with cases at 60%', { ...USUAL, guarded: 0, whole: 0.6 }],
];

export async function measureCoverage(runs: number): Promise<Table> {
  const table: Table = {
    title: `Coverage with 20 cases at 95%, which fall to 5% without a line that they guard. ${runs} runs a row:`,
    rows: [
      [
        'Prompt',
        'Guarded lines found',
        'Runs with a line wrongly guarded',
        'Runs with a line undecided',
        'Trials',
      ],
    ],
    missed: [],
  };
  for (const [index, [name, prompt, hasTarget]] of ROWS.entries()) {
    const random = seededRandom(900 + index);
    const results: Awaited<ReturnType<typeof simulateCoverage>>[] = [];
    while (results.length < runs) results.push(await simulateCoverage(prompt, random));
    const mean = (valueIn: (result: (typeof results)[number]) => number | boolean): number =>
      sum(results.map((result) => Number(valueIn(result)))) / runs;
    const found = mean(({ found }) => found) / mean(({ found, missed }) => found + missed);
    const [wrong, trials] = [mean(({ isWrong }) => isWrong), mean(({ trials }) => trials)];
    if (wrong > DEFAULT_POLICY.falseAlarm || (hasTarget && (found < 0.97 || trials > 300)))
      table.missed.push(name);
    table.rows.push([
      name,
      Number.isNaN(found) ? '' : percent(found),
      percent(wrong),
      percent(mean(({ undecided }) => undecided > 0)),
      trials.toFixed(0),
    ]);
  }
  return table;
}
