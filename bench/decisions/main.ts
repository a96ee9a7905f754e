// Measures the decision rule. Usage: npm run bench:decisions -- [--runs N] [--data DIR] [PART...]
// DIR holds tau-bench-airline-outcomes.json and tau-bench-airline-trajectories.json.
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { sum } from '../../src/core/collections.js';
import { measureCoverage } from './coverage.js';
import { measureNoisySuites } from './noisy-suites.js';
import { measureSettings } from './settings.js';
import { measureSharing } from './sharing.js';
import { type BlameResult, seededRandom, simulateBlame } from './simulation.js';
import { measureSituations } from './situations.js';
import { formatTable, percent, type Table } from './table.js';
import { stepsChangedShare } from './tau-bench.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '2000' }, data: { type: 'string', default: '../shared/data' } },
});
const runs = Number(values.runs);
const data = existsSync(values.data) ? values.data : undefined;

async function measureBlame(): Promise<Table> {
  const header = [
    'One bad line among 16 hunks',
    'Right line',
    'No edit named',
    'Other answer',
    'Extra trials',
  ];
  const table: Table = { title: 'Blame:', rows: [header], missed: [] };
  for (const diff of [
    { name: 'Falls to 0, one line a hunk', hunks: 16, linesPerHunk: 1, broken: 0, hasTarget: true },
    { name: 'Falls to 0, three lines a hunk', hunks: 16, linesPerHunk: 3, broken: 0, hasTarget: true },
    { name: 'Falls to 30%, one line a hunk', hunks: 16, linesPerHunk: 1, broken: 0.3 },
  ]) {
    const random = seededRandom(100);
    const results: BlameResult[] = [];
    while (results.length < runs) results.push(await simulateBlame(diff, random));
    const shares = ['right', 'none', 'wrong'].map(
      (kind) => results.filter(({ outcome }) => outcome === kind).length / runs,
    );
    const trials = sum(results.map((result) => result.trials)) / runs;
    if (diff.hasTarget && ((shares[0] ?? 0) < 0.98 || trials > 20)) table.missed.push(diff.name);
    table.rows.push([diff.name, ...shares.map(percent), trials.toFixed(1)]);
  }
  return table;
}

async function measureSteps(): Promise<Table> {
  const changed = data ? await stepsChangedShare(data, Math.ceil(runs / 10), seededRandom(200)) : undefined;
  const cell = changed === undefined ? `left out: there is no folder ${values.data}` : percent(changed);
  return {
    title: 'Real tau-bench runs, drawn at random for both sides:',
    rows: [['Cases with `stepsChanged`'], [cell]],
    missed: (changed ?? 0) > 0.05 ? ['stepsChanged'] : [],
  };
}

const PARTS: Record<string, () => Promise<Table>> = {
  noisy: () => measureNoisySuites(runs),
  situations: () => measureSituations(runs, data),
  settings: () => measureSettings(runs),
  // It compares two rates near a half, where sampling error is at its largest.
  sharing: () => measureSharing(runs * 2),
  blame: measureBlame,
  coverage: () => measureCoverage(runs),
  steps: measureSteps,
};

for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const table = await PARTS[name]?.();
  if (!table) throw new Error(`There is no part "${name}". Choose from ${Object.keys(PARTS).join(', ')}.`);
  console.log(formatTable(table));
  if (table.missed.length === 0) continue;
  console.error(`Missed its target: ${table.missed.join('; ')}\n`);
  process.exitCode = 1;
}
