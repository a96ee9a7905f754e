// Each row is one way in which a suite can reach a file.
import { expect, test } from 'vitest';
import { config, GREETING, supportDesk } from '../gate/support-desk.js';
import { yaml } from '../support/cli.js';
import type { Files } from '../support/repository.js';

const suite = (settings: object, more: object = {}) =>
  yaml({ target: '/prompt.md', ...settings, cases: [{ ...GREETING, ...more }] });
const skill = (body: string) => `---\nname: help\ndescription: Helps.\n---\n${body}\n`;
const evals = (more: object = {}) =>
  JSON.stringify({ evals: [{ id: 1, prompt: 'Hi', expected_output: 'Greets.', ...more }] });
const OWN = 'exams/own.eval.yaml';
const EVALS = 'help/evals/evals.json';
const withSkill = (body: string, more?: object): Files => ({
  'help/SKILL.md': skill(body),
  [EVALS]: evals(more),
});

const ROUTES: [name: string, affected: string, files: Files][] = [
  ['a target', OWN, { [OWN]: suite({ target: '../lib/deep/note.md' }) }],
  [
    'a UTF-16 suite',
    OWN,
    { [OWN]: Buffer.from(`\ufeff${suite({ target: '/lib/deep/note.md' })}`, 'utf16le') },
  ],
  [
    'a mock file',
    OWN,
    { [OWN]: suite({ tools: [{ name: 'a', description: 'A.', result: { file: '/lib/deep/note.md' } }] }) },
  ],
  [
    "a tools file's mock file",
    OWN,
    {
      [OWN]: suite({ tools: 'kit.yaml' }),
      'exams/kit.yaml': yaml([{ name: 'a', description: 'A.', result: { file: '/lib/deep/note.md' } }]),
    },
  ],
  ['a glob', OWN, { [OWN]: suite({ depends_on: ['/**/n*e.m?'] }) }],
  ['knowledge', OWN, { [OWN]: suite({ knowledge: '/lib' }) }],
  ["a folder of a case's files", OWN, { [OWN]: suite({}, { files: ['/lib'] }) }],
  [
    'the folder that the suite is in',
    'lib/own.eval.yaml',
    { 'lib/own.eval.yaml': suite({}, { files: ['.'] }) },
  ],
  ['a command', OWN, { [OWN]: suite({ host: { command: 'cat lib/deep/note.md' } }) }],
  ['a symlink', OWN, { [OWN]: suite({ target: '/alias.md' }), 'alias.md': { symlink: 'lib/deep/note.md' } }],
  ['a symlinked folder', OWN, { [OWN]: suite({}, { files: ['/other'] }), other: { symlink: 'lib' } }],
  [
    'imports',
    OWN,
    { [OWN]: suite({ target: '/CLAUDE.md' }), 'CLAUDE.md': '@a.md', 'a.md': '@lib/deep/note.md' },
  ],
  [
    'a declared type',
    OWN,
    { [OWN]: suite({ target: '/a.md', type: 'instructions' }), 'a.md': '@lib/deep/note.md' },
  ],
  ["a skill's link", EVALS, withSkill('See [the note](../lib/deep/note.md).')],
  ["a skill's link from the root", EVALS, withSkill('[note]: lib/deep/note.md')],
  [
    "a skill's symlinked folder",
    EVALS,
    { ...withSkill('Read on.'), 'help/refs': { symlink: '../lib/deep' } },
  ],
  ["a skill's wrapper", EVALS, { ...withSkill('Help.'), 'commands/help.md': 'Use @lib/deep/note.md' }],
  ["a skill's input folder", EVALS, withSkill('Help.', { files: ['lib'] })],
  [
    'a table beside its prompt',
    'lib/deep/note.eval.csv',
    { 'lib/deep/note.eval.csv': 'input,contains\nHi,hello\n' },
  ],
  [
    'a listed suite',
    'rows.csv',
    {
      'rows.csv': 'input,contains\nHi,hello\n',
      'stepgate.yaml': config({ suites: [{ cases: 'rows.csv', target: 'lib/deep/note.md' }] }),
    },
  ],
];

test.each(ROUTES)(
  'a file that is reached through %s runs its suite, and no other',
  async (_name, affected, files) => {
    const gate = await supportDesk({ 'lib/deep/note.md': 'Old.\n', ...files });
    gate.write({ 'lib/deep/note.md': 'New.\n' });
    const { report } = await gate.run([], { env: { OPENAI_BASE_URL: undefined } });
    const suites = report.targets.flatMap(({ cases }) => cases.map((item) => item.suite));
    expect([...new Set(suites)], report.reasons[0]).toEqual([affected]);
  },
);

test('a change that nothing refers to passes, whatever else is broken', async () => {
  const gate = await supportDesk({
    ...withSkill('Never edit README.md.'),
    'other/broken.eval.yaml': 'casse: [',
  });
  gate.write({ 'README.md': 'Hello', 'src/app.ts': '' });
  expect(await gate.run()).toMatchObject({
    exitCode: 0,
    requests: [],
    report: { targets: [], problems: [] },
  });
});

test.each([
  ['names', 'taget: lib/note.md\ncasse: [', 'lib/note.md'],
  ['may cover with a glob', 'depends_on: "**/*.py"\ncasse: [', 'lib/tool.py'],
  ['may reach through a command', 'target: {render: node gen.js}\ncasse: [', 'lib/text.js'],
  ['may be the suite of', 'casse: [', 'prompts/other.md'],
])('a change to a file that a broken suite %s is ERROR', async (_name, broken, path) => {
  const gate = await supportDesk({ 'broken.eval.yaml': broken, [path]: 'Old.\n' });
  gate.write({ [path]: 'New.\n' });
  expect((await gate.run()).report).toMatchObject({
    verdict: 'ERROR',
    problems: expect.arrayContaining([expect.objectContaining({ path: 'broken.eval.yaml' })]),
  });
});
