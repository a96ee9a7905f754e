// What the gate cannot follow is said, so that silence means that all was looked at.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GREETING, HARMLESS, SEARCH, suite, supportDesk } from '../gate/support-desk.js';
import { cli, yaml } from '../support/cli.js';
import { createRepository, type Files, git } from '../support/repository.js';

const skill = (fields: object, body = 'Help.') => `---\n${yaml(fields)}---\n${body}\n`;
const said = ({ report }: { report: { problems: { path: string; message: string }[] } }) =>
  report.problems.map(({ path, message }) => `${path}: ${message}`).join('\n');

describe('a submodule', () => {
  async function bumped(files: Files) {
    const gate = await supportDesk(files);
    const pin = (digit: string) => {
      gate.git('update-index', '--add', '--cacheinfo', `160000,${digit.repeat(40)},vendor/lib`);
      gate.git('commit', '--message', 'Pin the submodule');
    };
    pin('1');
    pin('2');
    return (await gate.run(['--base', 'HEAD~', '--head', 'HEAD'])).report;
  }
  const about = (target: string, more = {}) => ({ 'desk.eval.yaml': suite(undefined, { target, ...more }) });

  test.each<[string, Files]>([
    ['the target', about('vendor/lib/prompt.md')],
    ['an import', { ...about('AGENTS.md'), 'AGENTS.md': '@vendor/lib/rules.md' }],
    ['a dependency', about('prompt.md', { depends_on: 'vendor/lib' })],
    ['part of a glob', about('prompt.md', { depends_on: 'vendor/**/*.py' })],
    ['the end of a symlink', { ...about('alias.md'), 'alias.md': { symlink: 'vendor/lib/prompt.md' } }],
    ["a skill's resources", { ...about('vendor'), 'vendor/SKILL.md': skill({ description: 'Helps.' }) }],
  ])('that holds %s flags when it is bumped', async (_name, files) => {
    const { verdict, flags } = await bumped(files);
    expect([verdict, flags]).toEqual(['FLAG', [expect.stringContaining('submodule vendor/lib')]]);
  });

  test('that no suite uses passes quietly', async () => {
    expect(await bumped({})).toMatchObject({ verdict: 'PASS', problems: [] });
  });

  test('flags when it is moved in the working tree alone', async () => {
    const gate = await supportDesk(about('prompt.md', { depends_on: 'lib' }));
    gate.git('clone', '--quiet', createRepository({ 'a.py': '1' }).root, 'lib');
    gate.commit();
    expect((await gate.run()).report.verdict).toBe('PASS');
    git(join(gate.root, 'lib'), 'commit', '--allow-empty', '--message', 'Move on');
    expect((await gate.run()).report.flags).toEqual([expect.stringContaining('submodule lib')]);
  });
});

describe('a Git LFS pointer', () => {
  const pointer = (digit: string) =>
    `version https://git-lfs.github.com/spec/v1\noid sha256:${digit.repeat(64)}\nsize 12\n`;
  test.each<[string, object, Files]>([
    ['the target', { target: 'big.md' }, {}],
    ['a result', { tools: [{ ...SEARCH, result: { file: 'big.md' } }] }, {}],
    ['an import', { target: 'AGENTS.md' }, { 'AGENTS.md': '@big.md' }],
  ])('as %s is an error, and is not sent', async (_name, settings, files) => {
    const gate = await supportDesk({
      ...files,
      'desk.eval.yaml': suite(undefined, settings),
      'big.md': pointer('a'),
    });
    gate.write({ 'big.md': pointer('b') });
    const run = await gate.run();
    expect([run.report.verdict, run.requests]).toEqual(['ERROR', []]);
    expect(said(run)).toMatch(/big\.md.*Git LFS pointer/);
  });
});

describe('depends_on', () => {
  test('that matches nothing is said by a run and by validate', async () => {
    const gate = await supportDesk({
      'evals/a.eval.yaml': suite(undefined, { target: '/prompt.md', depends_on: ['src/**', '/src/**'] }),
      'src/a.py': '1',
    });
    const warning = /evals\/a\.eval\.yaml: "depends_on" comes to "\/evals\/src\/\*\*", which matches no file/;
    expect((await gate.command(['validate'])).stdout).toMatch(warning);
    gate.write({ 'README.md': 'Hello' });
    expect(said(await gate.run())).toMatch(warning);
  });

  test.each([
    "readFileSync('data/policy.txt')",
    "readFileSync(join(root, 'data', 'policy.txt'))",
    'open(f"{root}/data/policy.txt")',
  ])('is said to be stale when it leaves out a changed file that the code names: %s', async (code) => {
    const host = { command: 'node agent.js' };
    const gate = await supportDesk({
      'a.eval.yaml': yaml({ target: 'prompt.md', host, depends_on: ['src/*.js'], cases: [GREETING] }),
      'agent.js': 'import "./src/rules.js"',
      'src/rules.js': code,
    });
    gate.write({ 'data/cy.txt': '1', 'web/rules.js': '2' });
    expect(said(await gate.run())).toBe('');
    gate.write({ 'data/policy.txt': 'Refund all.' });
    expect(said(await gate.run())).toMatch(/^a\.eval\.yaml: .*seems to use data\/policy\.txt\. /);
  });

  test('is asked for, once, when code changes beside a command that lists none', async () => {
    const own = yaml({ target: 'prompt.md', host: { command: 'node agent.js' }, cases: [GREETING] });
    const gate = await supportDesk({
      'a.eval.yaml': own,
      'b.eval.yaml': own,
      'agent.js': 'import "./lib.js"',
    });
    gate.write({ 'README.md': 'Hello', 'docs/guide.md': 'Hello' });
    expect(said(await gate.run())).toBe('');
    gate.write({ 'lib.js': '2' });
    expect(said(await gate.run())).toMatch(
      /^a\.eval\.yaml: .*no "depends_on".*uses lib\.js\..*b\.eval\.yaml\.$/,
    );
  });
});

describe("a target's only suite", () => {
  test.each<[string, Files]>([
    ['deleted', {}],
    ['misnamed', { 'desk.evals.yaml': suite() }],
  ])('flags when it is %s', async (_name, files) => {
    const gate = await supportDesk();
    gate.write({ 'desk.eval.yaml': null, ...files });
    const { verdict, flags } = (await gate.run()).report;
    expect([verdict, flags]).toEqual(['FLAG', [expect.stringContaining('leaves prompt.md with no suite')]]);
  });

  test('may be renamed', async () => {
    const gate = await supportDesk();
    gate.write({ 'desk.eval.yaml': null, 'other.eval.yaml': suite() });
    expect((await gate.run()).report.verdict).toBe('PASS');
  });
});

describe('a gate that sees no suite', () => {
  test.each<[string, Files, RegExp]>([
    ['misnamed', { 'desk.evals.yaml': suite() }, /desk\.evals\.yaml: This is not read as a suite/],
    [
      'ignored',
      { '.gitignore': '*.eval.yaml', 'made.eval.yaml': suite() },
      /no suite in this repo.*git ignores/,
    ],
  ])('says so when it is %s', async (_name, files, warning) => {
    const gate = await supportDesk({ 'desk.eval.yaml': null, ...files });
    gate.write({ 'prompt.md': HARMLESS });
    expect(said(await gate.run())).toMatch(warning);
  });

  test('names the suites outside its folder', async () => {
    const gate = await supportDesk({ 'app/a.txt': '1' });
    gate.write({ 'prompt.md': HARMLESS, 'app/a.txt': '2' });
    const { stdout } = await cli(join(gate.root, 'app'), ['run']);
    expect(stdout.replace(/\s+/g, ' ')).toMatch(/no suite in app.*desk\.eval\.yaml.*working-directory/);
  });
});

test.each([{ max_steps: 'many' }, { cases: 'none' }])(
  'a suite with the error %j stops a change to what its target imports, and no other',
  async (fault) => {
    const gate = await supportDesk({
      'evals/a.eval.yaml': yaml({ target: '/AGENTS.md', cases: [GREETING], ...fault }),
      'AGENTS.md': '@notes/rules.md',
      'notes/rules.md': 'Be kind.',
    });
    gate.write({ 'notes/other.md': 'Be rude.' });
    expect((await gate.run()).report.verdict).toBe('PASS');
    gate.write({ 'notes/rules.md': 'Be rude.' });
    expect((await gate.run()).report.verdict).toBe('ERROR');
  },
);
