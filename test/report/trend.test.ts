import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import type { ActionRun } from '../../src/action/job.js';
import { recordTrend } from '../../src/action/saved-trend.js';
import { scoreboardSection } from '../../src/report/render/scoreboard.js';
import { type Point, withRun } from '../../src/report/trend.js';
import { assembleFrom, buildCase, buildReport, buildTarget } from '../support/report-builder.js';
import { scratchFolder } from '../support/repository.js';
import { debt, steady } from './everyday-cases.js';

const runOf = (head: string, tool = 'a.md', overrides = {}) =>
  assembleFrom({ [tool]: [...steady(3), debt()] }, { head, ...overrides });

it('keeps the last twenty points of each target, and a re-run in its place', () => {
  let points: Point[] = withRun([], runOf('first', 'b.md'));
  for (let index = 0; index < 30; index++) points = withRun(points, runOf(`${index}`));
  expect(points).toHaveLength(21);
  expect(withRun(points, runOf('15'))).toEqual(points);
});

it('forgets a target that is deleted or long unseen, and records none that was not evaluated', () => {
  const points = withRun([], runOf('1'));
  const error = buildCase({ status: 'error', verdict: 'ERROR' });
  expect(
    withRun(points, buildReport({ targets: [buildTarget({ tool: 'a.md', change: 'deleted' })] })),
  ).toEqual([]);
  expect(withRun(points, runOf('2', 'b.md', { createdAt: '2027-01-01T00:00:00Z' }))).toMatchObject([
    { tool: 'b.md' },
  ]);
  expect(withRun(points, assembleFrom({ 'a.md': [...steady(1), error] }))).toEqual(points);
});

it('lists a target that this run left alone, with the commit of its result', () => {
  const report = runOf('2');
  const { items } = scoreboardSection(report, withRun(withRun([], runOf('1', 'b.md')), report));
  expect(items.map(({ full }) => full)).toEqual([
    '| `a.md` | PASS | 4 | 75% | 1 | n/a | base 75% → head 75% |',
    '| `b.md` | PASS at `1` | 4 | 75% | 1 | n/a | n/a |',
  ]);
});

it.each(['{"version":1,"poi', '{"version":2,"points":[]}', '{"version":1,"points":[{"tool":3}]}'])(
  'starts afresh from the file %s',
  async (text) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'scoreboard.json'), text);
    const run = {
      env: {},
      inputs: {},
      event: { name: 'schedule' },
      signal: new AbortController().signal,
    } as ActionRun;
    expect(await recordTrend(run, runOf('1'), async () => folder)).toHaveLength(1);
    expect(await recordTrend(run, runOf('2'), async () => folder)).toHaveLength(2);
  },
);
