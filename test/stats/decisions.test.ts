// A quick, seeded version of `npm run bench:decisions`. The agents are simulated.
import { expect, test } from 'vitest';
import {
  type Situation,
  seededRandom,
  simulateBlame,
  simulateRun,
  uniform,
} from '../../bench/decisions/simulation.js';

const RUNS = 300;

async function measure(situation: Situation) {
  const random = seededRandom(7);
  const totals = { PASS: 0, FLAG: 0, FAIL: 0, ERROR: 0, trials: 0 };
  for (let run = 0; run < RUNS; run++) {
    const { verdict, trials } = await simulateRun(situation, random);
    totals[verdict] += 1 / RUNS;
    totals.trials += trials / RUNS / situation.cases.length;
  }
  return totals;
}

const oneFallsTo = (head: number) => [{ base: 0.95, head }, ...uniform(0.95, 0.95, 49)];

test.each([0.95, 0.8, 0.6, 0.5])('an unchanged suite that passes at %d is not blocked', async (rate) => {
  expect((await measure({ cases: uniform(rate) })).FAIL).toBeLessThanOrEqual(0.01);
});

test.each([0.7, 0.9, 0.95])(
  'two equal sides below a min_pass_rate of %d are not blocked',
  async (minPassRate) => {
    const policy = { minPassRate, alreadyFailing: 'flag' } as const;
    expect((await measure({ cases: uniform(0.5, 0.5, 20), policy })).FAIL).toBeLessThanOrEqual(0.01);
  },
);

test('five checks a case over five suites share one budget', async () => {
  expect((await measure({ cases: uniform(0.95), checks: 5, suites: 5 })).FAIL).toBeLessThanOrEqual(0.01);
});

test('four shards keep the promise, and still prove a broad drop', async () => {
  expect((await measure({ cases: uniform(0.6), shards: 4 })).FAIL).toBeLessThanOrEqual(0.01);
  expect((await measure({ cases: uniform(0.95, 0.8), shards: 4 })).FAIL).toBeGreaterThanOrEqual(0.87);
});

test('a steady suite passes, cheaply', async () => {
  const { PASS, trials } = await measure({ cases: uniform(0.95) });
  expect(PASS).toBeGreaterThanOrEqual(0.9);
  expect(trials).toBeLessThanOrEqual(3.55);
});

test.each([
  ['one case that falls to 0', oneFallsTo(0), 0.99],
  ['one case that falls to 30%', oneFallsTo(0.3), 0.72],
  ['every case falling to 80%', uniform(0.95, 0.8), 0.87],
])('catches %s', async (_name, cases, least) => {
  expect((await measure({ cases })).FAIL).toBeGreaterThanOrEqual(least);
});

test('cases that both sides fail cost few trials', async () => {
  expect((await measure({ cases: uniform(0) })).trials).toBeLessThan(9);
});

test('blames the one bad line among sixteen hunks', async () => {
  const random = seededRandom(7);
  const results = [];
  while (results.length < 100)
    results.push(await simulateBlame({ hunks: 16, linesPerHunk: 3, broken: 0 }, random));
  expect(results.filter(({ outcome }) => outcome === 'right').length).toBeGreaterThanOrEqual(98);
  expect(results.reduce((sum, { trials }) => sum + trials, 0) / 100).toBeLessThanOrEqual(20);
});
