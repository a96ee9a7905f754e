import { readFile, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { drawUnmarked, judgeAgain } from '../../analyses/calibration/calibrate.js';
import { loadMarks, saveMarks } from '../../analyses/calibration/file.js';
import { CALIBRATION_FILE } from '../../analyses/calibration/samples.js';
import { renderSummary, type Summary, summarize } from '../../analyses/calibration/summary.js';
import { failureOf } from '../../core/async.js';
import type { Io } from '../../core/environment.js';
import { InputError, messageOf } from '../../core/errors.js';
import { plainJson, plainLine } from '../../core/escape.js';
import { parseJson } from '../../core/json.js';
import { decodeText } from '../../core/text.js';
import { count } from '../../core/wording.js';
import type { SidesIn } from '../../gate/local-run.js';
import type { GateOptions } from '../../plan/options.js';
import { type Report, reportSchema } from '../../schema/report.js';
import { withGateOptions } from '../gate-run.js';
import { interview } from './interview.js';

interface CalibrateFlags {
  from?: string;
  sample?: number;
  check?: boolean;
  model?: string;
  json?: boolean;
}

const DEFAULT_SAMPLE = 10;

/** The suites alone, with no baseline: at the commit when this clone has it, and otherwise in the working tree. */
function withSuites<T>(
  commit: string | undefined,
  { model }: CalibrateFlags,
  io: Io,
  use: (options: GateOptions) => Promise<T>,
): Promise<T> {
  const sidesIn: SidesIn = async (repository) => {
    const sha = commit && (await repository.history.findCommit(commit));
    return repository.sides(null, await (sha ? repository.revision(sha) : repository.workingTree()));
  };
  return withGateOptions(sidesIn, { model, cache: true }, io, use);
}

async function markSample(file: string, flags: CalibrateFlags, io: Io): Promise<Summary> {
  const { from, sample: size = DEFAULT_SAMPLE } = flags;
  const say = (text: string): unknown => io.stderr.write(`${plainLine(text)}\n`);
  const earlier = await loadMarks(file);
  const report = from === undefined ? undefined : await readReport(resolve(io.cwd, from));
  const commit = report?.headIsWorkingTree === false ? report.head : undefined;
  const { samples, outdated, scrubber } = await withSuites(commit, flags, io, (options) =>
    drawUnmarked(options, earlier, size, report),
  );
  if (!samples) {
    throw new InputError(
      `${from ?? 'The run'} holds no judged check of a case that your suites have, so there is nothing to mark.`,
    );
  }
  if (outdated > 0) say(`Left out ${count(outdated, 'check')} that changed since the report.`);
  if (samples.length === 0) say('There is nothing new to mark.');
  else await interview(samples, io, async (mark) => saveMarks(file, await scrubber.scrub([mark])));

  // The record must be about the judge that is in use.
  const stale = await failureOf(
    withSuites(undefined, flags, io, async (options) => {
      const fresh = await judgeAgain(options, await loadMarks(file), 'stale');
      if (fresh.length > 0) await saveMarks(file, fresh);
    }),
  );
  if (stale) say(`Some scores may be an earlier judge's. ${stale.message}`);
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
    await withSuites(undefined, flags, io, (options) => judgeAgain(options, marks, 'all')),
    marks,
  );
}

export async function calibrate(flags: CalibrateFlags, io: Io): Promise<number> {
  const summary = await (flags.check ? checkSample : markSample)(join(io.cwd, CALIBRATION_FILE), flags, io);
  io.stdout.write(flags.json ? `${plainJson(summary)}\n` : renderSummary(summary));
  return 0;
}

/** `path` is a report.json, or the folder that holds one. */
async function readReport(path: string): Promise<Report> {
  const file = (await stat(path).catch(() => undefined))?.isDirectory() ? join(path, 'report.json') : path;
  const advice = 'Give --from the report.json that `stepgate run --out DIR` writes.';
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new InputError(`Cannot read ${file}: ${messageOf(error)}. ${advice}`);
  });
  const written: unknown = parseJson(decodeText(bytes));
  const [issue] = reportSchema.safeParse(written).error?.issues ?? [];
  if (!issue) return written as Report;
  const fault =
    written === undefined ? 'it is not JSON' : `at ${issue.path.join('.') || 'the top'}, ${issue.message}`;
  throw new InputError(`${file} is not a report that this stepgate reads: ${fault}. ${advice}`);
}
