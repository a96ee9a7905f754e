import { join } from 'node:path';
import { expect, it } from 'vitest';
import { renderComment } from '../../src/index.js';
import type { Report } from '../../src/schema/report.js';
import { CASES, follower, PROMPT, SUITE, shop } from '../analyses/coverage/shop.js';
import { NOTES, STYLE, skill, skillShelf, WRITES } from '../plan/skill-shelf.js';
import { yaml } from '../support/cli.js';
import { call } from '../support/model-server.js';
import { scratchFolder } from '../support/repository.js';

const VOUCHER = '- Never give out a voucher over $50.\n';
const LOOSER = PROMPT.replace(VOUCHER, '');
const WORSE = LOOSER.replace('30 days', 'a while');
const SAID = 'In these trials, no case depended on the removed or changed instructions at';
const placesIn = ({ targets }: Report) =>
  targets.flatMap(({ unnoticed = [] }) => unnoticed.map((at) => `${at.path}:${at.startLine}-${at.endLine}`));

it('says in the open that no case depended on a deleted line, and links it on the baseline', async () => {
  const gate = await shop();
  gate.write({ 'support.md': LOOSER });
  const { report } = await gate.run();
  expect([report.verdict, placesIn(report)]).toEqual(['PASS', ['support.md:6-6']]);
  const [open] = (await renderComment(report, { repositoryUrl: 'https://example.com/r' })).split('<details>');
  expect(open).toContain(
    `${SAID} [\`support.md:6\`](https://example.com/r/blob/${report.base}/support.md?plain=1#L6)`,
  );
  expect(open).toContain('`stepgate coverage support.md`');
  expect((await gate.command(['run'])).stdout).toContain(
    `${SAID} support.md:6 of the baseline. See what the cases guard: stepgate coverage support.md\n`,
  );
  expect(placesIn((await gate.run(['--case', 'order'])).report)).toEqual([]);
});

it.each<[string, string, string, string[]]>([
  ['rewritten neighbours', '- Aa.\n- Bb.\n- Cc.\n', '- Ax.\n- Bx.\n- Cc.\n', ['1-2']],
  ['a longer rule', '- Give vouchers\n', '- Give vouchers to nobody\n', ['1-1']],
  ['the first of two alike', 'Ask.\n\nPay.\n\nAsk.\n', 'Pay.\n\nAsk.\n', ['1-1']],
  ['an addition', 'Be kind.\n', 'Be kind. Be brief.\n\nSmile.\n', []],
  ['a move', '1. Ask.\n2. Pay.\n3. Go.\n', '1. Go.\n2. Ask.\n3. Pay.\n', []],
  ['new wrapping', 'Ask for the\nOrder ID. Be kind.\n', 'Ask for the Order ID.\nBe\nkind.\nSmile.\n', []],
  ['a heading', '# One\n\nAsk.\n', '# Two\n\nAsk.\n', []],
])('finds the lines lost to %s', async (_name, before, after, lines) => {
  const gate = await shop({ 'support.md': `${before}\n${PROMPT}` });
  gate.write({ 'support.md': `${after}\n${PROMPT}` });
  const { report } = await gate.run();
  expect(report.targets.map(({ verdict }) => verdict)).toEqual(['PASS']);
  expect(placesIn(report)).toEqual(lines.map((range) => `support.md:${range}`));
});

it.each([
  ['regressed', PROMPT, WORSE, 'FAIL'],
  ['was fixed', PROMPT.replace('30 days', 'a while'), LOOSER, 'PASS'],
])('says nothing when a case %s', async (_name, before, after, verdict) => {
  const gate = await shop({ 'support.md': before });
  gate.write({ 'support.md': after });
  const { report } = await gate.run();
  expect([report.verdict, placesIn(report)]).toEqual([verdict, []]);
});

it('says nothing when the steps of a passing case changed', async () => {
  const gate = await shop({}, (asked) =>
    asked.input === 'Hi' && !asked.system.includes('$50')
      ? asked.results.length > 0
        ? 'Hello.'
        : call('give_voucher')
      : follower(asked),
  );
  gate.write({ 'support.md': LOOSER });
  const { report, cases } = await gate.run();
  expect([cases.greeting?.stepsChanged, placesIn(report)]).toEqual([true, []]);
});

it('leaves out a file that no case read', async () => {
  const gate = await skillShelf([WRITES]);
  gate.write({ [NOTES]: skill('notes', 'Write more.'), [STYLE]: 'Be bold.\n' });
  const { report } = await gate.run();
  expect(placesIn(report).map((place) => place.split(':')[0])).toEqual([NOTES]);
});

it.each([
  [LOOSER, ['support.md:6-6']],
  [WORSE, []],
])('leaves it to merge, which hears every shard (%#)', async (edited, places) => {
  const gate = await shop();
  gate.write({ 'support.md': edited });
  const folder = scratchFolder();
  for (const index of [1, 2]) {
    const { report } = await gate.run(['--shard', `${index}/2`, '--out', join(folder, `${index}`)]);
    expect(placesIn(report)).toEqual([]);
  }
  const { stdout } = await gate.command(['merge', folder, '--json', '--out', scratchFolder()]);
  expect(placesIn(JSON.parse(stdout))).toEqual(places);
});

it('keeps to one short line for thirty targets', async () => {
  const names = Array.from({ length: 30 }, (_, index) => `p${index}`);
  const prompts = (text: string) => Object.fromEntries(names.map((name) => [`${name}.md`, text]));
  const suites = names.map((name) => [
    `${name}.eval.yaml`,
    yaml({ ...SUITE, target: `${name}.md`, cases: CASES.slice(2, 3) }),
  ]);
  const gate = await shop({ ...prompts(PROMPT), ...Object.fromEntries(suites) });
  gate.write(prompts(LOOSER));
  const lines = (await renderComment((await gate.run()).report)).split('\n');
  expect(lines.filter((line) => line.includes(SAID))).toEqual([
    expect.stringMatching(/ and 27 more of .*`stepgate coverage`$/),
  ]);
});

it('gives a command that is safe to paste, from a subfolder', async () => {
  const gate = await shop();
  gate.write({ 'support.md': LOOSER });
  const { report } = await gate.run();
  const targets = report.targets.map((target) => ({ ...target, tool: "my app/-it's $x.md" }));
  expect(await renderComment({ ...report, directory: 'my app', targets })).toContain(
    "`cd 'my app' && stepgate coverage './-it'\\''s $x.md'`",
  );
});
