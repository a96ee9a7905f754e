import type { Io, Output } from '../core/environment.js';
import { count } from '../core/wording.js';
import { type LocalRun, type SidesIn, withLocalOptions } from '../gate/local-run.js';
import type { GateOptions, Progress } from '../plan/options.js';
import { renderTerminal } from '../report/render/terminal.js';
import { jsonPieces, writeReport } from '../report/report-files.js';
import { exitCodeOf } from '../schema/exit-code.js';
import type { Report } from '../schema/report.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import { accessOf, defaultCacheFolder, outFolder, usesColor } from './io.js';
import { renderSetup, renderTrial } from './verbose.js';

/** The flags of every command that gives a report. */
export interface ReportFlags {
  json?: boolean;
  out?: string;
}

/** The flags of every command that runs trials. */
export interface TrialFlags extends ReportFlags {
  suites?: string[];
  tag?: string[];
  case?: string;
  trials?: number;
  verbose?: boolean;
  model?: string;
  concurrency?: number;
  cacheDir?: string;
  cache: boolean;
  record?: string;
  replay?: string;
}

const CLEAR_LINE = '\r\x1b[2K';
const REDRAW_MS = 80;

function renderProgress({ phase, done, total, trials }: Progress): string {
  const activity = {
    screening: `Screening: ${done} of ${count(total, 'case')}`,
    confirming: 'Confirming what the screen found',
    blaming: 'Looking for the lines to blame',
  };
  return `${activity[phase]} · ${count(trials, 'trial')}`;
}

/** One line that is redrawn in place. It prints nothing unless the output is a terminal. */
function progressLine(output: Output): { show?: (progress: Progress) => void; clear(): void } {
  if (!output.isTTY) return { clear: () => {} };
  let drawnAt = 0;
  return {
    show(progress) {
      if (Date.now() - drawnAt < REDRAW_MS) return;
      drawnAt = Date.now();
      output.write(`${CLEAR_LINE}${renderProgress(progress).slice(0, (output.columns || 80) - 1)}`);
    },
    clear: () => output.write(CLEAR_LINE),
  };
}

/** Gives `use` the gate's options for these flags, and shows its progress meanwhile. */
export async function withGateOptions<T>(
  sidesIn: SidesIn,
  flags: TrialFlags,
  io: Io,
  use: (options: GateOptions) => Promise<T>,
): Promise<T> {
  const progress = progressLine(io.stderr);
  const print = (text: string): void => {
    progress.clear();
    io.stderr.write(text);
  };
  const run: LocalRun = {
    ...flags,
    cwd: io.cwd,
    ...accessOf(io),
    cacheDir: flags.cache ? (flags.cacheDir ?? defaultCacheFolder(io)) : undefined,
    signal: io.signal,
    onProgress: progress.show,
    ...(flags.verbose && {
      onTrial: (finished) => print(renderTrial(finished)),
      onSetup: (started) => print(renderSetup(started)),
    }),
  };
  return withLocalOptions(sidesIn, run, use).finally(progress.clear);
}

/** Prints the report, writes its files, and gives the exit code. */
export async function deliver(report: Scrubbed<Report>, flags: ReportFlags, io: Io): Promise<number> {
  if (flags.json) for (const piece of jsonPieces(report)) io.stdout.write(piece);
  else io.stdout.write(renderTerminal(report, { color: usesColor(io) }));
  if (flags.out !== undefined) await writeReport(outFolder(io, flags.out), report, { name: 'stepgate' });
  return exitCodeOf(report);
}
