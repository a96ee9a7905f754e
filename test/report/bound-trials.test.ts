import { mkdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { plainJson } from '../../src/core/escape.js';
import { boundTrials } from '../../src/report/bound-trials.js';
import { writeReport } from '../../src/report/report-files.js';
import type { CaseReport } from '../../src/schema/case-report.js';
import { type Report, reportSchema } from '../../src/schema/report.js';
import type { Trial } from '../../src/schema/trial.js';
import { cli } from '../support/cli.js';
import { assembleFrom, buildCase, buildRegression, buildTrial } from '../support/report-builder.js';
import { scratchFolder } from '../support/repository.js';

const MIB = 2 ** 20;
const times = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, at) => make(at));
const casesOf = ({ targets }: Report) => targets.flatMap(({ cases }) => cases);
const formsOf = (trials: Trial[]) => trials.map(({ shortened }) => shortened ?? 'whole');

function trial(passed: boolean, length: number): Trial {
  const result = 'a line of the file. '.repeat(length / 80);
  return buildTrial(
    [true, passed],
    times(4, () => ({ tool: 'read', input: { path: 'a.txt' }, result })),
  );
}

/** It makes a banned call whose name is longer than an outline's texts, misses a mock and has crashed once. */
function eventful(length: number): Trial {
  const { trace, grade } = trial(false, length);
  const tool = 'refund'.repeat(50);
  trace.turns[0]!.steps.push({ tool, input: {}, fault: 'no-mock' });
  const explanations = [`Step found with tool '${tool}'.`];
  grade.checks.push({
    id: 'ban',
    label: 'No refund',
    dimension: 'toolCorrectness',
    passed: false,
    explanations,
  });
  return { trace, grade, crashes: ['It timed out.'] };
}

const regressed = (name: string, length: number): CaseReport =>
  buildRegression({
    name,
    blame: [],
    byAssertion: true,
    trials: {
      base: times(4, (index) => trial(index > 0, length)),
      head: [trial(true, length), trial(false, length), ...times(4, () => eventful(length))],
      control: times(2, () => trial(false, length)),
    },
  });

test('a small report is left as it is', () => {
  const report = assembleFrom({ 'a.md': [regressed('one', 100_000)] });
  expect(boundTrials(report)).toBe(report);
});

test('large shards are written within bounds, and merge as the whole ones do', async () => {
  const [bounded, whole] = [scratchFolder(), scratchFolder()];
  const basis = { tool: 'a.md', type: 'prompt' as const, change: 'edited' as const, needsLift: true };
  for (const index of [1, 2]) {
    const targets = [{ ...basis, baselineFaults: [], toolFiles: [] }];
    const shard = {
      index,
      count: 2,
      run: 'r',
      broadDropFalseAlarm: 0.01,
      withoutKey: 'ERROR' as const,
      targets,
    };
    const report = assembleFrom({ 'a.md': times(10, (n) => regressed(`${index}-${n}`, 200_000)) }, { shard });
    await writeReport(join(bounded, `${index}`), report, { name: 'stepgate' });
    mkdirSync(join(whole, `${index}`));
    writeFileSync(join(whole, `${index}`, 'report.json'), plainJson(report));
  }
  expect(statSync(join(whole, '1/report.json')).size).toBeGreaterThan(22 * MIB);
  expect(statSync(join(bounded, '1/report.json')).size).toBeLessThan(17 * MIB);
  expect(readFileSync(join(bounded, '1/report.html'), 'utf8')).toContain('to keep this report small');

  const merge = async (folder: string) => {
    const { exitCode, stdout } = await cli(folder, ['merge', '--json', '--out', 'out', '1', '2']);
    const report = reportSchema.parse(JSON.parse(stdout));
    const outcomes = (trials: Trial[]) => trials.map(({ grade }) => grade.passed);
    const files = ['comment.md', 'summary.json', 'junit.xml', 'EVAL-REPORT.md'];
    return {
      exitCode,
      files: files.map((name) => readFileSync(join(folder, 'out', name), 'utf8')),
      report: { ...report, targets: report.targets.map((target) => ({ ...target, cases: [] })) },
      cases: casesOf(report).map((item) => ({ ...item, trials: Object.values(item.trials).map(outcomes) })),
    };
  };
  const merged = await merge(bounded);
  expect(merged.exitCode).toBe(1);
  expect(merged.report.targets[0]?.bannedCalls).toHaveLength(20);
  expect(merged).toEqual(await merge(whole));
}, 120_000);

test('a trace too long to keep is cut where it tells, and an outline elsewhere', () => {
  const item = { ...regressed('long', 4 * MIB), criticalMiss: 3 };
  const report = boundTrials(assembleFrom({ 'a.md': [item] }));
  const { base, head } = casesOf(report)[0]!.trials;
  expect(formsOf(head)).toEqual(['outline', 'cut', 'outline', 'cut', 'outline', 'outline']);
  expect(formsOf(base)).toEqual(['outline', 'cut', 'outline', 'outline']);
  expect(head[1]?.trace.turns[0]?.steps[0]).toMatchObject({
    input: { path: 'a.txt' },
    result: expect.stringMatching(/…$/),
  });
  expect(item.trials.head[1]?.shortened).toBeUndefined();
});

test('among thousands of passing cases, the one that regressed keeps its telling trials whole', () => {
  const passing = times(3000, (n) =>
    buildCase({
      name: `${n}`,
      trials: { base: [trial(true, 20_000)], head: [trial(true, 20_000)], control: [] },
    }),
  );
  const report = boundTrials(assembleFrom({ 'a.md': [...passing, regressed('last', 20_000)] }));
  const { base, head } = casesOf(report).at(-1)!.trials;
  expect(formsOf([base[1]!, head[1]!])).toEqual(['whole', 'whole']);
  // Their outlines take more than half of the room.
  expect(plainJson(casesOf(report).map(({ trials }) => trials)).length).toBeLessThan(24 * MIB);
}, 60_000);

test('a report too large to read is an ERROR that says so', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'report.json'), '');
  truncateSync(join(folder, 'report.json'), 626 * MIB);
  const { exitCode, stdout } = await cli(folder, ['merge', '--json', '.']);
  expect(exitCode).toBe(2);
  expect(JSON.parse(stdout).reasons[0]).toContain(
    'is 626 MiB, and a report of at most 256 MiB can be merged',
  );
});

test('the arguments in a step diff are cut with the trials', () => {
  const long = 'x'.repeat(100_000);
  const stepDiff = [
    {
      op: 'changed' as const,
      tool: 'write',
      input: { text: long },
      changes: [{ key: 'text', base: 'a', head: long }],
    },
  ];
  const cases = times(10, (n) => ({ ...regressed(`${n}`, 200_000), stepDiff }));
  const [change] = casesOf(boundTrials(assembleFrom({ 'a.md': cases })))[0]!.stepDiff;
  expect(change).toMatchObject({ op: 'changed', tool: 'write', changes: [{ key: 'text', base: 'a' }] });
  expect(JSON.stringify(change).length).toBeLessThan(5000);
});
