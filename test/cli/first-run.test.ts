import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BROKEN, HARMLESS, supportDesk } from '../gate/support-desk.js';
import { cli, createGate, yaml } from '../support/cli.js';
import { scratchFolder } from '../support/repository.js';

const SUITE = { target: 'a.md', cases: [{ name: 'greets', input: 'Hi', output: { contains: 'Hello' } }] };

test('a folder with no suite does not pass a bad edit above it', async () => {
  const gate = await supportDesk();
  gate.commit({ 'src/deep/code.txt': 'x' });
  gate.write({ 'prompt.md': BROKEN });
  const folder = join(gate.root, 'src/deep');
  expect(await cli(folder, ['run'])).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining('`cd ../..`'),
  });
  expect((await cli(folder, ['validate'])).stdout).toContain('this folder and below');
});

test.each([
  ['above', 'stepgate.yaml', 'bot/promptfooconfig.yaml', 'bot', '`cd ..`'],
  ['below', 'bot/stepgate.yaml', 'promptfooconfig.yaml', '', '`cd bot`'],
])('nor does it pass what a config %s it lists', async (_where, config, cases, folder, way) => {
  const tests = [{ assert: [{ type: 'contains', value: 'please' }] }];
  const gate = await createGate(
    {
      [config]: yaml({ suites: [{ cases }] }),
      'bot/promptfooconfig.yaml': yaml({ prompts: ['file://prompts/a.txt'], providers: ['openai:m'], tests }),
      'bot/prompts/a.txt': 'Say please.',
    },
    ({ input }) => input,
  );
  gate.write({ 'bot/prompts/a.txt': 'No.' });
  const { exitCode, stdout } = await cli(join(gate.root, folder), ['run']);
  expect([exitCode, stdout.replace(/\s+/g, ' ')]).toEqual([2, expect.stringContaining(way)]);
});

test('a folder with no suite passes a change of its own that is to no prompt', async () => {
  const gate = await supportDesk({ 'web/code.js': '1' });
  gate.write({ 'web/code.js': '2' });
  expect((await cli(join(gate.root, 'web'), ['run'])).exitCode).toBe(0);
});

test('a folder with no suite still flags a prompt that was edited there', async () => {
  const gate = await supportDesk();
  gate.write({ 'app/prompts/a.md': 'Greet.' });
  expect((await cli(join(gate.root, 'app'), ['run'])).stdout).toContain('FLAG: app/prompts/a.md');
});

test('a folder with a suite is told of the config above it, unless it has its own', async () => {
  const gate = await supportDesk();
  gate.commit({ 'stepgate.yaml': 'model: m', 'app/a.md': 'Greet.', 'app/a.eval.yaml': yaml(SUITE) });
  gate.write({ 'app/a.md': 'Greet warmly.' });
  const stderr = async () => (await cli(join(gate.root, 'app'), ['run'])).stderr;
  expect(await stderr()).toContain('stepgate.yaml was not read, because this ran in app');
  gate.write({ 'app/stepgate.yaml': 'model: m' });
  expect(await stderr()).toBe('');
});

test('an edit committed to the default branch gets a hint that finds it', async () => {
  const gate = await supportDesk();
  gate.commit({ 'prompt.md': BROKEN });
  expect((await gate.command(['run'])).stderr).toContain('--base HEAD~1');
  expect(await gate.command(['run', '--base', 'HEAD~1'])).toMatchObject({ exitCode: 1, stderr: '' });
});

test('commits that wait to be pushed to the default branch get a hint that leaves them out', async () => {
  const gate = await supportDesk();
  gate.git('update-ref', 'refs/remotes/origin/main', 'HEAD');
  gate.commit({ 'prompt.md': BROKEN });
  gate.write({ 'notes.txt': 'Later.' });
  expect(await gate.command(['run'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/not yet on origin\/main .* --base HEAD /),
  });
  expect(await gate.command(['run', '--base', 'HEAD'])).toMatchObject({ exitCode: 0, stderr: '' });
  gate.git('switch', '-c', 'feature');
  expect(await gate.command(['run'])).toMatchObject({ exitCode: 1, stderr: '' });
});

test('a missing key, a typo and a missing repository are each told once', async () => {
  const gate = await supportDesk();
  gate.write({ 'prompt.md': HARMLESS });
  const { stdout } = await cli(gate.root, ['run']);
  expect(stdout.match(/No API key/g)).toHaveLength(1);
  expect(stdout).not.toMatch(/fork|n\/a/);
  gate.write({ 'stepgate.yaml': 'modle: m' });
  expect((await gate.command(['run'])).stdout.match(/Unknown key/g)).toHaveLength(1);
  expect((await cli(scratchFolder(), ['run'])).stdout).toMatch(/^ERROR: .*not in a git repository.*\n$/);
});

test('an agent that prints only its answer is told what to print', async () => {
  const files = { 'a.md': 'Greet.', 'a.eval.yaml': yaml({ ...SUITE, host: { command: 'echo Hello' } }) };
  const gate = await createGate(files, () => 'unused');
  expect((await gate.run(['--all'])).report.reasons[0]).toContain('Have it print JSON');
});

test('a case that is named by a number shows its request', async () => {
  const suite = { ...SUITE, model: 'm', cases: [{ ...SUITE.cases[0], name: '1' }] };
  const gate = await createGate({ 'a.md': 'Greet.', 'a.eval.yaml': yaml(suite) }, () => 'Go away.');
  expect((await gate.command(['run', '--all'])).stdout).toContain('\n  Input: Hi\n');
});

test('the command that reproduces a failure keeps --model', async () => {
  const gate = await createGate({ 'a.md': 'Greet.', 'a.eval.yaml': yaml(SUITE) }, () => 'Go away.');
  const { stdout } = await gate.command(['run', '--base', 'none', '--model', 'm']);
  const words = /Reproduce: stepgate (.*)/.exec(stdout)?.[1]?.split(' ') ?? [];
  expect((await gate.command(words)).exitCode).toBe(1);
});
