// Which of another skill's cases a changed skill reaches. The agent is a scripted test double.
import { expect, test } from 'vitest';
import { config } from '../gate/support-desk.js';
import { agent, BODY, SUITE, skill, skillShelf } from '../plan/skill-shelf.js';
import { call, type Script } from '../support/model-server.js';
import { scratchFolder } from '../support/repository.js';

const MAIL = 'skills/mail/SKILL.md';
const NOTES = Array.from({ length: 40 }, (_, index) => `Use notes ${index}`);

const script: Script = (asked) => {
  if (asked.results.join().includes('poison')) return 'No.';
  const needsMail = asked.input === 'Tell my boss' && asked.results.length === 0;
  return needsMail ? call('activate_skill', { name: 'mail' }) : agent(asked);
};

function shelf(inputs: string[], budget = {}) {
  const cases = inputs.map((input, index) => ({ name: `c${index}`, input, output: { contains: 'Done' } }));
  return skillShelf(cases, { 'stepgate.yaml': config({ budget }) }, script);
}

test('small cases are all probed, whatever they ask', async () => {
  const gate = await shelf([...NOTES, 'Tell my boss']);
  gate.write({ [MAIL]: skill('mail', 'poison\n') });
  expect((await gate.run(['--no-cache'])).statuses).toEqual({ mails: 'regressed', c40: 'regressed' });
});

test('under a small budget the likeliest are probed, and the rest of a suite that uses the skill is a flag', async () => {
  const gate = await shelf([...NOTES, 'Use mail'], { requests: 70 });
  gate.write({ [MAIL]: skill('mail', 'Write more.\n') });
  const { report, statuses } = await gate.run(['--no-cache']);
  expect([report.verdict, statuses]).toEqual(['FLAG', { mails: 'passed', c40: 'passed' }]);
  expect(report.flags).toEqual([
    expect.stringMatching(/notes.eval.yaml uses mail, and the budget left \d+ cases/),
  ]);
});

test('a note counts the cases that were not probed, and the cache spares it', async () => {
  const gate = await shelf(NOTES, { requests: 200 });
  gate.write({ [MAIL]: skill('mail', 'Write more.\n') });
  const cold = await gate.run(['--no-cache']);
  expect([cold.report.verdict, cold.report.notes.join()]).toEqual([
    'PASS',
    expect.stringMatching(/3\d cases went unchecked/),
  ]);

  const cache = ['--cache-dir', scratchFolder()];
  await gate.run(['--base', 'none', '--head', 'main', ...cache]);
  const warm = await gate.run(cache);
  expect(warm.report.notes.join()).not.toContain('unchecked');
  expect(warm.requests.map(({ input }) => input)).toEqual(['Use mail', 'Use mail']);
});

test("a neighbour's task runs on the baseline only once it has stopped triggering", async () => {
  const evals = ['Use notes', 'Use notes today'].map((prompt, id) => ({ id, prompt, assertions: ['Done.'] }));
  const files = { [SUITE]: null, 'skills/notes/evals/evals.json': JSON.stringify({ evals }) };
  const gate = await skillShelf([], files, (asked) =>
    asked.system.includes('today') && asked.input.includes('today') ? 'Done.' : agent(asked),
  );
  gate.write({ [MAIL]: skill('mail', BODY, { description: 'Handles all of today.' }) });
  const { cases } = await gate.run(['--no-cache']);
  expect([cases[0]?.status, cases[0]?.base, cases[1]?.status]).toEqual(['passed', null, 'regressed']);
});

test("a neighbour that does no better than its control is not the change's doing", async () => {
  const cases = [{ name: 'idle', input: 'Use notes', should_trigger: true, output: { contains: 'Done' } }];
  const gate = await skillShelf(cases, { 'stepgate.yaml': config({ control: true }) }, agent);
  gate.write({ [MAIL]: skill('mail', BODY, { description: 'Handles all of the post.' }) });
  const notes = async (...args: string[]) =>
    (await gate.run(args)).report.targets.find(({ tool }) => tool.includes('notes'));
  expect(await notes()).toMatchObject({ flags: [], cases: [{ status: 'passed' }] });
  expect((await notes('--all'))?.flags).toEqual([expect.stringContaining('no better than its control')]);
});

test("a misspelt case is found again under its skill's name", async () => {
  const { report } = await (await shelf(['Use notes'])).run(['--case', 'ntoes/c0']);
  expect(report.reasons[0]).toContain('Did you mean "notes/c0"?');
});

test('a skill that is no longer activated is said to be so first', async () => {
  const cases = [{ name: 'writes', input: 'Use notes', output: { contains: 'Done' } }];
  const gate = await skillShelf(cases, {}, (asked) =>
    asked.system.includes('sheets') ? 'No.' : agent(asked),
  );
  gate.write({ 'skills/notes/SKILL.md': skill('notes', BODY, { description: 'Fixes sheets.' }) });
  expect((await gate.run()).cases.writes?.explanations[0]).toContain("'notes' is no longer activated");
});
