import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { cli, createGate } from '../support/cli.js';
import { scratchFolder, writeFiles } from '../support/repository.js';
import { caseWith, desk } from './desk.js';

const CONFIG = 'model: scripted\ncontrol: false\n';
const CSV = { 'prompt.eval.csv': 'id,input,contains\n7,Help me.,Made 0\n' };

/** The head makes a call, so its answer changes. */
const table = (files = {}) => desk({ ...CSV, ...files }, [], ['search']);

test('a case of our own format takes the mark itself, and then only flags', async () => {
  const lines = 'steps: {not_contains: refund} # never\ndescription: |\n  Two\n  lines';
  const gate = await desk({ 'a.eval.yaml': `${caseWith(lines)}\n# end\n` }, [], ['refund']);
  expect((await gate.accept('--known-failing', 'See #12: soon')).exitCode).toBe(0);
  expect(gate.text()).toBe(`${caseWith(`${lines}\nknown_failing: "See #12: soon"`)}\n# end\n`);
  const { report, statuses } = await gate.run();
  expect([report.verdict, statuses.a]).toEqual(['FLAG', 'known_failing']);
});

test('a case that fails on both sides is marked too, and a critical one is not', async () => {
  const critical = '  - {name: b, input: Help., critical: true, steps: {contains: search}}\n';
  const gate = await desk(
    { 'a.eval.yaml': caseWith('steps: {contains: read}') + critical },
    ['search'],
    ['lookup'],
  );
  expect((await gate.accept('--known-failing', 'why')).exitCode).toBe(1);
  expect(gate.text()).toBe(caseWith('steps: {contains: read}\nknown_failing: why') + critical);
});

test.each([['\t'], ['    ']])('evals.json keeps its indentation of %j', async (indent) => {
  const skill = (rule: string) => `---\nname: pdf\ndescription: Reads PDFs.\n---\n${rule}\n`;
  const item = { id: 7, prompt: 'Read it.', assertions: [{ type: 'contains_phrase', phrase: 'page' }] };
  const evals = (more = {}) => JSON.stringify({ evals: [{ ...item, ...more }] }, null, indent);
  const gate = await createGate(
    { 'stepgate.yaml': CONFIG, 'pdf/SKILL.md': skill('Cite the page.'), 'pdf/evals/evals.json': evals() },
    ({ tools, results }) =>
      results.length > 0
        ? String(/Cite the \w+/.exec(results.join()))
        : { calls: [{ name: tools[0]!.name, input: { name: 'pdf', skill: 'pdf' } }] },
  );
  gate.write({ 'pdf/SKILL.md': skill('Cite the line.') });
  expect((await gate.command(['accept'])).stdout).toContain('--known-failing WHY');
  await gate.command(['accept', '--known-failing', 'a "why"']);
  expect(readFileSync(join(gate.root, 'pdf/evals/evals.json'), 'utf8')).toBe(
    evals({ known_failing: 'a "why"' }),
  );
  expect((await gate.run()).statuses).toEqual({ 7: 'known_failing' });
});

const ENTRY = '  - cases: prompt.eval.csv\n    known_failing:\n      "7": why\n';

test.each([
  ['', `suites:\n${ENTRY}`],
  ['suites:\n  # - cases: x\n', `suites:\n${ENTRY}  # - cases: x\n`],
  ['suites: []\n', 'suites: [{cases: prompt.eval.csv, known_failing: {"7": why}}]\n'],
  ['suites:\n  - cases: prompt.eval.csv\n', `suites:\n${ENTRY}`],
  [
    'suites:\n- {cases: /prompt.eval.csv, known_failing: {8: old}}\n',
    'suites:\n- {cases: /prompt.eval.csv, known_failing: {8: old, "7": why}}\n',
  ],
])('a table is marked in a config that ends in %j', async (before, after) => {
  const gate = await table({ 'stepgate.yaml': CONFIG + before });
  const { exitCode, stdout } = await gate.accept('--known-failing', 'why');
  expect([exitCode, gate.text('stepgate.yaml')], stdout).toEqual([0, CONFIG + after]);
  const { report, cases } = await gate.run();
  expect([report.verdict, cases[7]]).toMatchObject([
    'FLAG',
    { status: 'known_failing', examChange: 'marked_known_failing' },
  ]);
});

test('stepgate.yaml is created where there is none', async () => {
  const gate = await table({ 'stepgate.yaml': null });
  const { stdout } = await gate.accept('--known-failing', 'why', '--model', 'm');
  expect([stdout, gate.text('stepgate.yaml')]).toEqual([
    expect.stringContaining('--- /dev/null'),
    `suites:\n${ENTRY}`,
  ]);
  const { report, statuses } = await gate.run('--model', 'm');
  expect([report.verdict, statuses[7]]).toEqual(['FLAG', 'known_failing']);
});

test('a case that others merge is marked in the config', async () => {
  const suite =
    'target: prompt.md\ncases:\n  - &a {name: a, input: Help., output: Made 0 calls.}\n  - {<<: *a, name: b, input: Hello, output: Hello!}\n';
  const gate = await desk({ 'a.eval.yaml': suite }, [], ['search']);
  await gate.accept('--known-failing', 'why');
  expect([gate.text(), gate.text('stepgate.yaml')]).toEqual([
    suite,
    expect.stringContaining('      a: why\n'),
  ]);
});

test('a config that is a symlink out of the repository is not written through', async () => {
  const outside = scratchFolder();
  writeFiles(outside, { 'config.yaml': CONFIG });
  const gate = await table({ 'stepgate.yaml': { symlink: join(outside, 'config.yaml') } });
  const { exitCode, stdout } = await gate.accept('--known-failing', 'why', '--model', 'm');
  expect([exitCode, gate.text('stepgate.yaml')]).toEqual([1, CONFIG]);
  expect(stdout).toContain('symlink that leaves the repository');
});

test('a gate in a subfolder marks several cases there, under names that the report scrubs', async () => {
  const mail = 'dana.whitfield@fastmail.com';
  const files = {
    'app/p.md': 'Say yes.',
    'app/p.eval.csv': `input,contains\nWrite to ${mail},yes\nAgree: now,yes\n`,
  };
  const gate = await createGate(files, ({ system }) => (system.includes('yes') ? 'yes' : 'no'));
  gate.write({ 'app/p.md': 'Say no.' });
  const inApp = (...args: string[]) =>
    cli(join(gate.root, 'app'), [...args, '--model', 'm'], { env: { OPENAI_BASE_URL: gate.model.url } });
  const { exitCode, stdout } = await inApp('accept', '--known-failing', 'why');
  expect([exitCode, stdout.includes(mail)]).toEqual([0, false]);
  expect(parse(readFileSync(join(gate.root, 'app/stepgate.yaml'), 'utf8'))).toEqual({
    suites: [{ cases: 'p.eval.csv', known_failing: { [`Write to ${mail}`]: 'why', 'Agree: now': 'why' } }],
  });
  expect(JSON.parse((await inApp('run', '--json')).stdout).verdict).toBe('FLAG');
});
