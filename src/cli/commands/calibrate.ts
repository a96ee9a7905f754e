import { join, resolve } from 'node:path';
import { drawSample, isStillAsked, samplesOf } from '../../analyses/calibration/draw.js';
import { loadMarks, saveMarks } from '../../analyses/calibration/file.js';
import { isJudgedBy } from '../../analyses/calibration/rejudge.js';
import {
  CALIBRATION_FILE,
  type CalibrationSample,
  type LabeledSample,
} from '../../analyses/calibration/samples.js';
import { renderSummary, type Summary, summarize } from '../../analyses/calibration/summary.js';
import { InputError, StepgateError } from '../../core/errors.js';
import { count } from '../../core/wording.js';
import { plainJson, plainLine } from '../../report/render/escape.js';
import type { Scrubber } from '../../scrub/scrubbed.js';
import { readReport } from '../calibrate/read-report.js';
import { runJudged } from '../calibrate/run-judged.js';
import { currentJudgeConfig, judgeAgain, withWorkplace } from '../calibrate/workplace.js';
import type { Io } from '../io.js';
import { interview } from './interview.js';

export interface CalibrateFlags {
  from?: string;
  sample?: number;
  check?: boolean;
  model?: string;
  json?: boolean;
}

const DEFAULT_SAMPLE = 10;

async function drawUnmarked(
  marks: readonly LabeledSample[],
  flags: CalibrateFlags,
  io: Io,
): Promise<[CalibrationSample[], Scrubber]> {
  const { from, sample = DEFAULT_SAMPLE } = flags;
  const report = from === undefined ? undefined : await readReport(resolve(io.cwd, from));
  const commit = report?.headIsWorkingTree === false ? report.head : undefined;
  return withWorkplace(commit, flags, io, async ({ options, context, plan, scrubber }) => {
    const isMarked = (suite: string, name: string): boolean =>
      marks.some((mark) => mark.suite === suite && mark.case === name);
    const targets =
      report?.targets ?? (await runJudged(plan, { mostCases: sample, isMarked }, context, scrubber, options));
    const samples = samplesOf(targets, plan.suites);
    if (samples.length === 0) {
      throw new InputError(
        `${from ?? 'The run'} holds no judged check of a case that your suites have, so there is nothing to mark.`,
      );
    }
    const known = new Set(marks.map(({ id }) => id));
    const unmarked = samples.filter(({ id }) => !known.has(id));
    const drawn = await scrubber.scrub(drawSample(unmarked, sample));
    const current = report ? drawn.filter(isStillAsked) : drawn;
    if (current.length < drawn.length) {
      io.stderr.write(
        `Left out ${count(drawn.length - current.length, 'check')} that changed since the report.\n`,
      );
    }
    return [current, scrubber];
  });
}

/** Gives rulings by an earlier judge to today's, so that the record is about the judge in use. */
function refreshJudgeLabels(file: string, flags: CalibrateFlags, io: Io): Promise<void> {
  return withWorkplace(undefined, flags, io, async (workplace) => {
    const stale = (await loadMarks(file)).filter(
      (mark) => !isJudgedBy(mark, currentJudgeConfig(mark, workplace)),
    );
    if (stale.length > 0) await saveMarks(file, await judgeAgain(stale, workplace, io));
  });
}

async function markSample(file: string, flags: CalibrateFlags, io: Io): Promise<Summary> {
  const say = (text: string): unknown => io.stderr.write(`${plainLine(text)}\n`);
  const [sample, scrubber] = await drawUnmarked(await loadMarks(file), flags, io);
  if (sample.length === 0) say('There is nothing new to mark.');
  else await interview(sample, io, async (mark) => saveMarks(file, await scrubber.scrub([mark])));
  await refreshJudgeLabels(file, flags, io).catch((error: unknown) => {
    if (!(error instanceof StepgateError)) throw error;
    say(`Some rulings may be an earlier judge's. ${error.message}`);
  });
  const marks = await loadMarks(file);
  if (marks.length === 0)
    throw new InputError('Nothing was marked. Answer y or n, at the prompt or on standard input.');
  say(`The marks are in ${CALIBRATION_FILE}. Commit it, and a change of judge is checked against them.`);
  return summarize(marks);
}

async function checkSample(file: string, flags: CalibrateFlags, io: Io): Promise<Summary> {
  if (flags.from !== undefined || flags.sample !== undefined) {
    throw new InputError('--check judges the stored sample, so it takes neither --from nor --sample.');
  }
  const marks = await loadMarks(file);
  if (marks.length === 0)
    throw new InputError(`There are no marks in ${file}. Run \`stepgate calibrate\` first.`);
  return summarize(
    await withWorkplace(undefined, flags, io, (workplace) => judgeAgain(marks, workplace, io)),
    marks,
  );
}

export async function calibrate(flags: CalibrateFlags, io: Io): Promise<number> {
  const summary = await (flags.check ? checkSample : markSample)(join(io.cwd, CALIBRATION_FILE), flags, io);
  io.stdout.write(flags.json ? `${plainJson(summary)}\n` : renderSummary(summary));
  return 0;
}
