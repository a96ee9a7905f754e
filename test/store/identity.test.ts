import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ALONE, agentGate } from '../hosts/process/agents.js';
import { createGate, yaml } from '../support/cli.js';
import { scratchFolder } from '../support/repository.js';

const suite = (item: object) =>
  yaml({ target: 'p.md', cases: [{ name: 'a', input: 'Hi', output: 'ok', ...item }] });
const FILES = {
  'stepgate.yaml': 'model: scripted\ncontrol: false',
  'p.md': 'Be kind.',
  'p.eval.yaml': suite({}),
};

test.each([
  ['nothing that matters', { 'p.eval.yaml': suite({ tags: ['x'] }) }, []],
  ['a check', { 'p.eval.yaml': suite({ output: { contains: 'ok' } }) }, ['gradeKey']],
  ['the input', { 'p.eval.yaml': suite({ input: 'Hello' }) }, ['runKey', 'gradeKey']],
  ['the target', { 'p.md': 'Be brief.' }, ['runKey', 'gradeKey']],
  ['the model', { 'stepgate.yaml': 'model: other\ncontrol: false' }, ['runKey', 'gradeKey']],
  ['the name', { 'p.eval.yaml': suite({ name: 'b' }) }, ['caseId']],
])('an edit to %s changes only its own keys', async (_name, edit, changed) => {
  const gate = await createGate(FILES, () => 'ok');
  async function record() {
    const folder = scratchFolder();
    await gate.run([...ALONE, '--record', folder]);
    return JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]!), 'utf8'));
  }
  const before = await record();
  gate.write(edit);
  const after = await record();
  expect(after.version).toBe(2);
  expect(['caseId', 'runKey', 'gradeKey'].filter((key) => before[key] !== after[key])).toEqual(changed);
});

test('a recording inside the repository is not taken for an edit to blame', async () => {
  const gate = await agentGate("say(fs.readFileSync('prompt.md', 'utf8').includes('Refuse') ? 'no' : 'ok')");
  gate.write({ 'prompt.md': 'Be ok.\nRefuse.\n' });
  const recorded = await gate.run(['--record', 'trials']);
  const replayed = await gate.run(['--replay', 'trials']);
  expect(recorded.cases.one?.blame).toMatchObject([{ headText: 'Refuse.' }]);
  expect(replayed.cases.one?.blame).toEqual(recorded.cases.one?.blame);
});
