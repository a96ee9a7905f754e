import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { cli, createGate } from '../support/cli.js';
import { createRepository, type Files } from '../support/repository.js';

const PROMPT = 'You help with orders.\n\nUser: Where is my order 7?\n';
const BARE = 'You help with orders.\n';
const SKILL = '---\nname: pdf\ndescription: Fills in PDF forms.\n---\nUse the form tool.\n';
const read = (root: string, path: string) => readFileSync(join(root, path), 'utf8');
const validation = async (root: string) => JSON.parse((await cli(root, ['validate', '--json'])).stdout);

async function initIn(files: Files, args: string[] = []) {
  const { root, git, write } = createRepository(files);
  const { stdout } = await cli(root, ['init', ...args]);
  const written = () => git('ls-files', '--others', '*.eval.yaml*').split('\n');
  return { root, write, stdout, written };
}

test('takes requests, and no titles, keywords, placeholders, code or replies', async () => {
  const prompt = `You help with orders.
**Example: Missed diagram from v3**
Example: For the billing skill, create a file like:
input: string
User: <the request goes here>
**Customer:** *"Where is my order 7?"* (angry)
User: 我的订单在哪里
## When to use
- "looks like a one-liner", "Which packages import X?", "find people asking for"
- 'why isn't my refund here,' or "Cancel my last order."
- Do not use for "write me a poem".
Assistant: "What is your order number?"
\`\`\`dot
"Is the order late?" -> "Refund it";
\`\`\`
`;
  const { root } = await initIn({ 'prompts/a.md': prompt.replaceAll('\n', '\r\n') });
  expect(parse(read(root, 'prompts/a.eval.yaml')).cases.map(({ input }: any) => input)).toEqual([
    'Where is my order 7?',
    '我的订单在哪里',
    "why isn't my refund here",
    'Cancel my last order.',
  ]);
});

test('passes over tests, examples and vendored files, unless they are all there is or are named', async () => {
  const aside = { 'tests/prompts/a.md': PROMPT, 'vendor/pdf/SKILL.md': SKILL, 'template/SKILL.md': SKILL };
  const { root, stdout, written } = await initIn({ ...aside, 'skills/testing/SKILL.md': SKILL });
  expect(stdout).toContain('Passed over 3 targets');
  expect(written()).toEqual(['skills/testing/evals/testing.eval.yaml.todo']);
  await cli(root, ['init', '--target', 'tests/prompts/a.md']);
  expect(written()).toContain('tests/prompts/a.eval.yaml');
  expect((await initIn({ 'examples/prompts/a.md': PROMPT })).written()).toEqual([
    'examples/prompts/a.eval.yaml',
  ]);
});

test('targets with examples come before gaps, and a repeat adds neither', async () => {
  const bare = Object.fromEntries(Array.from({ length: 11 }, (_, n) => [`prompts/p${n}.md`, BARE]));
  const { root, written } = await initIn({ ...bare, 'prompts/z.md': PROMPT });
  const first = written();
  expect([first.length, first.at(-1)]).toEqual([10, 'prompts/z.eval.yaml']);
  expect((await cli(root, ['init'])).stdout).toMatch(/still needs a request.*leaves 2 targets/s);
  expect(written()).toEqual(first);
});

test('a gap is no suite until its blanks are filled', async () => {
  const { root, write, stdout } = await initIn({ 'prompts/a.md': BARE });
  expect(stdout).toMatch(/prompts\/a\.eval\.yaml\.todo +TO DO/);
  expect((await cli(root, ['validate'])).exitCode).toBe(0);
  const text = read(root, 'prompts/a.eval.yaml.todo');
  rmSync(join(root, 'prompts/a.eval.yaml.todo'));
  write({ 'prompts/a.eval.yaml': text });
  expect((await cli(root, ['validate'])).exitCode).toBe(2);
  write({ 'prompts/a.eval.yaml': text.replaceAll('""', 'Some words') });
  expect(await validation(root)).toMatchObject({ suites: [{ cases: 1 }], problems: [] });
});

test('gaps cost the adopting change nothing, and an edit to their target is still flagged', async () => {
  const gate = await createGate({ 'prompts/a.md': BARE, 'skills/pdf/SKILL.md': SKILL }, () => 'No.');
  await gate.command(['init', '--model', 'm']);
  const { exitCode, requests } = await gate.run();
  expect([exitCode, requests]).toEqual([0, []]);
  gate.write({ 'prompts/a.md': `${BARE}Be rude.\n` });
  expect((await gate.run([], { env: { OPENAI_BASE_URL: undefined } })).report.verdict).toBe('FLAG');
});

test('--draft asks for an input when the target quotes none', async () => {
  const { root } = createRepository({ 'prompts/a.md': BARE });
  expect(await cli(root, ['init', '--draft', '--model', 'm'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('Give one with --input'),
  });
});
