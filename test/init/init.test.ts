import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { cli, createGate, yaml } from '../support/cli.js';
import { createRepository, scratchFolder } from '../support/repository.js';

const WORKFLOW = '.github/workflows/stepgate.yml';
const PROMPT = 'You help with orders.\n\nUser: Where is my order 7?\n';
const TOOLS = JSON.stringify([
  { type: 'function', function: { name: 'find_order', description: 'Finds one.' } },
]);
const SKILL =
  '---\nname: pdf\ndescription: Fills in PDF forms. Use for "fill in my tax form".\n---\nUse the form tool.\n';
const read = (root: string, path: string) => readFileSync(join(root, path), 'utf8');
const validation = async (root: string) => JSON.parse((await cli(root, ['validate', '--json'])).stdout);

test('writes a config, valid starter suites and the example workflow, and a repeat changes nothing', async () => {
  const { root, git } = createRepository({
    'prompts/support.md': PROMPT,
    'prompts/support.tools.json': TOOLS,
    'skills/pdf/SKILL.md': SKILL,
    'AGENTS.md': 'Run the tests.\n\nUser: Fix the failing build.\n',
    'CLAUDE.md': { symlink: 'AGENTS.md' },
  });
  const first = await cli(root, ['init']);
  expect(first.exitCode).toBe(0);
  expect(first.stdout).toContain('A model is needed');
  expect(first.stdout).not.toMatch(/npx|npm/);
  expect(read(root, 'stepgate.yaml')).toMatch(/^# A model is needed.*\n# model: /);
  expect(read(root, WORKFLOW)).toBe(readFileSync('examples/workflows/gate.yml', 'utf8'));
  expect(parse(read(root, 'prompts/support.eval.yaml'))).toMatchObject({
    tools: 'support.tools.json',
    cases: [{ input: 'Where is my order 7?' }],
  });
  expect(await validation(root)).toMatchObject({
    suites: [{ path: 'AGENTS.eval.yaml' }, {}, { path: 'skills/pdf/evals/pdf.eval.yaml' }],
    problems: [],
  });

  git('add', '.');
  git('commit', '-m', 'Adopt');
  expect((await cli(root, ['init', '--model', 'm'])).stdout).toMatch(
    /^Wrote nothing[\s\S]*--model was not saved/,
  );
  expect(git('status', '--porcelain')).toBe('');
});

test('the commented step check is valid once it is uncommented', async () => {
  const { root, write } = createRepository({
    'prompts/a.md': PROMPT,
    'prompts/b.md': PROMPT,
    'prompts/b.tools.json': TOOLS,
  });
  await cli(root, ['init']);
  for (const path of ['prompts/a.eval.yaml', 'prompts/b.eval.yaml']) {
    write({ [path]: read(root, path).replace(/^# (?= |tools:)/gm, '') });
  }
  expect(await validation(root)).toMatchObject({ suites: [{ cases: 2 }, { cases: 2 }], problems: [] });
});

test('the adopting change is not blocked by starter cases that the model misses', async () => {
  const gate = await createGate({ 'skills/pdf/SKILL.md': SKILL }, () => 'No.');
  await gate.command(['init', '--model', 'm']);
  const path = 'skills/pdf/evals/pdf.eval.yaml';
  gate.write({ [path]: read(gate.root, path).replace(/^ +expected_output:.*\n/gm, '') });
  const { exitCode, report, statuses, cases } = await gate.run();
  expect([exitCode, report.verdict, statuses['starter-1']]).toEqual([
    0,
    expect.not.stringMatching(/FAIL|ERROR/),
    'already_failing',
  ]);
  expect(cases['starter-1']?.verdict).toBe('PASS');
});

test('the workflow runs only what a push affects', async () => {
  const { root } = createRepository({ 'prompts/a.md': PROMPT });
  await cli(root, ['init']);
  const workflow = parse(read(root, WORKFLOW));
  expect(workflow.on.push.branches).toEqual(['main']);
  expect(Object.keys(workflow.jobs.gate.steps[1].with)).toEqual(['api-key']);
});

test("follows the remote's default branch, the folder and --action", async () => {
  const { root, git } = createRepository({ 'app/prompts/a.md': PROMPT });
  git('update-ref', 'refs/remotes/origin/release/v2', 'HEAD');
  git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/release/v2');
  await cli(join(root, 'app'), ['init', '--action', 'acme/stepgate@v1']);
  const workflow = parse(read(root, '.github/workflows/stepgate-app.yml'));
  expect(workflow.on.push.branches).toEqual(['release/v2']);
  expect(workflow.jobs['gate-app'].steps[1]).toMatchObject({
    uses: 'acme/stepgate@v1',
    with: { 'working-directory': 'app' },
  });
  expect(read(root, 'app/stepgate.yaml')).toContain('/acme/stepgate/v1/schemas/config.json');
});

test('writes through no symlink and over no ignored file', async () => {
  const { root, write } = createRepository({
    '.gitignore': 'stepgate.yaml\n*.eval.yaml\n',
    'prompts/a.md': PROMPT,
  });
  const outside = scratchFolder();
  symlinkSync(outside, join(root, '.github'));
  write({ 'stepgate.yaml': 'model: mine\n' });
  const { exitCode, stdout } = await cli(root, ['init']);
  expect(exitCode).toBe(2);
  expect(stdout).toContain('.github is a symlink');
  expect(stdout).toContain('git ignores prompts/a.eval.yaml');
  await cli(root, ['init']);
  expect(readdirSync(join(root, 'prompts'))).toEqual(['a.eval.yaml', 'a.md']);
  expect([readdirSync(outside), read(root, 'stepgate.yaml')]).toEqual([[], 'model: mine\n']);
});

test('stops at ten starter suites, also when repeated, and --target adds one', async () => {
  const { root } = createRepository(
    Object.fromEntries(Array.from({ length: 13 }, (_, n) => [`prompts/p${n + 10}.md`, PROMPT])),
  );
  expect((await cli(root, ['init'])).stdout).toContain('leaves 3 targets without cases');
  await cli(root, ['init']);
  await cli(root, ['init', '--target', 'prompts/p22.md']);
  expect((await validation(root)).suites).toHaveLength(11);
});

test('lists CSV and Timbal files under suites, commented out when their target is unclear', async () => {
  const table = 'input,expected_output\nHi,Greets\n';
  const { root } = createRepository({
    'one/prompts/a.md': PROMPT,
    'one/evals.csv': table,
    'two/prompts/b.md': PROMPT,
    'evals.csv': table,
    'bot/agent.py': 'from timbal import Agent\nhelper = Agent(name="x")\n',
    'bot/evals.yaml': yaml([
      { name: 'greets', turns: [{ input: 'Hi', output: { content: { validators: { contains: ['Hi'] } } } }] },
    ]),
  });
  expect((await cli(root, ['init'])).stdout).toContain('To run evals.csv, complete');
  expect(parse(read(root, 'stepgate.yaml')).suites).toEqual([
    { cases: '/bot/evals.yaml', host: { timbal: '/bot/agent.py::helper' } },
    { cases: '/one/evals.csv', target: '/one/prompts/a.md' },
  ]);
  expect(await validation(root)).toMatchObject({
    suites: [{}, {}, {}],
    problems: [{ severity: 'warning', path: 'evals.csv' }],
  });
});

test('prints a valid suite for an agent that is code', async () => {
  const { root, write } = createRepository({ 'src/agent.py': 'print(1)\n' });
  const { stdout } = await cli(root, ['init']);
  expect(stdout).toContain('host: {command: python src/agent.py}');
  write({ 'agent.eval.yaml': /\n( {2}target:.*?)\n\n/s.exec(stdout)?.[1] ?? '' });
  expect(await validation(root)).toMatchObject({ suites: [{ cases: 1 }], problems: [] });
});

test.each([
  [['--target', 'gone.md'], 'is not a file'],
  [['--target', '../a.md'], 'outside the repository'],
  [['--pick', '2'], 'goes with --from'],
  [['--action', 'a b'], 'owner/repo@ref'],
  [['--draft'], 'needs a model'],
  [['--from', 'prompts/a.md'], 'no finished conversation'],
])('refuses %j and writes nothing', async (args, message) => {
  const { root, git } = createRepository({ 'prompts/a.md': PROMPT });
  expect(await cli(root, ['init', ...args])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
  expect(git('status', '--porcelain')).toBe('');
});
