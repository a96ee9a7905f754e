// What was already wrong on the baseline is the repository's debt, and is no finding about the change.
import { expect, test } from 'vitest';
import { config, greetings, HARMLESS, patterned, suite, supportDesk } from './support-desk.js';

async function gateOn(base: string, head: string, gate: object = {}) {
  const desk = await supportDesk(
    { 'stepgate.yaml': config({ gate }), 'desk.eval.yaml': suite(greetings(1)) },
    patterned(base, head),
  );
  desk.write({ 'prompt.md': HARMLESS });
  return desk;
}

test.each([
  [{}, [], 'PASS', 0],
  [{ already_flaky: 'flag' }, [], 'FLAG', 0],
  [{ fail_on: 'flag' }, [], 'FLAG', 1],
  [{ fail_on: 'flag', already_flaky: 'ignore' }, [], 'PASS', 0],
  [{}, ['--all'], 'FLAG', 0],
])(
  'a case that is as unsteady on the baseline, under %j %j, is %s',
  async (gate, args, verdict, exitCode) => {
    const result = await (await gateOn('-+', '--++', gate)).run(args);
    expect(result.cases.c0).toMatchObject({ status: 'flaky', standing: true, verdict });
    expect(result.exitCode).toBe(exitCode);
  },
);

test('with no baseline an unsteady case flags', async () => {
  const { cases } = await (await gateOn('-+', '--++')).run(['--base', 'none']);
  expect([cases.c0?.status, cases.c0?.standing, cases.c0?.verdict]).toEqual(['flaky', undefined, 'FLAG']);
});

test('a likely fall that could not be proved flags, and says how likely it is', async () => {
  const { report, cases } = await (
    await gateOn('+', '---+', { max_trials: 8, already_failing: 'ignore' })
  ).run();
  expect([report.verdict, cases.c0?.status, cases.c0?.standing]).toEqual(['FLAG', 'flaky', undefined]);
  expect(cases.c0?.fallChance).toBeGreaterThan(0.9);
  expect(report.reasons[0]).toMatch(/9\d% likely/);
});

test('one miss on the baseline does not excuse a head that is broken', async () => {
  const { statuses } = await (await gateOn(`-${'+'.repeat(40)}`, '-', { already_failing: 'ignore' })).run();
  expect(statuses.c0).toBe('regressed');
});

test.each([3, 8, 14])(
  'a case that never passes is not PASS when %d trials cannot prove it',
  async (max_trials) => {
    expect((await (await gateOn('-', '-', { max_trials })).run()).report.verdict).not.toBe('PASS');
  },
);

test('a case is fixed only if that holds four times a side', async () => {
  expect((await (await gateOn('-', '+')).run()).cases.c0).toMatchObject({
    status: 'fixed',
    evidence: 'base 0/4, head 4/4',
  });
  expect((await (await gateOn('---+', '+')).run()).statuses.c0).toBe('passed');
});

test('removing a case that was debt does not flag where debt is ignored', async () => {
  const desk = await gateOn('-', '-', { already_failing: 'ignore' });
  desk.write({ 'desk.eval.yaml': suite([{ name: 'other', input: 'Hi', output: { contains: 'No' } }]) });
  const { report, cases } = await desk.run();
  expect([report.verdict, cases.c0?.examChange, cases.c0?.standing]).toEqual(['PASS', 'removed', true]);
});

const IGNORE = { already_failing: 'ignore' };

test('an edit whose every case fails on both sides flags, although debt is ignored', async () => {
  const { report, exitCode, cases } = await (await gateOn('-', '-', IGNORE)).run();
  expect([report.verdict, exitCode, cases.c0?.verdict]).toEqual(['FLAG', 0, 'PASS']);
  expect(report.reasons).toEqual([
    expect.stringMatching(/^prompt\.md: Every case fails on both sides.*mend/),
  ]);
  expect(report.targets[0]?._agent_feedback).not.toContain('Change the target');
});

test('so does an edit to a file that the suite depends on', async () => {
  const cases = `${suite(greetings(1))}depends_on: [rates.csv]\n`;
  const desk = await supportDesk(
    { 'stepgate.yaml': config({ gate: IGNORE }), 'desk.eval.yaml': cases, 'rates.csv': '1' },
    patterned('-', '-'),
  );
  desk.write({ 'rates.csv': '2' });
  const { report } = await desk.run();
  expect([report.verdict, report.reasons]).toEqual(['FLAG', [expect.stringContaining('Every case fails')]]);
});

test('one pass on the baseline shows that the suite works', async () => {
  const { report, cases } = await (await gateOn('-+-', '--+', IGNORE)).run();
  expect([report.verdict, cases.c0?.status, cases.c0?.base?.passed]).toEqual(['PASS', 'already_failing', 1]);
});

test('cases that all fail on both sides do not flag a narrowed run, or an unchanged target', async () => {
  const desk = await gateOn('-', '-', IGNORE);
  expect((await desk.run(['--case', 'c0'])).report.verdict).toBe('PASS');
  desk.commit();
  desk.write({ 'desk.eval.yaml': suite(greetings(2)) });
  const { report, statuses } = await desk.run();
  expect([report.verdict, statuses]).toEqual(['PASS', { c1: 'already_failing' }]);
});

test.each([
  [1, []],
  [2, [expect.stringContaining('Every case fails')]],
])('of %d failing cases, the one that is marked has its own flag', async (length, flags) => {
  const [first, ...rest] = greetings(length);
  const cases = [{ ...first, known_failing: 'Not yet.' }, ...rest];
  const files = { 'stepgate.yaml': config({ gate: IGNORE }), 'desk.eval.yaml': suite(cases) };
  const desk = await supportDesk(files, () => 'No');
  desk.write({ 'prompt.md': HARMLESS });
  const { report, statuses } = await desk.run();
  expect([statuses.c0, report.targets[0]?.flags]).toEqual(['known_failing', flags]);
});

test("a regression's old misses come last, and are marked", async () => {
  const cases = [{ name: 'c0', input: 'Hi', output: { contains: ['never', 'Hello'] } }];
  const files = { 'stepgate.yaml': config({ gate: IGNORE }), 'desk.eval.yaml': suite(cases) };
  const desk = await supportDesk(files, patterned('+', '-'));
  desk.write({ 'prompt.md': HARMLESS });
  expect((await desk.run()).cases.c0?.explanations).toEqual([
    expect.stringMatching(/^(?!As on).*Hello/),
    expect.stringMatching(/^As on the baseline: .*never/),
  ]);
});
