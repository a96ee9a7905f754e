// version-1.json holds a small repository and what the build of commit bf59234 wrote for it, against a
// scripted model and judge (test doubles) and with scripted marks. It must never be written again.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { renderComment } from '../../src/index.js';
import type { Report } from '../../src/schema/report.js';
import { createGate } from '../support/cli.js';
import { judgeReply } from '../support/judge.js';
import { scratchFolder, writeFiles } from '../support/repository.js';

const stored = JSON.parse(readFileSync(new URL('version-1.json', import.meta.url), 'utf8'));

async function openRepository() {
  const gate = await createGate(stored.base, (asked) => judgeReply(asked, () => 5));
  gate.write(stored.head);
  return gate;
}

function folderOf(entries: [name: string, value: unknown][]) {
  const folder = scratchFolder();
  writeFiles(folder, Object.fromEntries(entries.map(([name, value]) => [name, JSON.stringify(value)])));
  return folder;
}

it('replays a recording of its config and suites, with no request', async () => {
  const gate = await openRepository();
  const { statuses, cases, requests } = await gate.run([
    '--replay',
    folderOf(Object.entries(stored.recording)),
  ]);
  expect(statuses).toEqual(stored.statuses);
  expect(cases.refund?.blame).toMatchObject([{ path: 'desk.md', baseText: 'Search before you answer.' }]);
  expect(requests).toEqual([]);
});

it('merges its reports, and renders them', async () => {
  const gate = await openRepository();
  const shards = folderOf(
    stored.shards.map((report: Report, index: number) => [`${index}/report.json`, report]),
  );
  const { exitCode, stdout } = await gate.command(['merge', shards, '--json', '--out', scratchFolder()]);
  const cases = (JSON.parse(stdout) as Report).targets.flatMap((target) => target.cases);
  expect(exitCode).toBe(1);
  expect(Object.fromEntries(cases.map(({ name, status }) => [name, status]))).toEqual(stored.statuses);
  expect(await renderComment(stored.shards[0])).toContain('- search_kb');
});

it('judges its calibration marks again', async () => {
  const gate = await openRepository();
  gate.write({ 'stepgate.calibration.json': JSON.stringify(stored.marks) });
  const { exitCode, stdout } = await gate.command(['calibrate', '--check']);
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining('3 of 3 marks')]);
  expect(gate.model.requests).toHaveLength(3);
});
