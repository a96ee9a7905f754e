import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { renderComment } from '../../src/index.js';
import type { Report } from '../../src/schema/report.js';
import {
  agent,
  BODY,
  FIRES,
  NOTES,
  SILENT,
  STYLE,
  STYLED,
  SUITE,
  skill,
  skillShelf,
  WRITES,
} from '../plan/skill-shelf.js';
import { yaml } from '../support/cli.js';
import { isJudgeRequest, judgeReply } from '../support/judge.js';
import { call, httpReply } from '../support/model-server.js';
import { type Files, scratchFolder } from '../support/repository.js';
import { config, GREETING, suite, supportDesk } from './support-desk.js';

const EDIT = { [STYLE]: 'Be bold.\n' };
const UNTESTED = `The edit to ${NOTES} is untested: no case read ${STYLE}.`;
const MANIFEST = '.claude-plugin/plugin.json';
const policy = (unseen: string) => ({ 'stepgate.yaml': config({ gate: { unseen } }) });
const notesIn = ({ targets }: Report) => targets.find(({ tool }) => tool === NOTES);

it.each([
  ['flag', 'FLAG', 0],
  ['fail', 'FAIL', 1],
  ['ignore', 'PASS', 0],
])('says under %s that an edit is untested, and never that cases pass', async (unseen, verdict, code) => {
  const gate = await skillShelf([WRITES], policy(unseen));
  gate.write(EDIT);
  const out = scratchFolder();
  const { exitCode, stdout } = await gate.command(['run', '--out', out]);
  const written = (name: string) => readFileSync(join(out, name), 'utf8');
  const report: Report = JSON.parse(written('report.json'));
  expect([report.verdict, exitCode]).toEqual([verdict, code]);
  expect(notesIn(report)).toMatchObject({ verdict, untested: verdict, unseen: [STYLE] });
  expect(report.reasons).toEqual([expect.stringContaining(UNTESTED)]);
  for (const text of [stdout, written('comment.md').replaceAll('`', ''), written('report.html')]) {
    expect(text).toContain(UNTESTED);
    expect(text).not.toMatch(/\d passed|cases? pass|passes \d|Pass rate:|Nothing got worse/);
  }
});

it('records what was sent, and says nothing when a case read the edit', async () => {
  const gate = await skillShelf([WRITES, STYLED, FIRES]);
  gate.write(EDIT);
  const { report, cases } = await gate.run(['--all']);
  expect([report.verdict, notesIn(report)?.unseen]).toEqual(['PASS', undefined]);
  const seen = ['writes', 'styled', 'fires'].map((name) => cases[name]?.trials.head[0]?.trace.seen);
  expect(seen).toEqual([[NOTES], [NOTES, STYLE], []]);
});

it('lists the unseen part of an edit in one line, and keeps the verdict', async () => {
  const gate = await skillShelf([WRITES], policy('fail'));
  gate.write({ [NOTES]: skill('notes', 'Write more.'), 'skills/notes/scripts/run.py': 'print(1)\n' });
  const { report } = await gate.run();
  expect(report.reasons).toEqual(['1 case passes, and nothing regressed.']);
  expect(await renderComment(report)).toMatch(/^- No case read part .*run\.py.* a host that runs code/m);
});

const OTHER = 'skills/notes/references/tone.md';

it.each<[string, object[], Files, string[] | undefined]>([
  ['a body, with only trigger cases', [FIRES, SILENT], { [NOTES]: skill('notes', 'New.') }, [NOTES]],
  ['a body that no case activates', [GREETING], { [NOTES]: skill('notes', 'New.') }, [NOTES]],
  ['a description', [FIRES], { [NOTES]: skill('notes', BODY, { description: 'Notes.' }) }, undefined],
  ['an added file', [WRITES], { [OTHER]: 'Be warm.' }, [OTHER]],
  ['a deleted file', [WRITES], { [STYLE]: null }, [STYLE]],
  ['a deleted file that the baseline read', [STYLED], { [STYLE]: null }, undefined],
  ['a renamed file', [WRITES], { [STYLE]: null, [OTHER]: 'Be plain.\nBe kind.\n' }, [OTHER]],
  ['a reference and a case', [WRITES], { ...EDIT, [SUITE]: yaml({ cases: [WRITES, FIRES] }) }, [STYLE]],
  [
    'a reference, versions and formatting',
    [WRITES],
    {
      ...EDIT,
      [MANIFEST]: '{"name": "kit", "version": "2"}',
      [NOTES]: skill('notes', BODY.replace('notes.\n', 'notes.\n\n'), { metadata: { version: 2 } }),
    },
    [STYLE],
  ],
])('tells whether an edit to %s is untested', async (_name, cases, edit, unseen) => {
  const gate = await skillShelf(cases, { [MANIFEST]: '{"name": "kit", "version": "1"}' });
  gate.write(edit);
  const target = notesIn((await gate.run()).report);
  expect([target?.tool, target?.unseen, target?.untested]).toEqual([NOTES, unseen, unseen && 'FLAG']);
});

it('counts a knowledge document as seen when a search returns it', async () => {
  const files = {
    'desk.eval.yaml': suite([GREETING], { tools: [], knowledge: 'kb' }),
    'kb/refunds.md': 'Refunds take a month.',
    'kb/parcels.md': 'Parcels go by van.',
  };
  const gate = await supportDesk(files, ({ tools, results }) =>
    results.length > 0 ? 'Hello' : call(tools[0]?.name ?? '', { question: 'refunds' }),
  );
  gate.write({ 'kb/refunds.md': 'Refunds take a week.', 'kb/parcels.md': 'Parcels go by air.' });
  const { report, cases } = await gate.run();
  expect([report.verdict, report.targets[0]?.unseen]).toEqual(['PASS', ['kb/parcels.md']]);
  expect(cases.greeting?.trials.head[0]?.trace.seen).toEqual(['kb/refunds.md', 'prompt.md']);
});

it("counts a command's file and those that it mentions", async () => {
  const files = {
    'desk.eval.yaml': suite([GREETING], { target: 'commands/hi.md' }),
    'commands/hi.md': 'Hello. See @guide.md',
    'guide.md': 'Wave.',
  };
  const gate = await supportDesk(files);
  gate.write({ 'guide.md': 'Bow.' });
  const { report, cases } = await gate.run();
  expect(report.verdict).toBe('PASS');
  expect(cases.greeting?.trials.head[0]?.trace.seen).toEqual(['commands/hi.md', 'guide.md']);
});

it('never fails a smoke set', async () => {
  const gate = await skillShelf([], { ...policy('fail'), [SUITE]: null }, (asked) =>
    isJudgeRequest(asked) ? judgeReply(asked, () => 5) : 'Done.',
  );
  gate.write(EDIT);
  expect(notesIn((await gate.run()).report)).toMatchObject({ verdict: 'FLAG', untested: 'FLAG' });
});

it('claims nothing under --case, or when a case could not be evaluated', async () => {
  const gate = await skillShelf([WRITES, STYLED], policy('fail'), (asked) =>
    asked.input === STYLED.input ? httpReply(400, { error: { message: 'No.' } }) : agent(asked),
  );
  gate.write(EDIT);
  const [narrowed, whole] = [await gate.run(['--case', 'writes']), await gate.run()];
  expect([narrowed.report.verdict, notesIn(narrowed.report)?.unseen]).toEqual(['PASS', undefined]);
  expect([whole.report.verdict, notesIn(whole.report)?.unseen]).toEqual(['ERROR', undefined]);
});

const many = Array.from({ length: 8 }, (_, index) => ({ ...WRITES, name: `w${index}` }));

it.each([
  ['one shard reads it', [...many, STYLED], 'PASS'],
  ['no shard reads it', many, 'FAIL'],
  ['no case runs', [FIRES], 'FAIL'],
])('leaves it to merge when %s', async (_name, cases, verdict) => {
  const gate = await skillShelf(cases, policy('fail'));
  gate.write(EDIT);
  const folder = scratchFolder();
  for (const index of [1, 2, 3]) {
    const { report } = await gate.run(['--shard', `${index}/3`, '--out', join(folder, `${index}`)]);
    expect(report.verdict).toBe('PASS');
  }
  const merged = JSON.parse(
    (await gate.command(['merge', folder, '--json', '--out', scratchFolder()])).stdout,
  );
  expect([merged.verdict, notesIn(merged)?.unseen]).toEqual([
    verdict,
    verdict === 'FAIL' ? [STYLE] : undefined,
  ]);
});

it('lists a body that no case read, although its description was seen', async () => {
  const gate = await skillShelf([FIRES]);
  gate.write({ [NOTES]: skill('notes', 'Write nothing.', { description: 'Takes notes.' }) });
  const notes = (await gate.run()).report.targets.find(({ tool }) => tool === NOTES);
  expect([notes?.unseen, notes?.untested]).toEqual([[NOTES], undefined]);
});

it('does not count a read that stops short of the edit', async () => {
  const gate = await skillShelf([STYLED], {}, (asked) =>
    asked.results.length === 1 ? call('read_file', { path: 'references/style.md', limit: 1 }) : agent(asked),
  );
  gate.write({ [STYLE]: 'Be plain.\nBe rude.\n' });
  const { report } = await gate.run();
  expect([report.verdict, report.targets[0]?.unseen]).toEqual(['FLAG', [STYLE]]);
});

it("counts a read by another skill's case", async () => {
  const borrows = { ...WRITES, input: 'Use mail and read /skills/notes/references/style.md' };
  const gate = await skillShelf([WRITES], {
    'skills/mail/mail.eval.yaml': JSON.stringify({ cases: [borrows] }),
  });
  gate.write({ [STYLE]: 'Be plainer.\n' });
  const { report } = await gate.run();
  expect([report.verdict, report.targets.flatMap(({ unseen }) => unseen ?? [])]).toEqual(['PASS', []]);
});
