import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BROKEN, config, GREETING, HARMLESS, PROMPT, suite, supportDesk } from '../gate/support-desk.js';

type Gate = Awaited<ReturnType<typeof supportDesk>>;

/** A scripted agent (a test double) that answers with its argument. */
const AGENT = {
  'agent.mjs': 'console.log(JSON.stringify({ output: "hello " + process.argv[2], steps: [] }));',
};
const host = (word: string) => ({ command: `node agent.mjs ${word}` });
const greets = (more = {}) => suite([GREETING], more);
const skill = (name: string, body = 'Do it.') =>
  `---\nname: ${name}\ndescription: About ${name}.\n---\n${body}\n`;

const json = async (gate: Gate, ...args: string[]) =>
  JSON.parse((await gate.command([...args, '--json'])).stdout);
const planned = async (gate: Gate, ...args: string[]) =>
  (await json(gate, 'run', '--dry-run', ...args)).suites.map(({ path }: any) => path);

async function answers(gate: Gate) {
  const cases = (await gate.run(['--base', 'none'])).report.targets.flatMap((target) => target.cases);
  return Object.fromEntries(cases.map((item) => [item.suite, item.trials.head[0]?.trace.turns[0]?.output]));
}

describe('the default host', () => {
  const suites = [{ cases: 'listed.eval.yaml', host: host('entry') }];
  const files = {
    ...AGENT,
    'stepgate.yaml': config({ host: host('default'), suites }),
    'desk.eval.yaml': greets(),
    'listed.eval.yaml': greets(),
    'own.eval.yaml': greets({ host: 'built-in' }),
  };

  test('serves the suites that name none, and an edit to it runs only those', async () => {
    const gate = await supportDesk(files);
    expect(await answers(gate)).toEqual({
      'desk.eval.yaml': 'hello default',
      'listed.eval.yaml': 'hello entry',
      'own.eval.yaml': 'Hello!',
    });
    gate.write({ 'stepgate.yaml': config({ host: host('other'), suites }) });
    expect(await planned(gate)).toEqual(['desk.eval.yaml']);
  });

  test('gives way to the agent that a Timbal file names, and serves one that names none', async () => {
    const turns = [{ input: 'Hello', output: { content: { validators: { contains: 'hello' } } } }];
    const gate = await supportDesk({
      'stepgate.yaml': config({ host: { timbal: 'a.py::agent' }, suites: [{ cases: 'eval_*.yaml' }] }),
      'a.py': 'agent = 1\n',
      'b.py': 'agent = 2\n',
      'eval_bare.yaml': JSON.stringify([{ name: 'one', turns }]),
      'eval_own.yaml': JSON.stringify([{ name: 'one', runnable: 'b.py::agent', turns }]),
    });
    const { suites, problems } = await json(gate, 'validate');
    expect(problems.filter(({ severity }: any) => severity === 'error')).toEqual([]);
    expect(suites.map(({ target }: any) => target)).toEqual(['prompt.md', 'a.py', 'b.py']);
  });

  test('keeps its setup to itself, and runs no smoke set', async () => {
    const gate = await supportDesk({
      'stepgate.yaml': config({ host: { command: 'exit 1', setup: 'exit 1' } }),
      'desk.eval.yaml': greets({ host: 'built-in' }),
    });
    gate.write({ 'prompt.md': HARMLESS, 'skills/a/SKILL.md': skill('a') });
    const { report, statuses } = await gate.run();
    expect([report.verdict, statuses.greeting]).toEqual(['FLAG', 'passed']);
  });

  test.each([['claude'], [{}]])('%j is one error, at its line', async (bad) => {
    const gate = await supportDesk({ 'stepgate.yaml': config({ host: bad }), 'b.eval.yaml': greets() });
    expect((await json(gate, 'validate')).problems).toMatchObject([
      { severity: 'error', path: 'stepgate.yaml', line: 3 },
    ]);
  });
});

describe('globs under suites', () => {
  test('merge key by key: a path first, and then the later glob', async () => {
    const suites = [
      { cases: 'cases/[c].yaml', host: host('path') },
      { cases: 'cases/*.yaml', host: host('early'), target: 'prompt.md' },
      { cases: 'cases/{b,c}*', host: host('late') },
    ];
    const bare = greets({ target: undefined });
    const gate = await supportDesk({
      ...AGENT,
      'stepgate.yaml': config({ suites }),
      'desk.eval.yaml': greets(),
      ...Object.fromEntries(['a', 'b', 'c', '[c]'].map((name) => [`cases/${name}.yaml`, bare])),
    });
    expect(await answers(gate)).toMatchObject({
      'cases/a.yaml': 'hello early',
      'cases/b.yaml': 'hello late',
      'cases/c.yaml': 'hello late',
      'cases/[c].yaml': 'hello path',
    });
  });

  test('warn once of a glob or a mark that fits nothing', async () => {
    const suites = [
      { cases: 'nowhere/*.csv' },
      { cases: '*.eval.yaml', known_failing: { refund: 'x', gone: 'x' } },
    ];
    const gate = await supportDesk({ 'stepgate.yaml': config({ suites }), 'b.eval.yaml': greets() });
    expect((await json(gate, 'validate')).problems).toMatchObject([
      { severity: 'warning', line: 4, message: expect.stringContaining('matches no file') },
      { severity: 'warning', message: expect.stringContaining('"gone"') },
    ]);
    gate.write({ 'prompt.md': BROKEN });
    expect((await gate.run()).statuses.refund).toBe('known_failing');
  });

  const TABLES = {
    'stepgate.yaml': config({ suites: [{ cases: 'cases/*.csv', target: 'prompt.md' }], host: 'built-in' }),
    'desk.eval.yaml': greets(),
    'cases/a.csv': 'name,input,contains\none,Hello,goodbye\n',
    'cases/b.csv': 'name,input,contains\none,Hello,hello\n',
  };

  test('accept marks the case of one file, which keeps what the glob gives it', async () => {
    const gate = await supportDesk(TABLES);
    expect((await gate.command(['accept', '--all', '--known-failing', 'why'])).exitCode).toBe(0);
    expect(readFileSync(join(gate.root, 'stepgate.yaml'), 'utf8')).toContain('cases: cases/a.csv');
    const cases = (await gate.run(['--case', 'one', '--all'])).report.targets.flatMap(
      (target) => target.cases,
    );
    expect(cases.map(({ status }) => status).sort()).toEqual(['known_failing', 'passed']);
  });

  test("compare runs one of a glob's files", async () => {
    const gate = await supportDesk({ ...TABLES, 'other.md': HARMLESS });
    const report = await json(gate, 'compare', 'prompt.md', 'other.md', '--suite', 'cases/b.csv');
    expect([report.verdict, report.targets[0].cases.length]).toEqual(['PASS', 1]);
  });
});

describe('exclude', () => {
  const files = {
    'stepgate.yaml': config({ exclude: ['vend*'] }),
    'vendor/prompt.md': PROMPT,
    'vendor/desk.eval.yaml': suite(),
    'vendor/broken.eval.yaml': 'cases: [',
    'vendor/skills/a/SKILL.md': skill('a'),
    'theirs.eval.yaml': suite(undefined, { target: 'vendor/prompt.md' }),
  };

  test('leaves suites and targets out of every command', async () => {
    const gate = await supportDesk(files);
    gate.write({ 'vendor/prompt.md': BROKEN, 'vendor/skills/a/SKILL.md': skill('a', 'Do not.') });
    expect(await gate.run()).toMatchObject({ report: { verdict: 'PASS', targets: [] }, requests: [] });
    expect(await planned(gate, '--all')).toEqual(['desk.eval.yaml']);
    expect(await json(gate, 'validate')).toMatchObject({
      suites: [{ path: 'desk.eval.yaml' }],
      problems: [],
    });
    expect((await json(gate, 'coverage', '--dry-run')).targets).toMatchObject([{ tool: 'prompt.md' }]);
    expect((await gate.command(['init'])).stdout).not.toContain('vendor');
    expect((await gate.run(['vendor'])).report.reasons[0]).toContain('"exclude"');
  });

  test('a change cannot exclude what it breaks', async () => {
    const gate = await supportDesk();
    gate.write({ 'prompt.md': BROKEN, 'stepgate.yaml': config({ exclude: ['prompt.md', '*.eval.yaml'] }) });
    const { report } = await gate.run();
    expect([report.verdict, report.flags]).toEqual(['FAIL', [expect.stringContaining('exclude from []')]]);
  });

  test('a suite that is moved under it runs one last time', async () => {
    const gate = await supportDesk(files);
    gate.git('mv', 'desk.eval.yaml', 'vendor/moved.eval.yaml');
    gate.write({ 'prompt.md': BROKEN });
    const { report, statuses } = await gate.run();
    expect([report.verdict, statuses.refund]).toEqual(['FLAG', 'expectation_changed']);
  });

  test('says so when it leaves nothing', async () => {
    const gate = await supportDesk({ 'stepgate.yaml': config({ exclude: '**' }) });
    expect((await gate.run(['--all'])).report.reasons[0]).toContain('"exclude" leaves out every suite');
  });
});
