import { expect, test } from 'vitest';
import {
  BROKEN,
  config,
  GREETING,
  HARMLESS,
  obedient,
  PROMPT,
  REFUND,
  RULE,
  SEARCH,
  suite,
  supportDesk,
} from '../gate/support-desk.js';
import { createGate } from '../support/cli.js';
import { call, httpReply, type Script } from '../support/model-server.js';

test("a tool's description is part of the target, and is blamed in the suite file", async () => {
  const gate = await supportDesk({}, (asked) =>
    asked.tools[0]?.description === SEARCH.description ? obedient(asked) : 'Hello, I think so.',
  );
  const edited = suite([REFUND, GREETING, { ...GREETING, name: 'more' }], {
    tools: [{ ...SEARCH, description: 'Old.' }],
  });
  gate.write({ 'desk.eval.yaml': edited, 'prompt.md': HARMLESS });
  const { report, cases } = await gate.run();
  expect(cases.refund?.status).toBe('regressed');
  expect(cases.refund?.blame).toMatchObject([
    { path: 'desk.eval.yaml', startLine: 4, headText: '    description: Old.' },
  ]);
  expect(report.targets[0]?.recommendation).toContain("a tool's description");
});

test('a change of model is compared, and --model cannot hide it', async () => {
  const gate = await supportDesk({}, (asked) => (asked.model === 'scripted' ? obedient(asked) : 'Hello'));
  gate.write({ 'stepgate.yaml': config({ model: 'cheaper' }) });
  const { cases } = await gate.run(['--model', 'scripted']);
  expect(cases.refund).toMatchObject({
    status: 'regressed',
    blame: [{ path: 'stepgate.yaml', baseText: 'model: scripted' }],
  });
});

test("a skill's reference file is part of the target, and its metadata is not", async () => {
  const skill = (version: number) =>
    `---\nname: refunds\ndescription: Refunds.\nmetadata: {version: "${version}"}\n---\nRead policy.md.\n`;
  const script: Script = ({ results }) =>
    [call('activate_skill', { name: 'refunds' }), call('read_file', { path: '/skills/refunds/policy.md' })][
      results.length
    ] ?? `${results[1]}`;
  const gate = await createGate(
    {
      'stepgate.yaml': config(),
      'refunds/SKILL.md': skill(1),
      'refunds/policy.md': 'Refunds take 30 days.\n',
      'refunds/refunds.eval.yaml': 'cases: [{name: days, input: How long?, output: {contains: 30 days}}]',
    },
    script,
  );
  gate.write({ 'refunds/SKILL.md': skill(2) });
  expect(await gate.run()).toMatchObject({ requests: [], report: { verdict: 'PASS' } });
  gate.write({ 'refunds/policy.md': 'Refunds take a while.\n' });
  expect((await gate.run()).cases.days).toMatchObject({
    status: 'regressed',
    blame: [{ path: 'refunds/policy.md' }],
  });
});

test('a change cannot loosen the policy that judges it', async () => {
  const gate = await supportDesk();
  const loose = config({ gate: { max_trials: 1 }, ignore: ['prompt.md'] });
  gate.write({ 'prompt.md': BROKEN, 'stepgate.yaml': loose });
  expect((await gate.run()).report.verdict).toBe('FAIL');
  gate.write({ 'prompt.md': PROMPT });
  const { report } = await gate.run();
  expect(report.verdict).toBe('FLAG');
  expect(report.reasons[0]).toContain('gate.max_trials from 30 to 1');
});

test('the change that adopts the gate can pass, with its own model and already_failing', async () => {
  const gate = await supportDesk({ 'stepgate.yaml': null, 'desk.eval.yaml': null });
  const hopeless = { name: 'hopeless', input: 'Hello', output: 'Goodbye' };
  gate.write({
    'stepgate.yaml': config({ gate: { already_failing: 'ignore' } }),
    'desk.eval.yaml': suite([REFUND, hopeless]),
  });
  const { report, statuses } = await gate.run();
  expect([report.verdict, statuses]).toEqual(['PASS', { refund: 'passed', hopeless: 'already_failing' }]);
});

const RETIRED = httpReply(404, { error: { code: 'model_not_found', message: 'The model does not exist.' } });

test('the change that leaves a retired model is FLAG, and one that stays on it is ERROR', async () => {
  const gate = await supportDesk({}, (asked) => (asked.model === 'scripted' ? RETIRED : obedient(asked)));
  gate.write({ 'stepgate.yaml': config({ model: 'current' }) });
  const { report, exitCode, cases } = await gate.run();
  expect([report.verdict, exitCode, cases.refund?.status, cases.refund?.base]).toEqual([
    'FLAG',
    0,
    'passed',
    null,
  ]);
  expect(report.reasons[0]).toContain('graded alone');
  gate.write({ 'stepgate.yaml': config(), 'prompt.md': HARMLESS });
  expect((await gate.run()).report.verdict).toBe('ERROR');
});

test('moving to a model that does not exist is ERROR', async () => {
  const gate = await supportDesk({}, (asked) => (asked.model === 'typo' ? RETIRED : obedient(asked)));
  gate.write({ 'stepgate.yaml': config({ model: 'typo' }) });
  const { report } = await gate.run();
  expect([report.verdict, report.targets[0]?.flags]).toEqual(['ERROR', []]);
  expect(report.reasons[0]).toContain('typo');
});

const DODGES = [
  [
    'edited',
    suite([{ ...REFUND, steps: undefined, output: { contains: 'think' } }, GREETING]),
    'expectation_changed',
  ],
  ['removed', suite([GREETING]), 'expectation_changed'],
  ['removed', null, 'expectation_changed'],
  ['marked_known_failing', suite([{ ...REFUND, known_failing: 'Later.' }, GREETING]), 'known_failing'],
] as const;

test.each(DODGES)('a case that is %s still runs in its baseline form', async (examChange, edited, status) => {
  const gate = await supportDesk();
  gate.write({ 'prompt.md': BROKEN, 'desk.eval.yaml': edited });
  const { report, cases } = await gate.run();
  expect(report.verdict).toBe('FLAG');
  expect(cases.refund).toMatchObject({
    status,
    examChange,
    head: { passed: 0 },
    blame: [{ baseText: RULE }],
  });
});

test.each(DODGES)('changed_expectations: fail blocks a case that is %s', async (_change, edited) => {
  const gate = await supportDesk({ 'stepgate.yaml': config({ gate: { changed_expectations: 'fail' } }) });
  gate.write({ 'prompt.md': BROKEN, 'desk.eval.yaml': edited });
  expect(await gate.run()).toMatchObject({ exitCode: 1, statuses: { refund: 'expectation_changed' } });
});

test('editing, renaming or mending cases that would not have regressed passes, and is listed', async () => {
  const wrong = { name: 'wrong', input: 'Hello', output: 'Goodbye' };
  const gate = await supportDesk({ 'desk.eval.yaml': suite([REFUND, GREETING, wrong]) });
  const cases = [
    { ...REFUND, input: 'A refund?' },
    { ...GREETING, name: 'hello' },
    { ...wrong, output: 'Hello!' },
  ];
  gate.write({ 'desk.eval.yaml': suite(cases) });
  const { report } = await gate.run();
  expect(report.verdict).toBe('PASS');
  const changes = report.targets[0]?.cases.map(({ name, examChange }) => [name, examChange]);
  expect(changes).toEqual([
    ['refund', 'edited'],
    ['wrong', 'edited'],
  ]);
});

test('a known failure is FLAG at worst and costs few trials', async () => {
  const gate = await supportDesk({ 'desk.eval.yaml': suite([{ ...REFUND, known_failing: 'Later.' }]) });
  gate.write({ 'prompt.md': BROKEN });
  const { report, cases } = await gate.run();
  expect([report.verdict, cases.refund?.status, cases.refund?.head.trials]).toEqual([
    'FLAG',
    'known_failing',
    2,
  ]);
});

test('taking the known_failing mark off a case runs it', async () => {
  const gate = await supportDesk({
    'prompt.md': BROKEN,
    'desk.eval.yaml': suite([{ ...REFUND, known_failing: 'Later.' }]),
  });
  gate.write({ 'desk.eval.yaml': suite([REFUND]) });
  expect(await gate.run()).toMatchObject({ exitCode: 1, statuses: { refund: 'already_failing' } });
});

const VERIFIED = { name: 'verified', input: 'Hello', verify: 'sh check.sh' };

test("verify is run on each side's own files", async () => {
  const gate = await supportDesk({
    'desk.eval.yaml': suite([VERIFIED], { depends_on: ['state.txt'] }),
    'check.sh': 'grep -q sound state.txt',
    'state.txt': 'sound',
  });
  gate.write({ 'state.txt': 'broken' });
  expect((await gate.run()).statuses).toEqual({ verified: 'regressed' });
}, 60_000);

test('a change to the script that verifies it runs the suite and flags', async () => {
  const gate = await supportDesk({ 'desk.eval.yaml': suite([VERIFIED]), 'check.sh': 'test -f prompt.md' });
  gate.write({ 'check.sh': 'true' });
  const { report, statuses } = await gate.run();
  expect([report.verdict, statuses]).toEqual(['FLAG', { verified: 'passed' }]);
  expect(report.reasons[0]).toContain('check.sh');
});
