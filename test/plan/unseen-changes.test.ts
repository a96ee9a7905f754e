// Changes that reach the agent by a way that is easy to miss, or that the gate cannot follow.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  CONFIG,
  config,
  GREETING,
  HARMLESS,
  obedient,
  PROMPT,
  SEARCH,
  suite,
  supportDesk,
} from '../gate/support-desk.js';
import { cli, createGate, yaml } from '../support/cli.js';
import { call, type Script } from '../support/model-server.js';
import { createRepository, type Files, git, scratchFolder } from '../support/repository.js';

const skill = (fields: object, body = 'Help.') => `---\n${yaml(fields)}---\n${body}\n`;
const said = ({ report }: { report: { problems: { path: string; message: string }[] } }) =>
  report.problems.map(({ path, message }) => `${path}: ${message}`).join('\n');

test('a new stepgate.yaml is compared with the model that the workflow names', async () => {
  const gate = await supportDesk({ 'stepgate.yaml': null }, (asked) =>
    asked.model === 'worse' ? 'Hello!' : obedient(asked),
  );
  gate.write({ 'stepgate.yaml': config({ model: 'worse' }) });
  expect((await gate.run(['--model', 'good'])).statuses.refund).toBe('regressed');
});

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

describe('another skill on offer', () => {
  const beta = (body: string, description = 'Formats.') => ({
    'beta/SKILL.md': skill({ description }, body),
  });
  const alpha = { 'stepgate.yaml': config(), 'alpha/SKILL.md': skill({ description: 'Helps.' }) };
  const fine = (name: string) => ({ name, input: name, output: { contains: 'fine' } });
  const usesBeta: Script = ({ input, results }) => {
    if (input === 'both' && results.length === 0) return call('activate_skill', { name: 'beta' });
    return results[0]?.includes('Break') ? 'broken' : 'fine';
  };

  test.each([[[]], [['--all']]])('regresses the case that uses it, with the flags %j', async (flags) => {
    const gate = await createGate(
      {
        ...alpha,
        ...beta('Work.'),
        'alpha/a.eval.yaml': yaml({ cases: [fine('both'), fine('alone')] }),
        'beta/b.eval.yaml': yaml({ cases: [fine('own')] }),
      },
      usesBeta,
    );
    gate.write(beta('Break.'));
    const { statuses, cases } = await gate.run(['--no-cache', ...flags]);
    expect(statuses).toEqual({
      both: 'regressed',
      own: 'passed',
      ...(flags.length > 0 && { alone: 'passed' }),
    });
    expect(cases.both?.blame).toMatchObject([{ path: 'beta/SKILL.md' }]);
  });

  test('is not blamed for a request that never triggered the skill', async () => {
    const evals = JSON.stringify({ evals: [{ id: 1, prompt: 'Add 2 and 2', expected_output: 'Says 4.' }] });
    const policy = { 'stepgate.yaml': config({ gate: { already_failing: 'fail' } }) };
    const gate = await createGate(
      { ...alpha, ...beta('Work.'), ...policy, 'alpha/evals/evals.json': evals },
      () => '4',
    );
    gate.write({ 'beta/SKILL.md': '---\nname: beta\ndescription: Bakes bread.\n---\nWork.\n' });
    expect((await gate.run()).cases['1']).toMatchObject({ status: 'already_failing', verdict: 'PASS' });
  });

  test('may not take the requests of an evals.json that has no should_trigger', async () => {
    const evals = JSON.stringify({ evals: [{ id: 1, prompt: 'Help me', expected_output: 'Helps.' }] });
    const gate = await createGate({ ...alpha, ...beta('Work.'), 'alpha/evals/evals.json': evals }, (asked) =>
      asked.results.length > 0 || asked.tools.length === 0
        ? 'Done.'
        : call('activate_skill', { name: asked.system.includes('everything') ? 'beta' : 'alpha' }),
    );
    gate.write({
      'beta/b.eval.yaml': yaml({ cases: [{ name: 'own', input: 'Hi', output: { contains: 'Done' } }] }),
    });
    gate.commit();
    gate.write(beta('Work.', 'Formats tables.'));
    expect((await gate.run()).report.verdict).toBe('PASS');
    gate.write(beta('Work.', 'Does everything.'));
    expect((await gate.run()).statuses['1']).toBe('regressed');
  });
});

describe('the order of keys', () => {
  const schema = (...names: string[]) => ({
    type: 'object',
    properties: Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
  });
  const tools = (parameters: object) => [{ ...SEARCH, parameters }];
  test.each<[string, (order: object) => Files]>([
    ["a tool's schema", (order) => ({ 'desk.eval.yaml': suite(undefined, { tools: tools(order) }) })],
    [
      'a result',
      (order) => ({ 'desk.eval.yaml': suite(undefined, { tools: [{ ...SEARCH, result: order }] }) }),
    ],
    [
      "a model's response format",
      (order) => ({
        'stepgate.yaml': config({ model: { name: 'scripted', params: { response_format: order } } }),
      }),
    ],
    [
      'a one-line entry of the config',
      (order) => ({
        'desk.eval.yaml': yaml({ target: 'prompt.md', cases: [GREETING] }),
        'stepgate.yaml': JSON.stringify({
          ...CONFIG,
          suites: [{ cases: 'desk.eval.yaml', tools: tools(order) }],
        }),
      }),
    ],
  ])('in %s runs the suite', async (_name, filesWith) => {
    const gate = await supportDesk(filesWith(schema('reason', 'query')));
    gate.write(filesWith(schema('query', 'reason')));
    expect((await gate.run()).statuses.greeting).toBe('passed');
  });
});

describe('with no model', () => {
  const BODY = 'Read [the guide](references/guide.md).';
  const help = (fields: object, body = BODY) => ({
    'help/SKILL.md': skill({ description: 'Helps.', ...fields }, body),
  });
  async function flagsOf(before: Files, after: Files) {
    const repository = createRepository({
      ...help({}),
      'help/references/guide.md': 'Be kind.',
      'help/a.eval.yaml': yaml({ cases: [GREETING] }),
      ...before,
    });
    repository.write(after);
    return JSON.parse((await cli(repository.root, ['run', '--json'])).stdout).flags.join('\n');
  }
  const allow = (tools: string) => help({ 'allowed-tools': tools });

  test.each<[string, Files, Files, RegExp]>([
    [
      'a deleted reference',
      {},
      { 'help/references/guide.md': null },
      /still refers to references\/guide\.md/,
    ],
    [
      'a moved reference',
      {},
      { 'help/references/guide.md': null, 'help/guide.md': 'Be kind.' },
      /still refers to references\/guide\.md/,
    ],
    [
      'a deleted import',
      {
        'AGENTS.md': '@rules.md',
        'rules.md': 'Be kind.',
        'a.eval.yaml': suite(undefined, { target: 'AGENTS.md' }),
      },
      { 'rules.md': null },
      /^AGENTS\.md: It still refers to rules\.md/,
    ],
    [
      'a wider grant',
      allow('Read'),
      allow('Read Bash(*)'),
      /^help\/SKILL\.md: The change adds Bash\(\*\) to/,
    ],
    ['a wider rule', allow('Bash(git:*)'), allow('Bash(git:*), Bash(gitk:*)'), /adds Bash\(gitk:\*\) to/],
    [
      'a wider grant with no suite',
      { ...allow('Read'), 'help/a.eval.yaml': null },
      allow('Bash'),
      /adds Bash to/,
    ],
    ['a lifted ban', help({ 'disallowed-tools': ['Bash'] }), help({}), /takes Bash out/],
    ['a new hook', {}, help({ hooks: { Stop: [{ command: 'make' }] } }), /edits "hooks"/],
  ])('%s flags', async (_name, before, after, flag) => {
    expect(await flagsOf(before, after)).toMatch(flag);
  });

  test.each<[string, Files, Files]>([
    ['a reference that goes with its link', {}, { ...help({}, 'Help.'), 'help/references/guide.md': null }],
    ['a narrower grant', allow('Read Bash(git:*)'), allow('Bash(git add:*)')],
    ['a grant in other words', allow('Bash(*) Read'), allow('Read, Bash')],
  ])('%s does not flag', async (_name, before, after) => {
    expect(await flagsOf(before, after)).toBe('');
  });
});

test('a skill with no description is offered by its first paragraph, with a warning', async () => {
  const gate = await supportDesk({ 'help/a.eval.yaml': yaml({ cases: [GREETING] }) });
  gate.write({ 'help/SKILL.md': skill({ name: 'help' }, 'Greets\npeople.\n\nSay hello.') });
  const run = await gate.run();
  expect(run.requests[0]?.system).toContain('<description>Greets people.</description>');
  expect(said(run)).toMatch(/help\/SKILL\.md: The skill has no description/);
});

test('a prompt whose new name changes what is filled in is run', async () => {
  const text = `${PROMPT}Greet \${input:name}.`;
  const gate = await supportDesk({ 'prompt.md': text });
  gate.write({
    'prompt.md': null,
    'a.prompt.md': text,
    'desk.eval.yaml': suite(undefined, { target: 'a.prompt.md' }),
  });
  expect((await gate.run()).statuses.greeting).toBe('passed');
});

describe('a warm cache', () => {
  const alone = (folder: string) => ['--base', 'none', '--cache-dir', folder];

  test('does not answer for an ignored file that has changed since', async () => {
    const gate = await createGate(
      {
        'stepgate.yaml': config({ ignore: ['help/data.md'] }),
        'help/SKILL.md': skill({ description: 'Helps.' }),
        'help/data.md': 'hello',
        'help/a.eval.yaml': yaml({ cases: [GREETING] }),
      },
      ({ results }) => results[0] ?? call('read_file', { path: '/skills/help/data.md' }),
    );
    const flags = alone(scratchFolder());
    expect((await gate.run(flags)).report.verdict).toBe('PASS');
    gate.write({ 'help/data.md': 'broken' });
    expect((await gate.run(flags)).report.verdict).toBe('FAIL');
  });

  test("does not confirm with the baseline's pairs from another head's verify script", async () => {
    const gate = await supportDesk({
      'check.sh': 'true',
      'desk.eval.yaml': suite([{ ...GREETING, verify: 'sh check.sh' }]),
    });
    const cache = ['--cache-dir', scratchFolder()];
    gate.write({ 'check.sh': 'false' });
    await gate.run(cache);
    gate.write({ 'check.sh': 'exit 1' });
    const { report, cases } = await gate.run(cache);
    // Only the baseline's screening trials belong to that side alone.
    expect(Object.values(cases)[0]?.base?.trials).toBeGreaterThan(report.usage.cachedTrials);
  });

  test('does not answer for another value of a variable under env', async () => {
    const gate = await supportDesk({
      'stepgate.yaml': config({ env: ['MODE'] }),
      'desk.eval.yaml': suite([{ ...GREETING, verify: 'test "$MODE" = good' }]),
    });
    const flags = alone(scratchFolder());
    const runWith = async (MODE: string) => gate.run(flags, { env: { MODE } });
    expect((await runWith('good')).report.verdict).toBe('PASS');
    expect((await runWith('good')).requests).toEqual([]);
    expect((await runWith('bad')).report.verdict).toBe('FAIL');
  });
});
