import { expect, it } from 'vitest';
import { config, GREETING, REFUND, suite, supportDesk } from '../gate/support-desk.js';
import { yaml } from '../support/cli.js';
import { call } from '../support/model-server.js';
import { type Files, scratchFolder } from '../support/repository.js';
import { agent, BODY, FIRES, NOTES, SILENT, STYLE, SUITE, skill, skillShelf, WRITES } from './skill-shelf.js';

const CASES = [WRITES, FIRES, SILENT];
const ALL = ['writes', 'fires', 'silent'];

it('sends nothing after the activation, in this turn or a later one', async () => {
  const turns = [{ input: 'Use notes now' }, { input: 'Go on' }];
  const gate = await skillShelf([{ name: 'fires', turns, should_trigger: true }]);
  const { cases, requests } = await gate.run(['--all', '--case', 'fires']);
  expect(new Set(requests.map(({ input, results }) => input + results))).toEqual(new Set(['Use notes now']));
  expect(cases.fires).toMatchObject({ status: 'passed', scores: { triggering: 5, efficiency: null } });
  expect(cases.fires?.trials.head[0]?.trace).toMatchObject({ skills: ['notes'], stoppedAtTrigger: true });
});

it.each<[string, Files, string[]]>([
  ['body', { [NOTES]: skill('notes', 'Write more.') }, ['writes']],
  ['reference', { [STYLE]: 'Be bold.' }, ['writes']],
  ['description', { [NOTES]: skill('notes', BODY, { description: 'Notes.' }) }, ALL],
  ['hidden flag', { [NOTES]: skill('notes', BODY, { 'disable-model-invocation': true }) }, ALL],
  ['wrapper', { 'commands/notes.md': 'Take notes.' }, ALL],
  ['model', { 'stepgate.yaml': config({ model: 'other' }) }, ALL],
  ['tools', { [SUITE]: yaml({ tools: [{ name: 'a', description: 'A.' }], cases: CASES }) }, ALL],
  ['dependency', { 'lib.js': '2', [STYLE]: 'Be bold.' }, ALL],
  ['body and catalog', { [NOTES]: skill('notes', 'Write more.'), 'skills/x/SKILL.md': skill('x') }, ALL],
])("plans for an edit to a skill's %s", async (_name, edit, expected) => {
  const gate = await skillShelf([], {
    [SUITE]: yaml({ depends_on: ['/lib.js'], cases: CASES }),
    'lib.js': '1',
  });
  gate.write(edit);
  const { suites } = JSON.parse((await gate.command(['run', '--dry-run', '--json'])).stdout);
  expect(suites.find(({ path }: { path: string }) => path === SUITE).cases).toEqual(expected);
});

it('does not grade a stopped trial by a check that is added later', async () => {
  const gate = await skillShelf([FIRES]);
  const cache = ['--cache-dir', scratchFolder()];
  await gate.run(['--all', ...cache]);
  gate.write({ [SUITE]: yaml({ cases: [{ ...FIRES, output: WRITES.output }] }) });
  expect((await gate.run(cache)).statuses).toEqual({ fires: 'passed' });
});

it('does not call a skill less efficient for staying silent where it fired', async () => {
  const gate = await skillShelf([SILENT], {}, ({ system, results }) => {
    if (system.includes('Handles notes')) return call('activate_skill', { name: 'notes' });
    return results.length < 4 ? call('list_files') : 'Hello.';
  });
  gate.write({ [NOTES]: skill('notes', BODY, { description: 'Only notes.' }) });
  const { cases } = await gate.run(['--case', 'silent']);
  expect(cases.silent).toMatchObject({ verdict: 'PASS', flags: [], scores: { efficiency: null } });
});

it("leaves a smoke set's silent case out for an edit to the body", async () => {
  const gate = await skillShelf([], { [SUITE]: null }, agent);
  gate.write({ [NOTES]: skill('notes', 'Write more.') });
  const { report, cases } = await gate.run();
  expect(Object.keys(cases)).toEqual(['smoke-1', 'smoke-2']);
  expect(report.targets[0]?.smokeSuite?.text).toContain('smoke-3');
});

it('runs only the cases that changed, and asks no lift of them', async () => {
  const gate = await supportDesk({ 'stepgate.yaml': config({ control: true }) });
  gate.write({ 'desk.eval.yaml': suite([REFUND, { ...GREETING, input: 'Hello there' }]) });
  const { report, statuses } = await gate.run();
  expect(statuses).toEqual({ greeting: 'passed' });
  expect(report.targets[0]).toMatchObject({ flags: [], lift: null });
});

it('still asks for lift when only the trigger cases are left out', async () => {
  const gate = await skillShelf(CASES, { 'stepgate.yaml': config({ control: true }) });
  gate.write({ [NOTES]: skill('notes', 'Write more.') });
  expect((await gate.run()).report.targets[0]?.flags).toEqual([expect.stringContaining('its control')]);
});
