import { type Command, InvalidArgumentError, Option } from 'commander';

/** The flags of every command that runs trials. */
export interface TrialFlags {
  case?: string;
  json?: boolean;
  out?: string;
  model?: string;
  concurrency?: number;
  cacheDir?: string;
  cache: boolean;
  record?: string;
  replay?: string;
}

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number of at least 1.');
  return Number(text);
}

export function withReportFlags(command: Command): Command {
  return command
    .option('--json', 'print the report as JSON, and nothing else')
    .option('--out <dir>', 'write the report files to this folder');
}

export function withTrialFlags(command: Command): Command {
  return withReportFlags(command)
    .option('--case <glob>', 'run only the cases whose name matches')
    .option('--model <name>', 'the model for a side that names none')
    .option('--concurrency <n>', 'trials to run at once (default: 8)', positiveInteger)
    .option('--cache-dir <dir>', 'where to cache trials (default: stepgate in your cache folder)')
    .option('--no-cache', 'neither read nor write cached trials')
    .option('--record <dir>', 'keep every trial in this folder, for --replay')
    .addOption(
      new Option('--replay <dir>', 'take every trial from a recording and call no model').conflicts('record'),
    );
}
