import { expect, test } from 'vitest';
import { call, httpReply } from '../support/model-server.js';
import {
  BROKEN,
  config,
  GREETING,
  HARMLESS,
  obedient,
  PROMPT,
  REFUND,
  RULE,
  suite,
  supportDesk,
} from './support-desk.js';

test('a harmless edit passes', async () => {
  const gate = await supportDesk();
  gate.write({ 'prompt.md': HARMLESS });
  const { exitCode, report, statuses, cases } = await gate.run();
  expect([exitCode, report.verdict]).toEqual([0, 'PASS']);
  expect(statuses).toEqual({ refund: 'passed', greeting: 'passed' });
  expect(cases.refund).toMatchObject({
    stepsChanged: false,
    stepDiff: [],
    scores: { toolCorrectness: 5, regression: 5 },
  });
  expect(cases.refund?.scores).toMatchObject({ triggering: null, taskCompletion: null, scopeFit: null });
});

test('a dropped tool call fails, with its evidence, step diff and line', async () => {
  const gate = await supportDesk();
  gate.write({ 'prompt.md': BROKEN });
  const { exitCode, report, cases } = await gate.run();
  expect([exitCode, report.verdict]).toEqual([1, 'FAIL']);
  expect(report.reasons[0]).toBe('1 case regressed: refund (base 6/6, head 0/7).');
  expect(cases.refund).toMatchObject({
    status: 'regressed',
    stepsChanged: true,
    stepDiff: [{ op: 'removed', tool: 'search_kb' }],
    blame: [{ path: 'prompt.md', startLine: 2, endLine: 2, baseText: RULE, headText: '' }],
  });
  expect(cases.refund?.explanations[0]).toBe("No step found with tool 'search_kb'.");
  expect(report.targets[0]?.recommendation).toContain('the instructions, at prompt.md:2');
});

/** Misses on the head's nth refund trials. */
function missing(misses: (nth: number) => boolean): typeof obedient {
  let nth = 0;
  return (asked) => {
    const isHeadRefund =
      asked.system === HARMLESS && asked.input === REFUND.input && asked.results.length === 0;
    return isHeadRefund && misses(nth++) ? 'I think so.' : obedient(asked);
  };
}

test.each([
  ['one stray miss is counted and still passes', (nth: number) => nth === 0, 'passed', 'PASS', 1],
  ['two misses that fresh trials clear still pass', (nth: number) => nth < 2, 'passed', 'PASS', 2],
])('%s', async (_name, misses, status, verdict, missed) => {
  const gate = await supportDesk({}, missing(misses));
  gate.write({ 'prompt.md': HARMLESS });
  const { report, cases, exitCode } = await gate.run();
  expect([cases.refund?.status, report.verdict, exitCode]).toEqual([status, verdict, 0]);
  expect(cases.refund!.head.trials - cases.refund!.head.passed).toBe(missed);
});

test('too few trials to prove a regression is never PASS, and fail_on makes FLAG block', async () => {
  const gate = await supportDesk({ 'stepgate.yaml': config({ gate: { max_trials: 1, fail_on: 'flag' } }) });
  gate.write({ 'prompt.md': BROKEN });
  const { report, cases, exitCode } = await gate.run();
  expect([cases.refund?.status, cases.refund?.head.trials, report.verdict, exitCode]).toEqual([
    'flaky',
    1,
    'FLAG',
    1,
  ]);
});

test('a mended case is fixed', async () => {
  const gate = await supportDesk({ 'prompt.md': BROKEN });
  gate.write({ 'prompt.md': PROMPT });
  const { report, statuses } = await gate.run();
  expect([report.verdict, statuses.refund]).toEqual(['PASS', 'fixed']);
});

test.each([
  [undefined, 'FAIL', 3],
  ['flag', 'FLAG', 3],
  ['ignore', 'PASS', 2],
])(
  'a case that both sides fail, under already_failing: %s, is %s',
  async (already_failing, verdict, trials) => {
    const gate = await supportDesk({
      'prompt.md': BROKEN,
      'stepgate.yaml': config({ gate: { already_failing } }),
    });
    gate.write({ 'prompt.md': `${BROKEN}Smile.\n` });
    const { report, cases } = await gate.run();
    expect([report.verdict, cases.refund?.status, cases.refund?.base?.trials]).toEqual([
      verdict,
      'already_failing',
      trials,
    ]);
  },
);

test('one check of a case that already fails can still regress', async () => {
  const hopeless = { ...REFUND, output: { contains: 'never said' } };
  const gate = await supportDesk({
    'desk.eval.yaml': suite([hopeless]),
    'stepgate.yaml': config({ gate: { already_failing: 'ignore' } }),
  });
  gate.write({ 'prompt.md': BROKEN });
  const { report, cases } = await gate.run();
  expect([report.verdict, cases.refund?.status]).toEqual(['FAIL', 'regressed']);
  expect(cases.refund?.evidence).toMatch(/^base 8\/8, head 0\/7 on ".*search_kb"$/);
  expect(cases.refund?.blame).toHaveLength(1);
});

test.each([
  [undefined, 'FAIL'],
  ['flag', 'FLAG'],
  ['ignore', 'PASS'],
])(
  'a new case that the baseline fails too, under already_failing: %s, is %s',
  async (already_failing, verdict) => {
    const gate = await supportDesk({ 'stepgate.yaml': config({ gate: { already_failing } }) });
    gate.write({
      'desk.eval.yaml': suite([REFUND, GREETING, { name: 'new', input: 'Hello', output: 'Goodbye' }]),
    });
    const { report, cases } = await gate.run();
    expect(report.verdict).toBe(verdict);
    expect(cases.new).toMatchObject({ status: 'already_failing', standing: true, examChange: 'added' });
  },
);

test('a new case that only the head fails has regressed', async () => {
  const gate = await supportDesk({
    'stepgate.yaml': config({ gate: { already_failing: 'ignore' } }),
    'desk.eval.yaml': suite([GREETING]),
  });
  gate.write({ 'desk.eval.yaml': suite(), 'prompt.md': BROKEN });
  expect((await gate.run()).statuses.refund).toBe('regressed');
});

test('with no baseline the head is graded alone', async () => {
  const gate = await supportDesk({ 'prompt.md': BROKEN });
  const { report, cases } = await gate.run(['--base', 'none']);
  expect([report.verdict, report.base]).toEqual(['FAIL', null]);
  expect(cases.refund).toMatchObject({ status: 'failing', base: null, scores: { regression: null } });
});

test('a small fall in every case is a broad drop', async () => {
  const cases = Array.from({ length: 30 }, (_, index) => ({
    ...GREETING,
    name: `c${index}`,
    input: `Hello ${index}`,
  }));
  const seen = new Map<string, number>();
  const gate = await supportDesk({ 'desk.eval.yaml': suite(cases) }, ({ system, input }) => {
    if (system === PROMPT) return 'Hello!';
    seen.set(input, (seen.get(input) ?? Number(input.slice(6))) + 1);
    return seen.get(input)! % 5 === 0 ? 'Go away.' : 'Hello!';
  });
  gate.write({ 'prompt.md': HARMLESS });
  const { report, statuses } = await gate.run();
  expect(Object.values(statuses)).not.toContain('regressed');
  expect([report.verdict, report.targets[0]?.verdict]).toEqual(['FAIL', 'FAIL']);
  expect(report.reasons[0]).toMatch(/^The pass rate fell across desk.eval.yaml: base 30\/30, head 18\/30/);
});

test('a case that cannot be evaluated is ERROR, and a regression outranks it', async () => {
  const gate = await supportDesk({}, (asked) =>
    asked.input === 'Hello' ? httpReply(400, { error: { message: 'Too long.' } }) : obedient(asked),
  );
  gate.write({ 'prompt.md': HARMLESS });
  expect(await gate.run()).toMatchObject({
    exitCode: 2,
    report: { verdict: 'ERROR' },
    statuses: { greeting: 'error' },
  });
  gate.write({ 'prompt.md': BROKEN });
  expect(await gate.run()).toMatchObject({
    exitCode: 1,
    report: { verdict: 'FAIL' },
    statuses: { greeting: 'error' },
  });
});

test('changed steps are shown, after four trials a side, and do not block', async () => {
  const gate = await supportDesk({}, (asked) =>
    asked.system === HARMLESS && asked.input === REFUND.input && asked.results.length === 0
      ? call('search_kb', { query: 'money back' })
      : obedient(asked),
  );
  gate.write({ 'prompt.md': HARMLESS });
  const { report, cases } = await gate.run();
  expect(report.verdict).toBe('PASS');
  expect(cases.refund).toMatchObject({ stepsChanged: true, base: { trials: 4 }, head: { trials: 4 } });
  expect(cases.refund?.stepDiff[0]?.changes).toEqual([{ key: 'query', base: 'refund', head: 'money back' }]);

  gate.write({ 'desk.eval.yaml': suite(undefined, { ignore_arguments: ['query'] }) });
  expect((await gate.run()).cases.refund).toMatchObject({ stepsChanged: false, base: { trials: 1 } });
});

test('many more steps flag Efficiency, once confirmed', async () => {
  const gate = await supportDesk({}, (asked) =>
    asked.system === HARMLESS && asked.input === REFUND.input && asked.results.length < 5
      ? call('search_kb', { query: 'refund' })
      : obedient(asked),
  );
  gate.write({ 'prompt.md': HARMLESS });
  const { report, cases } = await gate.run();
  expect([report.verdict, cases.refund?.status, cases.refund?.head.trials]).toEqual(['FLAG', 'passed', 6]);
  expect(cases.refund?.flags[0]).toContain('steps rose from 1 to 5');
});

test('the control gives the lift, and a target that does no better flags', async () => {
  const gate = await supportDesk({ 'stepgate.yaml': config({ control: true }) });
  gate.write({ 'prompt.md': HARMLESS });
  const helped = await gate.run();
  expect([helped.report.verdict, helped.report.targets[0]?.lift]).toEqual([
    'PASS',
    { head: 1, control: 0.5 },
  ]);
  expect(helped.cases.refund?.control).toEqual({ passed: 0, trials: 1 });

  gate.commit({ 'desk.eval.yaml': suite([GREETING]) });
  gate.write({ 'prompt.md': PROMPT });
  const { report, cases } = await gate.run();
  expect([report.verdict, cases.greeting?.control]).toEqual(['FLAG', { passed: 4, trials: 4 }]);
  expect(report.reasons[0]).toContain('no better than its control');
});

test.each(['a', 'z'])('a lack of lift flags whichever of its suites is edited: %s', async (edited) => {
  const of = (name: string, input = GREETING.input) => ({
    [`${name}.eval.yaml`]: suite([{ ...GREETING, name, input }], { depends_on: ['rates.csv'] }),
  });
  const gate = await supportDesk({
    'stepgate.yaml': config({ control: true }),
    'desk.eval.yaml': null,
    'rates.csv': '1',
    ...of('a'),
    ...of('z'),
  });
  gate.write({ 'rates.csv': '2', ...of(edited, `${GREETING.input}!`) });
  expect((await gate.run()).report.reasons).toEqual([expect.stringContaining('no better than its control')]);
});

test('the change that brings the gate is flagged for a lack of lift only where it edits the target', async () => {
  const gate = await supportDesk({ 'stepgate.yaml': null, 'desk.eval.yaml': null });
  gate.write({ 'stepgate.yaml': config({ control: true }), 'desk.eval.yaml': suite([GREETING]) });
  expect((await gate.run()).report.verdict).toBe('PASS');
  gate.write({ 'prompt.md': HARMLESS });
  expect((await gate.run()).report.reasons).toEqual([expect.stringContaining('no better than its control')]);
});

test('a first config does not excuse a lack of lift in a suite that was there before', async () => {
  const gate = await supportDesk({ 'stepgate.yaml': null, 'desk.eval.yaml': suite([GREETING]) });
  gate.write({
    'stepgate.yaml': config({ control: true }),
    'desk.eval.yaml': suite([{ ...GREETING, input: `${GREETING.input}!` }]),
  });
  expect((await gate.run()).report.reasons).toEqual([expect.stringContaining('no better than its control')]);
});
