// Each RELEASE.SCENARIO.json holds what a released build wrote (see record.ts). 0.1.0 is commit b0d7975.
// Users have such files, so a failure here calls for a migration, and never for recording again.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { formatProblem, type Problem } from '../../src/core/errors.js';
import { cli } from '../support/cli.js';
import { scratchFolder } from '../support/repository.js';
import {
  CALIBRATION_FILE,
  checkMarks,
  inOrder,
  merge,
  openScenario,
  replay,
  writeJsonFiles,
} from './replay.js';
import { startScriptedModel } from './scripted-model.js';

const FOLDER = new URL('.', import.meta.url);
const PINNED = readdirSync(FOLDER)
  .filter((name) => /\..+\.json$/.test(name))
  .map((name) => [name, JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8'))] as [string, any]);

const holding = (key: string) => PINNED.filter(([, pinned]) => key in pinned);

/** What reports have gained: fields, and true warnings about the pinned suites. Any other difference is a break. */
const ADDED_FIELDS = [
  'models',
  'passRate',
  'bannedCalls',
  'standing',
  'fallChance',
  'missedChecks',
  'unnoticed',
];
const ADDED_WARNINGS = [
  /^qa\/golden\.csv:2: The ban on "get_order" tests nothing/,
  /^own\.eval\.yaml: The mocks of "search_kb" went unused/,
];
const ADDED_NOTE = /^This recording is of an earlier release/;
/** These are written for people, and their wording is free to improve. */
const PROSE = ['comment.md', 'EVAL-REPORT.md'];

const without = (object: any, keys: string[]) =>
  Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));

/** What a program reads, less what was added after the pinned release. */
function asReleased({ exitCode, report, files = {} }: any) {
  const targets = report.targets.map((target: any) => ({
    ...without(target, ADDED_FIELDS),
    cases: target.cases.map((item: any) => without(item, ADDED_FIELDS)),
  }));
  const problems = report.problems.filter(
    (problem: Problem) => !ADDED_WARNINGS.some((added) => added.test(formatProblem(problem))),
  );
  // The note on small suites was given for each, and is now given once.
  const notes = new Set(
    report.notes
      .filter((note: string) => !ADDED_NOTE.test(note))
      .map((note: string) => note.replace(/.*(?=A sound suite has)/, '')),
  );
  return {
    exitCode,
    report: { ...without(report, ADDED_FIELDS), targets, problems, notes: [...notes] },
    // The command that runs a skill's case again now names the skill.
    files: JSON.stringify(without(files, PROSE), null, 1).replaceAll('--case notes/', '--case ').split('\\n'),
    fileNames: Object.keys(files),
  };
}

async function createBench() {
  const { url, requests, close } = await startScriptedModel();
  onTestFinished(close);
  return { cli, folder: scratchFolder(), url, requests };
}

it.each(holding('trials'))('replays %s with no request and no program but git', async (_name, pinned) => {
  const bench = await createBench();
  const replayed = await replay(bench, pinned.scenario, pinned.trials);
  expect(replayed.report.reasons).toEqual(pinned.expected.report.reasons);
  expect(asReleased(replayed)).toEqual(asReleased(pinned.expected));
  expect(bench.requests).toEqual([]);
});

it.each(holding('shards'))('merges %s', async (_name, { shards, expected }) => {
  expect(asReleased(await merge(await createBench(), shards))).toEqual(asReleased(expected));
});

it.each(holding('marks'))('asks the judge the same about %s', async (_name, pinned) => {
  const bench = await createBench();
  expect(await checkMarks(bench, pinned.scenario, pinned.marks)).toEqual(pinned.expected);
  expect(inOrder(bench.requests)).toEqual(pinned.requests);
});

it.each(holding('marks'))('knows the judge and the marked checks of %s', async (_name, pinned) => {
  const bench = await createBench();
  const { root, command } = openScenario(bench, pinned.scenario);
  writeJsonFiles(root, { [CALIBRATION_FILE]: pinned.marks, 'out/report.json': pinned.report });
  const { exitCode, stderr } = await command(['calibrate', '--from', 'out']);
  expect([exitCode, stderr]).toEqual([0, expect.stringContaining('There is nothing new to mark.')]);
  expect(bench.requests).toEqual([]);
});
