import { resolve } from 'node:path';
import type { GateOptions } from '../gate/options.js';
import { exitCodeOf, type Report } from '../gate/report.js';
import { runGate } from '../gate/run-gate.js';
import { openRepository, type Repository } from '../git/repository.js';
import type { Sides } from '../git/revision.js';
import { plainJson } from '../report/escape.js';
import { renderTerminal } from '../report/terminal.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import { endpointOf } from './environment.js';
import type { TrialFlags } from './flags.js';
import { cacheFolder, createIgnoredFolder, guardCache, placeInRepository } from './folders.js';
import { type Io, usesColor } from './io.js';
import { progressLine } from './progress.js';

export type SidesIn = (repository: Repository) => Promise<Sides>;

/** Gives `use` the gate's options for the repository around the working directory, and closes it after. */
export async function withGateOptions<T>(
  sidesIn: SidesIn,
  flags: TrialFlags,
  io: Io,
  use: (options: GateOptions) => Promise<T>,
): Promise<T> {
  // A failure to open it is thrown from `sides`, so that --json still prints a report.
  const opening = openRepository(io.cwd, io.env);
  const repository = await opening.catch(() => undefined);
  let resolving: Promise<Sides> | undefined;
  const sides = (): Promise<Sides> => {
    resolving ??= opening.then(sidesIn);
    return resolving;
  };
  const [recordDir, replayDir] = [flags.record, flags.replay].map((dir) => dir && resolve(io.cwd, dir));
  const recordings = recordDir ?? replayDir;
  const cache = async (): Promise<string> =>
    guardCache(cacheFolder(flags.cacheDir, io), (await opening).root, (await sides()).head);
  const progress = progressLine(io.stderr, Date.now);
  try {
    return await use({
      sides,
      directory: repository?.prefix ?? '',
      endpoint: endpointOf(io),
      env: io.env,
      model: flags.model,
      caseGlob: flags.case,
      concurrency: flags.concurrency,
      cache: flags.cache ? cache : undefined,
      recordDir,
      replayDir,
      recordingsInRepository: repository && recordings && placeInRepository(repository.root, recordings),
      signal: io.signal,
      onProgress: progress.show,
    });
  } finally {
    progress.clear();
    await repository?.close();
  }
}

/** Prints the report, writes its files, and gives the exit code. */
export async function deliver(
  report: Scrubbed<Report>,
  flags: Pick<TrialFlags, 'json' | 'out'>,
  io: Io,
): Promise<number> {
  io.stdout.write(flags.json ? `${plainJson(report)}\n` : renderTerminal(report, { color: usesColor(io) }));
  if (flags.out !== undefined) {
    const { writeReport } = await import('../report/write-report.js');
    const folder = resolve(io.cwd, flags.out);
    createIgnoredFolder(folder);
    await writeReport(folder, report, { name: 'stepgate' });
  }
  return exitCodeOf(report);
}

/** The gate from a command line: from two sides to an exit code. */
export async function gateAndDeliver(
  sidesIn: SidesIn,
  flags: TrialFlags,
  io: Io,
  more: Partial<GateOptions> = {},
): Promise<number> {
  return deliver(
    await withGateOptions(sidesIn, flags, io, (options) => runGate({ ...options, ...more })),
    flags,
    io,
  );
}
