import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BROKEN, config, HARMLESS, supportDesk } from '../gate/support-desk.js';
import { cli } from '../support/cli.js';
import { scratchFolder } from '../support/repository.js';

test('run prints a readable result, writes --out, and leaves the repository as it was', async () => {
  const gate = await supportDesk();
  gate.write({ 'prompt.md': BROKEN });
  const state = () => [
    gate.git('status', '--short'),
    gate.git('for-each-ref'),
    gate.git('ls-files', '--stage'),
  ];
  const before = state();
  const { exitCode, stdout, stderr } = await gate.command(['run', '--out', 'out']);
  expect([exitCode, stderr]).toEqual([1, '']);
  expect(stdout).toMatch(/- search_kb[\s\S]*FAIL/);
  expect(readdirSync(join(gate.root, 'out'))).toEqual(expect.arrayContaining(['report.json', 'comment.md']));
  expect(state()).toEqual(before);
});

test('run compares two named revisions', async () => {
  const gate = await supportDesk();
  const base = gate.git('rev-parse', 'HEAD');
  const head = gate.commit({ 'prompt.md': BROKEN });
  gate.write({ 'prompt.md': HARMLESS });
  expect((await gate.run(['--base', 'HEAD~1', '--head', 'HEAD'])).report).toMatchObject({
    verdict: 'FAIL',
    base,
    head,
  });
});

test('progress goes to a terminal, and never into --json', async () => {
  const gate = await supportDesk();
  gate.write({ 'prompt.md': HARMLESS });
  const { stderr, report } = await gate.run([], { isTTY: true });
  expect([report.verdict, stderr]).toEqual(['PASS', expect.stringContaining('Screening: 0 of 2 cases')]);
});

test('outside a repository, --json still prints an ERROR report', async () => {
  const { exitCode, stdout } = await cli(scratchFolder(), ['run', '--json']);
  expect([exitCode, JSON.parse(stdout).reasons[0]]).toEqual([
    2,
    expect.stringContaining('not in a git repository'),
  ]);
});

test.each([[['run', '--concurrency', '0']], [['run', '--bsae', 'main']], [['rnu']], [[]]])(
  '%j exits 2',
  async (args) => {
    const { exitCode, stdout, stderr } = await cli(scratchFolder(), args);
    expect([exitCode, stdout, stderr.length > 0]).toEqual([2, '', true]);
  },
);

test("--version is the package's", async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await cli(scratchFolder(), ['--version'])).toMatchObject({ exitCode: 0, stdout: `${version}\n` });
});

test('validate lists every suite and every problem, and calls no model', async () => {
  const gate = await supportDesk();
  const valid = await gate.command(['validate', '--json']);
  expect([valid.exitCode, JSON.parse(valid.stdout)]).toEqual([
    0,
    { suites: [{ path: 'desk.eval.yaml', target: 'prompt.md', cases: 2 }], problems: [] },
  ]);
  gate.write({
    'prompt.md': null,
    'b.eval.yaml': 'target: b.md\ncases:\n  - {name: a, input: Hi, ouptut: Hi}\n',
  });
  const { exitCode, stdout } = await gate.command(['validate']);
  expect([exitCode, gate.model.requests]).toEqual([2, []]);
  expect(stdout).toMatch(/b\.eval\.yaml:3: .*ouptut.*output/);
  expect(stdout).toContain('The target "prompt.md" does not exist');
});

test('--dry-run names its baseline', async () => {
  const gate = await supportDesk();
  const sha = gate.git('rev-parse', 'HEAD').slice(0, 7);
  const firstLine = async (...args: string[]) =>
    (await gate.command(['run', '--dry-run', ...args])).stdout.split('\n')[0];
  expect(await firstLine()).toBe(`The baseline is ${sha} (the merge base with the default branch).`);
  expect(await firstLine('--base', 'main')).toBe(`The baseline is ${sha} (main).`);
  expect(await firstLine('--base', 'none')).toContain('There is no baseline');
});

test.each([
  ['edits', {}],
  ['adds', { 'stepgate.yaml': null }],
])(
  '--dry-run says that "exclude" waits for the merge where the change %s the config',
  async (_how, before) => {
    const gate = await supportDesk();
    gate.write(before);
    gate.git('commit', '--all', '--allow-empty', '-m', 'Before');
    const preview = async () => (await gate.command(['run', '--dry-run'])).stdout;
    gate.write({ 'prompt.md': HARMLESS, 'stepgate.yaml': config() });
    expect(await preview()).not.toContain('merged');
    gate.write({ 'stepgate.yaml': config({ exclude: ['prompt.md'] }) });
    expect(await preview()).toMatch(
      /The edit to "exclude" takes effect only once it is merged.*\n.* would run/,
    );
  },
);

test('--dry-run says what would run and why, calls no model, and estimates the real run', async () => {
  const gate = await supportDesk();
  expect((await gate.command(['run', '--dry-run'])).stdout).toContain('Nothing would run');
  gate.write({ 'prompt.md': HARMLESS });
  const { exitCode, stdout } = await gate.command(['run', '--dry-run']);
  expect([exitCode, gate.model.requests]).toEqual([0, []]);
  expect(stdout).toContain('desk.eval.yaml would run, because the target or its tools changed.');
  expect(stdout).toContain('2 cases: refund and greeting');

  const { estimate } = JSON.parse((await gate.command(['run', '--dry-run', '--json'])).stdout);
  const { usage } = (await gate.run()).report;
  // It allows for a stray miss, which this agent never has.
  expect([estimate.trials, estimate.requests]).toEqual([usage.trials + 1, usage.requests + 1]);
  expect(estimate.tokens).toBe(estimate.inputTokens + estimate.outputTokens);
});
