import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, yaml } from '../support/cli.js';
import { createRepository, type Files } from '../support/repository.js';

const PROMPT = 'Greet {{who}}.\nUser: Where is my order 7?\n';
const promptfoo = (more = {}) => ({
  'prompts/short.md': PROMPT,
  'prompts/long.md': `${PROMPT}Say please.\n`,
  'promptfooconfig.yaml': yaml({
    prompts: ['file://prompts/short.md', 'file://prompts/long.md'],
    providers: ['openai:small'],
    tests: [{ vars: { who: 'Ann' }, assert: [{ type: 'contains', value: 'Ann' }] }],
    ...more,
  }),
});

async function initIn(files: Files, args: string[] = []) {
  const { root, git } = createRepository(files);
  const { stdout, stderr } = await cli(root, ['init', ...args]);
  expect(stderr).toBe('');
  const written = () => git('ls-files', '--others').split('\n');
  return { root, stdout, written, text: (path: string) => readFileSync(join(root, path), 'utf8') };
}

const SET_UP = ['.github/workflows/stepgate.yml', 'stepgate.yaml'];

test('names the config that it lists and its model, and asks for neither a case nor a model', async () => {
  const { root, stdout, text, written } = await initIn(promptfoo());
  expect(stdout).toMatch(/stepgate\.yaml +lists promptfooconfig\.yaml\n/);
  expect(stdout).toContain('promptfooconfig.yaml runs on small, which it names itself.');
  expect(stdout + text('stepgate.yaml')).not.toMatch(/Add a case|A model is needed/);
  expect(written()).toEqual(SET_UP);

  const again = (await cli(root, ['init'])).stdout;
  expect(again.match(/promptfooconfig\.yaml +exists/g)).toHaveLength(1);
  expect(written()).toEqual(SET_UP);
});

test('says that --model is not for that config', async () => {
  const { stdout } = await initIn(promptfoo(), ['--model', 'big']);
  expect(stdout).toMatch(/model big for suites that name none.*runs on small/s);
});

test('asks for the key of its provider', async () => {
  const { stdout, text } = await initIn(promptfoo({ providers: ['anthropic:messages:small'] }));
  const printed = stdout + text('.github/workflows/stepgate.yml');
  expect([...new Set(printed.match(/\w+_API_KEY/g))]).toEqual(['ANTHROPIC_API_KEY']);
});

test("asks for the key of an assertion's grader too", async () => {
  const tests = [{ assert: [{ type: 'similar', value: 'Hello' }] }];
  const { text } = await initIn(promptfoo({ providers: ['anthropic:messages:small'], tests }));
  expect(text('.github/workflows/stepgate.yml')).toContain('OPENAI_API_KEY');
});

test('writes no starter for a prompt that a variable holds', async () => {
  const inVariable = {
    prompts: ['{{system}} {{who}}', 'file://prompts/short.md'],
    defaultTest: { vars: { system: 'file://prompts/long.md' } },
  };
  expect((await initIn(promptfoo(inVariable))).written()).toEqual(SET_UP);
});

test('still asks for a model for the starter of another prompt', async () => {
  const { stdout } = await initIn({ ...promptfoo(), 'prompts/other.md': 'User: Where is my order 7?\n' });
  expect(stdout).toMatch(/lists promptfooconfig\.yaml; no model yet.*A model is needed/s);
});

test('does not claim to list a config of which one target cannot run', async () => {
  const { root, stdout } = await initIn(promptfoo({ providers: ['openai:small', 'ollama:a'] }));
  expect(stdout).toContain('promptfooconfig.yaml cannot run as it is, so its entry is commented out.');
  expect(stdout).not.toMatch(/lists promptfooconfig|complete what/);
  expect((await cli(root, ['validate'])).exitCode).toBe(0);
});

test('gives the entry to add to a stepgate.yaml that exists', async () => {
  const { stdout } = await initIn({ ...promptfoo(), 'stepgate.yaml': 'control: false\n' });
  expect(stdout).toContain('  - cases: /promptfooconfig.yaml');
  expect(stdout).not.toMatch(/Add a case|A model is needed/);
});

test('--input writes a suite beside a prompt that the config tests', async () => {
  const files = {
    ...promptfoo({ prompts: ['file://prompts/short.md'] }),
    'prompts/short.md': 'Greet them.\n',
    'stepgate.yaml': 'model: big\nsuites: [{cases: promptfooconfig.yaml}]\n',
  };
  const { root, written } = await initIn(files, ['--target', 'prompts/short.md', '--input', 'Hello there']);
  expect(written()).toEqual(['prompts/short.eval.yaml']);
  expect((await cli(root, ['validate'])).exitCode).toBe(0);
});

test('--input says where a case for an inline prompt goes', async () => {
  const listed = { 'stepgate.yaml': 'suites: [{cases: promptfooconfig.yaml}]\n' };
  const { root } = createRepository({ ...promptfoo({ prompts: ['Greet {{who}}.'] }), ...listed });
  expect(await cli(root, ['init', '--target', 'promptfooconfig.yaml', '--input', 'Hello'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('Add the case there'),
  });
});
