import { expect, test } from 'vitest';
import { BROKEN, config, HARMLESS, PROMPT, suite, supportDesk } from '../gate/support-desk.js';
import { yaml } from '../support/cli.js';
import { call } from '../support/model-server.js';

const NO_ENDPOINT = { env: { OPENAI_BASE_URL: undefined } };

test('an unrelated change passes with no key and no request', async () => {
  const gate = await supportDesk();
  gate.write({ 'README.md': 'Hello' });
  const { exitCode, report } = await gate.run([], NO_ENDPOINT);
  expect([exitCode, report.verdict, report.targets]).toEqual([0, 'PASS', []]);
  expect(report.reasons[0]).toContain('affects no prompt');
});

test('an affected suite with no key is ERROR, unless the baseline says flag', async () => {
  const gate = await supportDesk();
  gate.write({ 'prompt.md': HARMLESS, 'stepgate.yaml': config({ gate: { without_key: 'flag' } }) });
  expect(await gate.run([], NO_ENDPOINT)).toMatchObject({
    exitCode: 2,
    report: { stop: { kind: 'no-key' } },
  });
  gate.commit({ 'prompt.md': PROMPT });
  gate.write({ 'prompt.md': HARMLESS });
  const { report } = await gate.run([], NO_ENDPOINT);
  expect([report.verdict, report.targets[0]?.verdict]).toEqual(['FLAG', 'ERROR']);
});

test('a missing model name is a clear error, and --model fills it', async () => {
  const gate = await supportDesk({ 'stepgate.yaml': 'control: false\n' });
  gate.write({ 'prompt.md': HARMLESS });
  expect((await gate.run()).report.reasons[0]).toContain('No model is named for desk.eval.yaml');
  expect(await gate.command(['run', '--dry-run'])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('warning: stepgate.yaml: No model is named'),
  });
  expect((await gate.run(['--model', 'given'])).requests[0]?.model).toBe('given');
});

test('only the affected suite runs, and --all and --case widen and narrow that', async () => {
  const gate = await supportDesk({
    'other.md': PROMPT,
    'other.eval.yaml': suite(undefined, { target: 'other.md' }),
  });
  gate.write({ 'prompt.md': HARMLESS });
  const tools = async (...args: string[]) => (await gate.run(args)).report.targets.map(({ tool }) => tool);
  expect(await tools()).toEqual(['prompt.md']);
  expect(await tools('--all')).toEqual(['prompt.md', 'other.md']);
  expect((await gate.run(['--case', 'gr*'])).statuses).toEqual({ greeting: 'passed' });
  expect(await gate.run(['--case', 'nothing'])).toMatchObject({ exitCode: 2, requests: [] });
});

test('depends_on is the union of both sides, and ignore comes from the baseline', async () => {
  const gate = await supportDesk({
    'desk.eval.yaml': suite(undefined, { depends_on: ['src/**'] }),
    'stepgate.yaml': config({ ignore: ['**/*.txt'] }),
  });
  gate.write({ 'src/notes.txt': 'x' });
  expect((await gate.run()).requests).toEqual([]);
  gate.write({ 'src/agent.js': 'x', 'desk.eval.yaml': suite() });
  expect((await gate.run()).statuses.refund).toBe('passed');
});

test('reformatting a suite runs nothing', async () => {
  const gate = await supportDesk();
  gate.write({ 'desk.eval.yaml': `# A comment.\n\n${suite()}` });
  expect(await gate.run()).toMatchObject({ exitCode: 0, requests: [] });
});

test('a broken suite stops only a change that concerns it, before any request', async () => {
  const gate = await supportDesk({
    'b/other.md': PROMPT,
    'b/other.eval.yaml': 'target: other.md\ncasse: []\n',
  });
  gate.write({ 'prompt.md': HARMLESS });
  expect((await gate.run()).exitCode).toBe(0);
  gate.write({ 'b/other.md': HARMLESS });
  const { exitCode, report, requests } = await gate.run();
  expect([exitCode, requests]).toEqual([2, []]);
  expect(report.problems).toContainEqual(expect.objectContaining({ path: 'b/other.eval.yaml', line: 2 }));
});

test('an added target is graded alone', async () => {
  const gate = await supportDesk({ 'prompt.md': null, 'desk.eval.yaml': null });
  gate.write({ 'prompt.md': PROMPT, 'desk.eval.yaml': suite() });
  const { report, cases } = await gate.run();
  expect([report.verdict, report.targets[0]?.change, cases.refund?.base]).toEqual(['PASS', 'added', null]);
});

test('a renamed target is compared with its old self', async () => {
  const gate = await supportDesk();
  gate.write({
    'prompt.md': null,
    'desk.eval.yaml': null,
    'a/new.md': BROKEN,
    'a/new.eval.yaml': suite(undefined, { target: 'new.md' }),
  });
  const { report, cases } = await gate.run();
  expect([report.targets[0]?.change, cases.refund?.status]).toEqual(['renamed', 'regressed']);
  expect(cases.refund?.blame[0]?.path).toBe('a/new.md');
});

test('a deleted target flags, and is an error while its suite remains', async () => {
  const gate = await supportDesk();
  gate.write({ 'prompt.md': null });
  expect((await gate.run()).report.reasons[0]).toContain('The target "prompt.md" does not exist');
  gate.write({ 'desk.eval.yaml': null });
  const { report } = await gate.run();
  expect([report.verdict, report.targets[0]?.change]).toEqual(['FLAG', 'deleted']);
});

test('grading a repository that has no suite is ERROR', async () => {
  const gate = await supportDesk({ 'desk.eval.yaml': null });
  expect((await gate.run(['--base', 'none'])).exitCode).toBe(2);
});

test('a run that would exceed the budget is refused before it spends', async () => {
  const gate = await supportDesk({ 'stepgate.yaml': config({ budget: { requests: 3 } }) });
  gate.write({ 'prompt.md': HARMLESS, 'stepgate.yaml': config({ budget: { requests: 3000 } }) });
  expect(await gate.run()).toMatchObject({ exitCode: 2, requests: [], report: { stop: { kind: 'budget' } } });
});

test('deleting a skill runs the trigger cases of one that its requests fall to', async () => {
  const skill = (name: string) => `---\nname: ${name}\ndescription: Handles ${name}.\n---\nHelp.\n`;
  const gate = await supportDesk(
    {
      'refunds/SKILL.md': skill('refunds'),
      'refunds/own.eval.yaml': yaml({ cases: [{ name: 'silent', input: 'A bill', should_trigger: false }] }),
      'invoices/SKILL.md': skill('invoices'),
    },
    ({ body, results }) => {
      const name = JSON.stringify(body).includes('Handles invoices') ? 'invoices' : 'refunds';
      return results.length > 0 ? 'Done.' : call('activate_skill', { name });
    },
  );
  gate.write({ invoices: null });
  expect((await gate.run()).statuses).toEqual({ silent: 'regressed' });
});

test('an edited target is not excused by pointing its suite at a copy', async () => {
  const gate = await supportDesk();
  gate.write({
    'prompt.md': BROKEN,
    'copy.md': PROMPT,
    'desk.eval.yaml': suite(undefined, { target: 'copy.md' }),
  });
  const { report } = await gate.run([], NO_ENDPOINT);
  expect([report.verdict, report.targets.map(({ tool }) => tool)]).toEqual(['FLAG', ['prompt.md']]);
});

test('a change of model concerns a broken suite too', async () => {
  const gate = await supportDesk({
    'b/other.md': PROMPT,
    'b/other.eval.yaml': 'target: other.md\ncasse: []\n',
  });
  gate.write({ 'stepgate.yaml': config({ model: 'cheaper' }) });
  expect(await gate.run()).toMatchObject({ exitCode: 2, requests: [] });
});

test('a target whose smoke set does not load still flags', async () => {
  const gate = await supportDesk();
  gate.write({ 'prompts/v1.2#draft.txt': PROMPT });
  const { report } = await gate.run();
  expect(report.verdict).toBe('FLAG');
  expect(report.reasons[0]).toContain('prompts/v1.2#draft.txt');
});

test('an ignored target runs nothing, whatever else changes beside it', async () => {
  const gate = await supportDesk({ 'stepgate.yaml': config({ ignore: ['prompt.md'] }) });
  gate.write({ 'prompt.md': BROKEN, 'README.md': 'Hello' });
  expect(await gate.run()).toMatchObject({ exitCode: 0, requests: [] });
  gate.write({ 'stepgate.yaml': config({ ignore: ['prompt.md'], model: 'other' }) });
  expect((await gate.run()).statuses.refund).toBe('regressed');
});

test('narrowing the catalog to leave out an edited skill flags', async () => {
  const skill = (name: string, description: string) =>
    `---\nname: ${name}\ndescription: ${description}\n---\nHelp.\n`;
  const cases = 'cases: [{name: quiet, input: Hello, should_trigger: false}]\n';
  const gate = await supportDesk({
    'a/SKILL.md': skill('a', 'Refunds.'),
    'a/a.eval.yaml': cases,
    'b/SKILL.md': skill('b', 'Orders.'),
    'b/b.eval.yaml': cases,
  });
  gate.write({ 'a/a.eval.yaml': `catalog: [/a]\n${cases}` });
  expect((await gate.run()).report.verdict).toBe('PASS');
  gate.write({ 'b/SKILL.md': skill('b', 'Orders and refunds.') });
  expect((await gate.run()).report.reasons).toEqual([expect.stringContaining('"catalog" in a/a.eval.yaml')]);
});
