import { expect, it } from 'vitest';
import { config, GREETING, PROMPT, suite, supportDesk } from '../gate/support-desk.js';
import { scratchFolder } from '../support/repository.js';
import { BODY, NOTES, STYLE, SUITE, skill, skillShelf, WRITES } from './skill-shelf.js';

const spaced = (text: string) => text.replaceAll('\n', '  \n\n');
const FRONT = '---\ndescription: Helps.\n---\n';

it.each([
  ['a prompt', 'prompt.md', PROMPT, spaced(PROMPT)],
  ['a prompt with frontmatter', 'prompt.md', FRONT + PROMPT, spaced(FRONT + PROMPT)],
  ['the prose around code', 'prompt.md', 'A\n```\nb\n```\nC\n', 'A \n\n```\nb\n```\n\nC'],
  ['a skill with no suite', 'lone/SKILL.md', skill('lone'), skill('lone', spaced(BODY))],
  ['an agent', 'agents/a.md', FRONT + BODY, FRONT + spaced(BODY)],
  ['a command', 'commands/a.md', FRONT + BODY, FRONT + spaced(BODY)],
  ['instructions saved as UTF-16', 'AGENTS.md', BODY, Buffer.from(`\ufeff${spaced(BODY)}`, 'utf16le')],
])('runs nothing for the formatting of %s, and says why', async (_name, path, before, after) => {
  const gate = await supportDesk({ [path]: before });
  gate.write({ [path]: after });
  const { report, requests } = await gate.run();
  expect([report.verdict, requests]).toEqual(['PASS', []]);
  expect(report.reasons).toEqual([
    `The text of ${path} changed only in blank lines and trailing spaces, so nothing was run.`,
  ]);
});

it.each([
  ['a fence', 'prompt.md', 'A\n```\nb\nc\n```\n', 'A\n```\nb\n\nc\n```\n'],
  ['a fence in a list', 'prompt.md', '- A\n  ~~~\n  b\n  ~~~\n', '- A\n  ~~~\n  b \n  ~~~\n'],
  ['a fence in a tag', 'prompt.md', '<x>\n```\nb\nc\n```\n</x>\n', '<x>\n```\nb \nc\n```\n</x>\n'],
  ['indented code', 'prompt.md', 'A\n\n    b\n    c\n', 'A\n\n    b\n\n    c\n'],
  ['a <pre> element', 'prompt.md', '<pre>\nb\nc\n</pre>\n', '<pre>\nb\n\nc\n</pre>\n'],
  ['indentation', 'prompt.md', '- a\n- b\n', '- a\n  - b\n'],
  ['a value in frontmatter', 'prompt.md', '---\na: |\n  b\n  c\n---\nD\n', '---\na: |\n  b\n\n  c\n---\nD\n'],
  ['YAML', 'prompt.yaml', 'a: b\nc: d\n', 'a: b\n\nc: d\n'],
  ['a template of code', 'prompt.py.j2', 'a\nb\n', 'a\n\nb\n'],
  ['a constant', 'prompt.py#P', 'P = """a\nb"""\n', 'P = """a\n\nb"""\n'],
])('runs for white space in %s', async (_name, target, before, after) => {
  const path = target.replace(/#.*/, '');
  const gate = await supportDesk({ [path]: before, 'desk.eval.yaml': suite([GREETING], { target }) });
  gate.write({ [path]: after });
  expect((await gate.run()).statuses).toEqual({ greeting: 'passed' });
});

it("runs under the baseline's gate.formatting: run", async () => {
  const gate = await supportDesk({ 'stepgate.yaml': config({ gate: { formatting: 'run' } }) });
  gate.write({ 'prompt.md': spaced(PROMPT) });
  expect(Object.keys((await gate.run()).cases)).toEqual(['refund', 'greeting']);
});

it("runs neither a skill's cases nor its sibling's, although unread frontmatter changed too", async () => {
  const gate = await skillShelf([WRITES]);
  gate.write({
    [NOTES]: skill('notes', spaced(BODY), { metadata: { version: 2 } }),
    [STYLE]: spaced('Be plain.\nBe kind.\n'),
  });
  const { report, requests } = await gate.run();
  expect([report.verdict, report.reformatted, requests]).toEqual(['PASS', [NOTES, STYLE], []]);
});

it('leaves a reformatted skill out when another is really edited', async () => {
  const gate = await skillShelf([WRITES]);
  gate.write({ [NOTES]: skill('notes', spaced(BODY)), 'skills/mail/SKILL.md': skill('mail', 'Send it.') });
  expect((await gate.run()).statuses).toEqual({ mails: 'passed' });
});

it("skips a target's prose under depends_on, and no other file there", async () => {
  const gate = await skillShelf([], {
    [SUITE]: JSON.stringify({ depends_on: ['/skills/mail/**', '/data.txt'], cases: [WRITES] }),
    'data.txt': 'a\nb\n',
  });
  gate.write({ 'skills/mail/SKILL.md': skill('mail', spaced(BODY)) });
  expect((await gate.run()).requests).toEqual([]);
  gate.write({ 'data.txt': 'a\n\nb\n' });
  expect((await gate.run()).statuses).toEqual({ writes: 'passed' });
});

it('keys a trial by the exact bytes', async () => {
  const gate = await supportDesk();
  const args = ['--all', '--cache-dir', scratchFolder()];
  await gate.run(args);
  gate.write({ 'prompt.md': spaced(PROMPT) });
  const { requests } = await gate.run(args);
  expect(new Set(requests.map(({ system }) => system))).toEqual(new Set([spaced(PROMPT)]));
});

it.each([
  ['its command names', { host: { command: 'node agent.cjs rules.txt' } }],
  ['depends_on names', { host: { command: 'node agent.cjs' }, depends_on: ['rules.txt'] }],
])('runs a program whose data gains a blank line, in a file that %s', async (_name, settings) => {
  const gate = await supportDesk({
    'agent.cjs': `const [output] = require('fs').readFileSync('rules.txt', 'utf8').split('\\n'); console.log(JSON.stringify({ output, steps: [] }));`,
    'rules.txt': 'Hello\n',
    'stepgate.yaml': config({ budget: { blame_trials_per_run: 0 } }),
    'desk.eval.yaml': suite([GREETING], settings),
  });
  gate.write({ 'rules.txt': '\nHello\n' });
  expect((await gate.run()).statuses).toEqual({ greeting: 'regressed' });
});
