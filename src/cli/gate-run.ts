import { resolve } from 'node:path';
import { createIgnoredFolder } from '../gate/local/folders.js';
import { type LocalRun, type SidesIn, withLocalOptions } from '../gate/local/local-run.js';
import type { GateOptions } from '../gate/options.js';
import { exitCodeOf, type Report } from '../gate/report.js';
import { runGate } from '../gate/run-gate.js';
import { jsonPieces } from '../report/json-pieces.js';
import { renderTerminal } from '../report/terminal.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import { defaultCacheFolder, endpointOf } from './environment.js';
import type { TrialFlags } from './flags.js';
import { type Io, usesColor } from './io.js';
import { progressLine } from './progress.js';

/** Gives `use` the gate's options for these flags, and shows its progress meanwhile. */
export async function withGateOptions<T>(
  sidesIn: SidesIn,
  flags: TrialFlags,
  io: Io,
  use: (options: GateOptions) => Promise<T>,
): Promise<T> {
  const progress = progressLine(io.stderr, Date.now);
  const run: LocalRun = {
    ...flags,
    cwd: io.cwd,
    env: io.env,
    endpoint: endpointOf(io),
    cacheDir: flags.cache ? (flags.cacheDir ?? defaultCacheFolder(io)) : undefined,
    signal: io.signal,
    onProgress: progress.show,
  };
  return withLocalOptions(sidesIn, run, use).finally(progress.clear);
}

/** Prints the report, writes its files, and gives the exit code. */
export async function deliver(
  report: Scrubbed<Report>,
  flags: Pick<TrialFlags, 'json' | 'out'>,
  io: Io,
): Promise<number> {
  if (flags.json) for (const piece of jsonPieces(report)) io.stdout.write(piece);
  else io.stdout.write(renderTerminal(report, { color: usesColor(io) }));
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
