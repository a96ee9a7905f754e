import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { examplesOf } from '../../docs/pages.js';
import { GITHUB_TOKEN, startGitHubServer } from '../../support/github-server.js';
import { startModelServer } from '../../support/model-server.js';
import { createRepository, scratchFolder, writeFiles } from '../../support/repository.js';
import { ACTION } from '../../support/runner.js';
import { BREAKING, DESK, searchWhenTold } from '../support-desk.js';
import { EVERY_FEATURE, everyFeatureScript, PRIVATE } from './every-feature.js';
import { execute } from './execute.js';
import { openPullRequest } from './pull-request.js';

const COPIES = process.env.STEPGATE_COPIES;
if (!COPIES) throw new Error('Run scripts/check-packaging.sh, which installs the copies to check.');

const TSCONFIG = {
  compilerOptions: { strict: true, module: 'nodenext', target: 'es2022', types: [], skipLibCheck: false },
};

const CONSUMER = `import { diffSteps, exitCodeOf, gate, matchSteps, matchValue, renderComment, validate } from 'stepgate';
const report = await gate({ cwd: CWD });
// @ts-expect-error The types are real, not any.
report.targets[0]?.cases[0]?.status === 'regresed';
console.log(JSON.stringify({
  exitCode: exitCodeOf(report),
  comment: await renderComment(report),
  suites: (await validate({ cwd: CWD })).suites.length,
  steps: (await matchSteps([{ tool: 'a' }], { contains: ['b'] })).passed,
  value: (await matchValue('30 days', { regex: '^30' })).passed,
  diff: await diffSteps([{ tool: 'a' }], []),
}));
`;

describe.each(['from-pack', 'from-git'])('installed %s', (name) => {
  const project = join(COPIES, name);
  const stepgate = join(project, 'node_modules/.bin/stepgate');

  test('it brings no other package, and its schemas resolve', async () => {
    expect(readdirSync(join(project, 'node_modules')).filter((item) => item[0] !== '.')).toEqual([
      'stepgate',
    ]);
    const title = await execute(['node', '-p', 'require("stepgate/schemas/suite.json").title'], project);
    expect(title.log).toBe('stepgate suite\n');
  });

  test('the demo runs', async () => {
    const { exitCode, log } = await execute([stepgate, 'demo'], scratchFolder());
    expect(exitCode, log).toBe(0);
    expect(log).toMatch(/PASS[\s\S]*FAIL/);
  });

  test('run works with every kind of suite, and scrubs what it writes', async () => {
    const { root } = createRepository(EVERY_FEATURE);
    const model = await startModelServer(everyFeatureScript);
    const out = scratchFolder();
    const { stdout, log } = await execute([stepgate, 'run', '--all', '--json', '--out', out], root, {
      OPENAI_BASE_URL: model.url,
    });
    const report = JSON.parse(stdout || 'null');
    expect(report?.verdict, report?.reasons.join('\n') ?? log).toBe('PASS');
    const names = report.targets.flatMap(({ cases }: any) => cases.map((item: any) => item.name));
    expect(names.sort()).toEqual(['command', 'csv', 'knowledge', 'mcp', 'python', 'typescript']);
    const written = readdirSync(out).map((file) => readFileSync(join(out, file), 'utf8'));
    expect(written.join()).toContain('when you call');
    for (const value of PRIVATE) expect([log, ...written].join()).not.toContain(value);
  });

  test('the other commands work', async () => {
    const repository = createRepository(DESK);
    repository.commit(BREAKING);
    const model = await startModelServer(searchWhenTold);
    const shard = scratchFolder();
    const commands: [string[], number, RegExp][] = [
      [['validate'], 0, /1 suite/],
      [['run', '--all', '--dry-run'], 0, /support/],
      [['compare', 'HEAD~1', 'HEAD'], 1, /search_kb/],
      [['run', '--base', 'HEAD~1', '--shard', '1/1', '--out', shard], 1, /search_kb/],
      [['merge', shard], 1, /search_kb/],
      [['calibrate', '--check'], 2, /calibrat/],
      [['init'], 0, /workflows/],
    ];
    for (const [args, exitCode, printed] of commands) {
      const result = await execute([stepgate, ...args], repository.root, { OPENAI_BASE_URL: model.url });
      expect(result, args.join(' ')).toMatchObject({ exitCode, log: expect.stringMatching(printed) });
      expect(result.log).not.toContain('unexpected');
    }
  });

  test('importing the library prints nothing and adds no global or listener', async () => {
    const script = `const state = () => [...Reflect.ownKeys(globalThis), ...process.eventNames()].map(String).join();
      const before = state();
      await import('stepgate');
      if (state() !== before) throw new Error(state());`;
    const result = await execute(['node', '--input-type=module', '--eval', script], project);
    expect(result).toMatchObject({ exitCode: 0, log: '' });
  });

  test("the library and its page's examples compile in a strict project, and it finds a regression", async () => {
    const repository = createRepository(DESK);
    repository.write(BREAKING);
    const model = await startModelServer(searchWhenTold);
    const examples = examplesOf('docs/library.md', 'ts');
    expect(examples).not.toEqual([]);
    writeFiles(project, {
      'tsconfig.json': JSON.stringify(TSCONFIG),
      'consumer.ts': CONSUMER.replaceAll('CWD', JSON.stringify(repository.root)),
      ...Object.fromEntries(examples.map(({ text }, index) => [`example-${index}.ts`, text])),
    });
    const compiled = await execute(['node', resolve('node_modules/typescript/bin/tsc')], project);
    expect(compiled).toMatchObject({ exitCode: 0, log: '' });
    const { exitCode, stdout, log } = await execute(['node', 'consumer.js'], project, {
      OPENAI_BASE_URL: model.url,
    });
    expect(exitCode, log).toBe(0);
    expect(JSON.parse(stdout)).toEqual({
      exitCode: 1,
      comment: expect.stringContaining('search_kb'),
      suites: 1,
      steps: false,
      value: true,
      diff: [{ op: 'removed', tool: 'a' }],
    });
  });
});

test('the action runs from a bare copy', async () => {
  const bare = join(COPIES, 'bare');
  expect(existsSync(join(bare, 'node_modules'))).toBe(false);
  const [github, model] = [await startGitHubServer(), await startModelServer(searchWhenTold)];
  const { workspace, variables } = openPullRequest(github, DESK, BREAKING);
  const { exitCode, log } = await execute(['node', join(bare, ACTION.runs.main)], workspace, {
    ...variables,
    GITHUB_WORKSPACE: workspace,
    RUNNER_TEMP: scratchFolder(),
    'INPUT_GITHUB-TOKEN': GITHUB_TOKEN,
    'INPUT_BASE-URL': model.url,
  });
  expect(exitCode, log).toBe(1);
  expect(github.comments, log).toMatchObject([{ body: expect.stringContaining('search_kb') }]);
  expect(github.checkRuns).toMatchObject([{ conclusion: 'failure' }]);
});

test('every part of the bundle loads, also those that no command above needs', async () => {
  const bundle = scratchFolder();
  cpSync(join(COPIES, 'bare/dist/bundle'), bundle, { recursive: true });
  const chunks = readdirSync(bundle).flatMap((file) => /^(\d+)\.index\.js$/.exec(file)?.[1] ?? []);
  // Only code inside the bundle can reach its loader. `debug` tries for supports-color, and goes without.
  // undici names node:sqlite for a cache that we never make.
  const loadAll = `
    const load = __nccwpck_require__;
    await Promise.all([${chunks}].map(load.e));
    const ids = Object.keys(load.m).filter((id) => !['eval("require")("supports-color")', '("node:sqlite")'].some((text) => String(load.m[id]).includes(text)));
    for (const id of ids) await load(id);
    console.log(ids.length);`;
  appendFileSync(join(bundle, 'index.js'), loadAll);
  const { exitCode, stdout, log } = await execute(['node', 'index.js'], bundle);
  expect(exitCode, log).toBe(0);
  expect(chunks).not.toEqual([]);
  expect(Number(stdout)).toBeGreaterThan(chunks.length);
});
