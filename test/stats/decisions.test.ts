// A quick, seeded version of `npm run bench:decisions`. The agents are simulated.
import { expect, test } from 'vitest';
import { drawing, oneFallsTo as fallsTo, harmless, SUITES } from '../../bench/decisions/noisy-suites.js';
import {
  measure as measureDrawn,
  type Situation,
  seededRandom,
  simulateBlame,
  uniform,
} from '../../bench/decisions/simulation.js';

const RUNS = 200;

async function measure(situation: Situation) {
  const { fail, pass, trials } = await measureDrawn(() => situation, RUNS, 7);
  return { FAIL: fail, PASS: pass, trials };
}

const oneFallsTo = (head: number) => [{ base: 0.95, head }, ...uniform(0.95, 0.95, 49)];

test.each(SUITES.slice(1).flatMap((suite) => [10, 0].map((history) => ({ ...suite, history }))))(
  'on $name, with $history trials of history, a harmless edit passes cheaply and a broken case fails',
  async ({ history, ...suite }) => {
    const same = await measureDrawn(drawing(suite, harmless, history), 60, 7);
    expect(same.pass).toBeGreaterThanOrEqual(0.93);
    expect(same.trials).toBeLessThanOrEqual(history ? 4 : 5.2);
    expect((await measureDrawn(drawing(suite, fallsTo(0), history), 60, 7)).fail).toBeGreaterThanOrEqual(
      0.95,
    );
  },
);

test('history that is wrong blocks nothing', async () => {
  const cases = uniform(0.5, 0.5, 20).map((item) => ({ ...item, past: 1 }));
  const { FAIL } = await measure({ cases, history: 10, policy: { alreadyFailing: 'ignore' } });
  expect(FAIL).toBeLessThanOrEqual(0.01);
});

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
