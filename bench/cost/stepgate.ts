// Runs the built command line against a scripted model.
import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { isObject, parseJson } from '../../src/core/json.js';
import type { Report } from '../../src/schema/report.js';
import type { ServedModel, Spend } from './model-server.js';

export interface Setting {
  /** The built command line. */
  cli: string;
  /** Removed afterwards. */
  scratch: string;
  /** Ends the runs that are under way. */
  signal: AbortSignal;
}

export interface Run {
  cwd: string;
  model: ServedModel;
  flags: readonly string[];
}

export interface Gated {
  report: Report;
  spend: Spend;
}

/** A build may give the total alone. */
export interface Estimate {
  tokens: number;
  inputTokens?: number;
  outputTokens?: number;
}

/** Gives what it printed. The child sees no key, and no endpoint but the scripted model's. */
function launch({ cli, scratch, signal }: Setting, { cwd, model, flags }: Run): Promise<[string, string]> {
  const child = spawn(process.execPath, [cli, 'run', '--json', '--model', 'scripted', ...flags], {
    cwd,
    env: { PATH: process.env.PATH, HOME: scratch, OPENAI_BASE_URL: model.url },
    stdio: ['ignore', 'pipe', 'pipe'],
    signal,
  });
  return Promise.all([text(child.stdout), text(child.stderr)]);
}

export async function gate(setting: Setting, run: Run): Promise<Gated> {
  const [stdout, stderr] = await launch(setting, run);
  if (stdout === '') throw new Error(`stepgate run ${run.flags.join(' ')} printed no report:\n${stderr}`);
  return { report: JSON.parse(stdout), spend: run.model.takeSpend() };
}

/** Undefined when the dry run refuses the change. */
export async function estimate(setting: Setting, run: Run): Promise<Estimate | undefined> {
  const [stdout] = await launch(setting, { ...run, flags: [...run.flags, '--dry-run'] });
  const preview: unknown = parseJson(stdout);
  return isObject(preview) ? (preview as { estimate?: Estimate }).estimate : undefined;
}
