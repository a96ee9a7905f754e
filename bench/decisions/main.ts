// Measures the decision rule. Usage: npm run bench:decisions -- [--runs N] [--data DIR]
// DIR holds tau-bench-airline-outcomes.json and tau-bench-airline-trajectories.json.
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { markdownTable } from 'markdown-table';
import { measureSettings, SIZES } from './settings.js';
import { runSimplerRule, SIMPLER_RULES } from './simpler-rules.js';
import {
  type RunResult,
  type Situation,
  seededRandom,
  simulateBlame,
  simulateRun,
  uniform,
} from './simulation.js';
import { realPassRates, stepsChangedShare } from './tau-bench.js';

const { values } = parseArgs({
  options: { runs: { type: 'string', default: '5000' }, data: { type: 'string', default: '../shared/data' } },
});
const runs = Number(values.runs);
const hasData = existsSync(values.data);
const missed: string[] = [];

interface Measured {
  fail: number;
  pass: number;
  trials: number;
}

interface Row extends Situation {
  name: string;
  target?: (measured: Measured) => boolean;
}

const percent = (share: number): string => `${(share * 100).toFixed(share < 0.01 ? 2 : 1)}%`;
const rarelyFails = ({ fail }: Measured): boolean => fail <= 0.01;
const oneFallsTo = (head: number): Situation['cases'] => [{ base: 0.95, head }, ...uniform(0.95, 0.95, 49)];
const flag = { alreadyFailing: 'flag' } as const;

const rows: Row[] = [
  {
    name: 'Unchanged, 95%',
    cases: uniform(0.95),
    target: (m) => rarelyFails(m) && m.pass >= 0.9 && m.trials <= 3.5,
  },
  { name: 'Unchanged, 80%', cases: uniform(0.8), target: rarelyFails },
  { name: 'Unchanged, 60%', cases: uniform(0.6), target: rarelyFails },
  ...(hasData
    ? [
        {
          name: 'Unchanged, tau-bench rates, `flag`',
          cases: realPassRates(values.data),
          policy: flag,
          target: rarelyFails,
        },
      ]
    : []),
  {
    name: 'Unchanged, 95%, five checks, five suites',
    cases: uniform(0.95),
    checks: 5,
    suites: 5,
    target: rarelyFails,
  },
  { name: 'One case falls from 95% to 0', cases: oneFallsTo(0), target: (m) => m.fail >= 0.99 },
  {
    name: 'One case falls from 95% to 30%',
    cases: oneFallsTo(0.3),
    target: (m) => m.fail >= 0.6 && m.pass <= 0.35,
  },
  { name: 'One case falls from 95% to 60%', cases: oneFallsTo(0.6) },
  { name: 'Every case falls from 95% to 80%', cases: uniform(0.95, 0.8), target: (m) => m.fail >= 0.87 },
  { name: 'Four shards: unchanged, 95%', cases: uniform(0.95), shards: 4, target: rarelyFails },
  { name: 'Four shards: unchanged, 60%', cases: uniform(0.6), shards: 4, target: rarelyFails },
  {
    name: 'Four shards: every case falls to 80%',
    cases: uniform(0.95, 0.8),
    shards: 4,
    target: (m) => m.fail >= 0.87,
  },
  { name: 'Every case fails on both sides, `flag`', cases: uniform(0), policy: flag },
  { name: 'Every case fails on both sides, `fail`', cases: uniform(0) },
];

async function repeat<T>(once: () => T | Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < runs) results.push(await once());
  return results;
}

const shareOf = <T>(results: T[], holds: (result: T) => boolean): number =>
  results.filter(holds).length / runs;
const meanTrials = (results: { trials: number }[]): number =>
  results.reduce((sum, { trials }) => sum + trials, 0) / runs;

async function measure(row: Row, once: () => RunResult | Promise<RunResult>): Promise<Measured> {
  const results = await repeat(once);
  return {
    fail: shareOf(results, ({ verdict }) => verdict === 'FAIL'),
    pass: shareOf(results, ({ verdict }) => verdict === 'PASS'),
    trials: meanTrials(results) / row.cases.length,
  };
}

const verdicts = [['Situation', 'FAIL', 'PASS', 'Trials a case', ...Object.keys(SIMPLER_RULES)]];
for (const [seed, row] of rows.entries()) {
  const random = seededRandom(seed + 1);
  const ours = await measure(row, () => simulateRun(row, random));
  if (row.target?.(ours) === false) missed.push(row.name);
  const cells = [row.name, percent(ours.fail), percent(ours.pass), ours.trials.toFixed(2)];
  for (const rule of Object.values(SIMPLER_RULES)) {
    const theirs = await measure(row, () => runSimplerRule(rule, row, random));
    cells.push(`${percent(theirs.fail)} (${theirs.trials.toFixed(1)})`);
  }
  verdicts.push(cells);
}
console.log(`${runs} simulated runs a row, 50 cases. Simpler rules: FAIL (trials a case).\n`);
console.log(markdownTable(verdicts, { alignDelimiters: false }));

const sizes = SIZES.map(({ cases, share }) => `${cases} cases (${Math.ceil(runs * share)} runs)`);
const settings = [['`min_pass_rate`', 'Both sides pass', '`already_failing`', ...sizes]];
for (const { minPassRate, rate, alreadyFailing, fails } of await measureSettings(runs)) {
  if (fails.some((fail) => fail > 0.01)) missed.push(`min_pass_rate ${minPassRate}, ${alreadyFailing}`);
  settings.push([String(minPassRate), `${rate * 100}%`, `\`${alreadyFailing}\``, ...fails.map(percent)]);
}
console.log(`\nFalse FAILs:\n\n${markdownTable(settings, { alignDelimiters: false })}`);

const blames = [
  ['One bad line among 16 hunks', 'Right line', 'No edit named', 'Other answer', 'Extra trials'],
];
for (const diff of [
  { name: 'Falls to 0, one line a hunk', hunks: 16, linesPerHunk: 1, broken: 0, hasTarget: true },
  { name: 'Falls to 0, three lines a hunk', hunks: 16, linesPerHunk: 3, broken: 0, hasTarget: true },
  { name: 'Falls to 30%, one line a hunk', hunks: 16, linesPerHunk: 1, broken: 0.3 },
]) {
  const random = seededRandom(100);
  const results = await repeat(() => simulateBlame(diff, random));
  const shares = ['right', 'none', 'wrong'].map((kind) =>
    shareOf(results, ({ outcome }) => outcome === kind),
  );
  if (diff.hasTarget && ((shares[0] ?? 0) < 0.98 || meanTrials(results) > 20)) missed.push(diff.name);
  blames.push([diff.name, ...shares.map(percent), meanTrials(results).toFixed(1)]);
}
console.log(`\n${markdownTable(blames, { alignDelimiters: false })}\n`);

if (hasData) {
  const changed = await stepsChangedShare(values.data, Math.ceil(runs / 25), seededRandom(200));
  if (changed > 0.05) missed.push('stepsChanged');
  console.log(
    `Real tau-bench runs drawn at random for both sides: stepsChanged in ${percent(changed)} of cases.`,
  );
} else
  console.log(`Left out the two tau-bench rows: there is no folder ${values.data}. Name one with --data.`);

if (missed.length > 0) {
  console.error(`Missed its target: ${missed.join('; ')}`);
  process.exitCode = 1;
}
