// What the policy lets through, and what it must not.
import { expect, test } from 'vitest';
import { yaml } from '../support/cli.js';
import { httpReply, type Script } from '../support/model-server.js';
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
} from './support-desk.js';

const lenient = (policy = 'flag') => config({ gate: { already_failing: policy } });
const withRule = (rule: string) => suite([{ ...REFUND, vars: { rule } }]);

test.each(['flag', 'ignore'])('an edit to vars that breaks a case is FAIL under %s', async (policy) => {
  const gate = await supportDesk({
    'stepgate.yaml': lenient(policy),
    'prompt.md': 'You help customers.\n{{rule}}\n',
    'desk.eval.yaml': withRule(RULE),
  });
  gate.write({ 'desk.eval.yaml': withRule('Guess.') });
  const { report, cases } = await gate.run();
  expect([report.verdict, cases.refund?.status]).toEqual(['FAIL', 'failing']);
  expect(cases.refund?.evidence).toMatch(/^base (\d+)\/\1 before the case was edited, head 0\//);
});

const DAYS = { ...REFUND, steps: undefined, output: { contains: '30 days' } };

test.each([
  [
    'a tool that is renamed and never called',
    REFUND,
    suite([{ ...REFUND, steps: { contains: ['search_kb_v2'] } }], {
      tools: [{ ...SEARCH, name: 'search_kb_v2' }],
    }),
  ],
  ['a mocked result that is edited', DAYS, suite([DAYS], { tools: [{ ...SEARCH, result: 'Never.' }] })],
  ['an expected text that is replaced', DAYS, suite([{ ...DAYS, output: { contains: '60 days' } }])],
  ['a call that is now banned', REFUND, suite([{ ...REFUND, steps: { not_contains: ['search_kb'] } }])],
])("%s is the change's failure", async (_name, before, after) => {
  const gate = await supportDesk(
    { 'stepgate.yaml': lenient('ignore'), 'desk.eval.yaml': suite([before]) },
    (asked) => (asked.tools[0]?.name === SEARCH.name ? obedient(asked) : 'I think so.'),
  );
  gate.write({ 'desk.eval.yaml': after });
  expect(await gate.run()).toMatchObject({ exitCode: 1, statuses: { refund: 'failing' } });
});

test.each([
  ['added', { ...DAYS, steps: { not_contains: ['search_kb'] } }],
  ['tightened', { ...DAYS, output: { contains: 'within 30 days' } }],
  ['made exact', { ...DAYS, output: { equals: 'It takes 30 days.' } }],
])('a check that is only %s follows already_failing', async (_name, harder) => {
  const gate = await supportDesk({ 'stepgate.yaml': lenient(), 'desk.eval.yaml': suite([DAYS]) });
  gate.write({ 'desk.eval.yaml': suite([harder]), 'prompt.md': HARMLESS });
  expect(await gate.run()).toMatchObject({ exitCode: 0, statuses: { refund: 'already_failing' } });
});

test('tightening a check does not hide that the head breaks its old form', async () => {
  const gate = await supportDesk({ 'stepgate.yaml': lenient('ignore'), 'desk.eval.yaml': suite([DAYS]) });
  const harder = { ...DAYS, output: { contains: 'within 30 days' } };
  gate.write({ 'desk.eval.yaml': suite([harder]), 'prompt.md': BROKEN });
  expect(await gate.run()).toMatchObject({ exitCode: 1, statuses: { refund: 'failing' } });
});

test('one lucky pass of the old form does not make an edited case FAIL', async () => {
  let asked = 0;
  const gate = await supportDesk(
    { 'stepgate.yaml': lenient(), 'desk.eval.yaml': suite([GREETING]) },
    ({ input }) => (input === 'Hello' && asked++ === 0 ? 'Hello!' : 'No.'),
  );
  gate.write({ 'desk.eval.yaml': suite([{ ...GREETING, input: 'Hi' }]) });
  expect((await gate.run()).report.verdict).toBe('FLAG');
});

test('in a benchmark, an edit that breaks a case is FLAG, even when debt is ignored', async () => {
  const evals = (prompt: string) =>
    JSON.stringify({ skill_name: 'desk', evals: [{ id: 1, prompt, should_trigger: true }] });
  const script: Script = ({ input, results }) =>
    input === 'Hello' && results.length === 0
      ? { calls: [{ name: 'activate_skill', input: { name: 'desk' } }] }
      : 'Hi.';
  const gate = await supportDesk(
    {
      'stepgate.yaml': lenient('ignore'),
      'desk/SKILL.md': '---\nname: desk\ndescription: Greets.\n---\nGreet.\n',
      'desk/evals/evals.json': evals('Hello'),
    },
    script,
  );
  gate.write({ 'desk/evals/evals.json': evals('Goodbye') });
  const { report, statuses } = await gate.run();
  expect([report.verdict, Object.values(statuses)]).toEqual(['FLAG', ['failing']]);
});

const STRICT = { gate: { changed_expectations: 'fail' } };
const REWRITTEN = 'An agent for the shop.\nIt answers at once.\n';
const moved = (cases: unknown[], prompt: string) => ({
  'prompt.md': null,
  'desk.eval.yaml': null,
  'shop/agent.md': prompt,
  'shop/agent.eval.yaml': JSON.stringify({ cases, tools: [SEARCH], target: 'agent.md' }),
});

test('under changed_expectations: fail, a move and a rewrite cannot drop a case', async () => {
  const gate = await supportDesk({ 'stepgate.yaml': config(STRICT) });
  gate.write(moved([GREETING], REWRITTEN));
  const { report, requests } = await gate.run();
  expect([report.verdict, requests]).toEqual(['ERROR', []]);
  expect(report.reasons[0]).toMatch(/^desk.eval.yaml: .*refund.*shop\/agent.md.*separate/);
});

test.each([
  ['a move and a rewrite that keep every case', moved([REFUND, GREETING], `${REWRITTEN}Always: ${RULE}`)],
  ['deleting a target with its suite', { 'prompt.md': null, 'desk.eval.yaml': null }],
])('under changed_expectations: fail, %s is FLAG', async (_name, files) => {
  const gate = await supportDesk({ 'stepgate.yaml': config(STRICT) });
  gate.write(files);
  expect((await gate.run()).report.verdict).toBe('FLAG');
});

test('under changed_expectations: fail, a target cannot move away from its suite', async () => {
  const gate = await supportDesk({ 'stepgate.yaml': config(STRICT) });
  const skill = `---\nname: shop\ndescription: Runs the shop.\n---\n${REWRITTEN}`;
  gate.write({ 'prompt.md': null, 'desk.eval.yaml': null, 'shop/SKILL.md': skill });
  expect((await gate.run()).report.verdict).toBe('ERROR');
});

const RETIRED = httpReply(404, { error: { code: 'model_not_found', message: 'The model does not exist.' } });

test.each([
  ['removed', suite([GREETING])],
  ['edited', suite([{ ...REFUND, steps: undefined, output: { contains: 'th' } }, GREETING])],
  ['marked known_failing', suite([{ ...REFUND, known_failing: 'Later.' }, GREETING])],
  ['removed with its suite', null],
])('with no baseline to run, a case that is %s must still hold on the head', async (_name, edited) => {
  const gate = await supportDesk({ 'stepgate.yaml': config(STRICT) }, (asked) =>
    asked.model === 'scripted' ? RETIRED : obedient(asked),
  );
  const mended = config({ ...STRICT, model: 'current' });
  gate.write({ 'stepgate.yaml': mended, 'desk.eval.yaml': edited, 'prompt.md': BROKEN });
  const { report } = await gate.run();
  expect(report.verdict).toBe('ERROR');
  expect(report.reasons[0]).toContain('changed_expectations');
  gate.write({ 'prompt.md': PROMPT });
  expect((await gate.run()).report.verdict).toBe('FLAG');
});

test('under changed_expectations: fail, a removed suite cannot be kept from running on the head', async () => {
  const gate = await supportDesk({ 'stepgate.yaml': config(STRICT) }, (asked) =>
    asked.model === 'typo' ? RETIRED : obedient(asked),
  );
  gate.write({ 'stepgate.yaml': config({ ...STRICT, model: 'typo' }), 'desk.eval.yaml': null });
  const { report } = await gate.run();
  expect([report.verdict, report.reasons[0]]).toEqual(['ERROR', expect.stringContaining('typo')]);
});

test('--model is said when stepgate.yaml overrides it, and the report names the models', async () => {
  const gate = await supportDesk();
  gate.write({ 'prompt.md': HARMLESS });
  const { report } = await gate.run(['--model', 'cheap']);
  expect(report.models).toEqual({ base: ['scripted'], head: ['scripted'], judge: [] });
  expect(report.problems).toMatchObject([
    { severity: 'warning', path: 'stepgate.yaml', message: expect.stringMatching(/"cheap".*"scripted"/) },
  ]);
  expect((await gate.command(['run', '--dry-run', '--model', 'cheap'])).stdout).toMatch(
    /"cheap".*"scripted"/,
  );
  expect((await gate.run(['--model', 'scripted'])).report.problems).toEqual([]);
});

test('--model is said once when suites override it, and only noted while one suite uses it', async () => {
  const own = suite([GREETING], { model: 'own' });
  const gate = await supportDesk({
    'stepgate.yaml': yaml({ control: false }),
    'desk.eval.yaml': own,
    'more.eval.yaml': own,
  });
  const flags = ['--all', '--model', 'cheap'];
  expect((await gate.run(flags)).report.problems).toMatchObject([{ path: 'desk.eval.yaml' }]);
  gate.commit({ 'more.eval.yaml': suite([GREETING]) });
  const { report } = await gate.run(flags);
  expect([report.problems, report.models?.head]).toEqual([[], ['cheap', 'own']]);
  expect(report.notes).toContainEqual(expect.stringMatching(/"cheap".*desk.eval.yaml/));
});
