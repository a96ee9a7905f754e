import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import type { Io } from '../core/environment.js';
import { StepgateError } from '../core/errors.js';
import { plainText } from '../core/escape.js';
import { VERSION } from '../core/version.js';
import { init } from '../init/init.js';
import { accept } from './commands/accept.js';
import { calibrate } from './commands/calibrate.js';
import { compare } from './commands/compare.js';
import { coverage } from './commands/coverage.js';
import { merge } from './commands/merge.js';
import { run } from './commands/run.js';
import { validate } from './commands/validate.js';
import { demo } from './demo/demo.js';
import { scrubberOf } from './io.js';
import { selfTest } from './self-test/self-test.js';

function positiveInteger(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number of at least 1.');
  return Number(text);
}

const MOST_TRIALS = 1000;

function trialCount(text: string): number {
  if (positiveInteger(text) > MOST_TRIALS) throw new InvalidArgumentError(`Give at most ${MOST_TRIALS}.`);
  return Number(text);
}

const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

function reason(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Say why the cases fail.');
  return text.trim();
}

function withReportFlags(command: Command): Command {
  return command
    .option('--json', 'print the report as JSON, and nothing else')
    .option('--out <dir>', 'write the report files to this folder');
}

function withModelFlags(command: Command): Command {
  return command
    .option('--model <name>', 'the model for a side that names none')
    .option('--concurrency <n>', 'trials to run at once (default: 8)', positiveInteger)
    .option('--cache-dir <dir>', 'where to cache trials (default: stepgate in your cache folder)')
    .option('--no-cache', 'neither read nor write cached trials');
}

function withTrialFlags(command: Command): Command {
  return withModelFlags(
    command.option(
      '--case <glob>',
      "run only the cases whose name matches, changed or not; SKILL/GLOB picks one skill's",
    ),
  )
    .option('--record <dir>', 'keep every trial in this folder, for --replay')
    .addOption(
      new Option('--replay <dir>', 'take every trial from a recording and call no model').conflicts('record'),
    );
}

const withGateFlags = (command: Command): Command => withTrialFlags(withReportFlags(command));

const BASE_HELP = 'the baseline, or "none" (default: the merge base with the default branch)';
const ALL_HELP = 'run every suite, not only the affected ones';

/** Each command hands its exit code to `finish`. */
export function createProgram(io: Io, finish: (exitCode: number) => void): Command {
  const program = new Command('stepgate')
    .description('Did this edit to a prompt or skill make the agent behave worse?')
    .version(VERSION)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => io.stdout.write(text),
      writeErr: (text) => io.stderr.write(text),
    });

  withGateFlags(
    program
      .command('run')
      .description('run the affected suites on the baseline and the head')
      .argument('[suites...]', 'run only these, changed or not: their files, their targets or folders')
      .option('--base <ref>', BASE_HELP)
      .option('--head <ref>', 'the revision to judge (default: the working tree)')
      .option('--all', ALL_HELP)
      .option('--tag <tag>', 'run only the cases with this tag, changed or not; repeat it for more', repeated)
      .option(
        '--trials <n>',
        'trials for each case on each side, and more where a fall needs proving',
        trialCount,
      )
      .option(
        '--verbose',
        "print each setup, and each trial's messages, steps, misses or error, to standard error",
      )
      .option('--shard <i/n>', 'run one part of the cases, for `merge` to join')
      .option('--dry-run', 'print what would run, why, and about what it would take'),
  ).action(async (suites, flags) => finish(await run({ ...flags, suites }, io)));

  withTrialFlags(
    program
      .command('accept')
      .description("record an intended change: rewrite regressed cases' step checks from the head's steps")
      .option('--known-failing <why>', 'mark the cases that block as known to fail instead', reason)
      .option('--base <ref>', BASE_HELP)
      .option('--head <ref>', 'refuse unless the working tree is this revision')
      .option('--all', ALL_HELP),
  ).action(async (flags) => finish(await accept(flags, io)));

  withModelFlags(
    withReportFlags(
      program
        .command('coverage')
        .description('show which instructions of a prompt or skill no case guards')
        .argument('[targets...]', 'their files, folders or names (default: every target that has a suite)')
        .option(
          '--draft',
          'have a model draft cases for unguarded instructions, and write those that are proved',
        )
        .option('--dry-run', 'print about what it would take'),
    ),
  ).action(async (targets, flags) => finish(await coverage(targets, flags, io)));

  program
    .command('validate')
    .description('load every suite and call no model')
    .option('--json', 'print the suites and problems as JSON')
    .action(async (flags) => finish(await validate(flags, io)));

  withGateFlags(
    program
      .command('compare')
      .description('compare two files, or two revisions, on the same cases')
      .argument('<a>', 'the baseline: a file, a skill folder or a revision')
      .argument('<b>', 'the one to judge')
      .option('--suite <file>', 'the cases for two files, when no suite targets either'),
  ).action(async (a, b, flags) => finish(await compare(a, b, flags, io)));

  withReportFlags(
    program
      .command('merge')
      .description("join the reports of a run's shards into one verdict")
      .argument('<dirs...>', "the shards' --out folders, or a folder that holds them"),
  ).action(async (dirs, flags) => finish(await merge(dirs, flags, io)));

  program
    .command('init')
    .description('write the config, starter suites and the workflow, and overwrite nothing')
    .option('--model <name>', 'the model to name in stepgate.yaml')
    .option('--action <owner/repo@ref>', 'where the workflow finds this action')
    .option('--target <path>', 'write a suite for this prompt or skill alone')
    .option('--input <text...>', 'requests to make cases of')
    .option('--draft', "run the agent, and draft each case's checks from the steps that it always takes")
    .option('--runs <n>', 'how many runs --draft takes of each case (default: 4)', positiveInteger)
    .option('--from <file...>', 'turn recorded conversations into cases with their mocks')
    .option('--pick <which>', 'which conversations of a file that holds several: 3, or 1,4-6, or all')
    .option('--simulate', 'give each case of --from a simulated user instead of fixed turns')
    .action(async (flags) => finish(await init(flags, io)));

  program
    .command('calibrate')
    .description("mark a sample of the judge's work, and see how often it agrees with you")
    .option('--from <file>', 'take the sample from this report.json instead of running the suites')
    .option('--sample <n>', 'how many to mark (default: 10)', positiveInteger)
    .option('--check', 'mark nothing: judge the stored sample again and report the agreement')
    .option('--model <name>', 'the model for a suite that names none')
    .option('--json', 'print the agreement as JSON')
    .action(async (flags) => finish(await calibrate(flags, io)));

  program
    .command('self-test')
    .description('check that your model and judge pass a good skill and fail a broken one')
    .option('--model <name>', 'the model, when stepgate.yaml names none')
    .option('--concurrency <n>', 'trials to run at once (default: 8)', positiveInteger)
    .option('--json', 'print the result as JSON')
    .action(async (flags) => finish(await selfTest(flags, io)));

  program
    .command('demo')
    .description('gate a harmless edit and a bad one in a small repository, with no key')
    .action(async () => finish(await demo(io)));

  return program;
}

/** Runs one command line and gives its exit code. Whatever is thrown ends as 2. */
export async function runCli(args: readonly string[], io: Io): Promise<number> {
  let exitCode = 2;
  try {
    await createProgram(io, (code) => {
      exitCode = code;
    }).parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const message =
      error instanceof StepgateError
        ? error.message
        : `unexpected failure: ${(error as Error)?.stack ?? error}`;
    const safe = await scrubberOf(io)
      .scrub(message)
      .catch(() => 'It failed, and the message could not be scrubbed.');
    io.stderr.write(`stepgate: ${plainText(safe)}\n`);
    return 2;
  }
}

export async function main(): Promise<void> {
  const interruption = new AbortController();
  // The first signal lets the run write what it has. A second one finds no listener and ends it.
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => interruption.abort());
  // A reader that closes the pipe early, as `head` does, must not change the exit code.
  process.stdout.on('error', () => {});
  // Should the event loop drain before there is a verdict, that must not read as a pass.
  process.exitCode = 2;
  process.exitCode = await runCli(process.argv.slice(2), {
    cwd: process.cwd(),
    env: process.env,
    stdout: process.stdout,
    stderr: process.stderr,
    get stdin() {
      return process.stdin;
    },
    signal: interruption.signal,
  });
}
