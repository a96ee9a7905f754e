import { describe, expect, test } from 'vitest';
import { GREETING, suite, supportDesk } from '../gate/support-desk.js';
import { cli, yaml } from '../support/cli.js';
import { createRepository, type Files } from '../support/repository.js';

const skill = (fields: object, body = 'Help.') => `---\n${yaml(fields)}---\n${body}\n`;
const said = ({ report }: { report: { problems: { path: string; message: string }[] } }) =>
  report.problems.map(({ path, message }) => `${path}: ${message}`).join('\n');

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
