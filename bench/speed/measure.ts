import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Finding } from './row.js';

const USAGE_AT_EXIT = fileURLToPath(new URL('usage-at-exit.cjs', import.meta.url));

export interface Sample {
  seconds: number;
  cpuSeconds: number;
  mebibytes: number;
}

export interface Launch {
  scratch: string;
  cwd: string;
  /** All that the process sees, beside PATH, a dummy key and a scratch home. */
  env?: Record<string, string>;
}

export interface Finished extends Sample {
  exitCode: number | null;
  stdout: string;
  stderr: string;
}

/** Times Node from its start to its exit. It prints to files, so that no reader holds it up. */
export function runNode(args: readonly string[], { scratch, cwd, env }: Launch): Finished {
  const folder = mkdtempSync(join(scratch, 'run-'));
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  const outputs = ['stdout', 'stderr'].map((name) => openSync(join(folder, name), 'w'));

  const startedAt = performance.now();
  const { status, signal, error } = spawnSync(process.execPath, ['--require', USAGE_AT_EXIT, ...args], {
    cwd,
    stdio: ['ignore', ...outputs],
    env: {
      PATH: process.env.PATH,
      HOME: scratch,
      OPENAI_API_KEY: 'dummy-key-for-the-loopback-model',
      BENCH_USAGE_FILE: join(folder, 'usage'),
      ...env,
    },
  });
  const seconds = (performance.now() - startedAt) / 1000;
  for (const output of outputs) closeSync(output);
  if (error || signal) throw error ?? new Error(`${args[0]} ended on ${signal}:\n${read('stderr')}`);
  // Worker threads report too; the main thread is last.
  const usage = JSON.parse(read('usage').trim().split('\n').at(-1) ?? '');
  return { ...usage, seconds, exitCode: status, stdout: read('stdout'), stderr: read('stderr') };
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

export interface Medians extends Sample {
  finding: Finding;
}

/** Runs the tools in turn, again and again, so that a slow minute costs them all alike. */
export async function race<Name extends string>(
  tools: Record<Name, () => Promise<Sample>>,
  repeats: number,
): Promise<Record<Name, Medians>> {
  const lanes = Object.entries<() => Promise<Sample>>(tools).map(([name, run]) => ({
    name,
    run,
    samples: [] as Sample[],
  }));
  for (let round = 0; round < repeats; round++) {
    for (const { run, samples } of lanes) {
      const { seconds, cpuSeconds, mebibytes } = await run();
      samples.push({ seconds, cpuSeconds, mebibytes });
    }
  }
  const medians = lanes.map(({ name, samples }) => [name, mediansOf(name, samples)]);
  return Object.fromEntries(medians);
}

function mediansOf(measure: string, samples: readonly Sample[]): Medians {
  const times = samples.map((sample) => sample.seconds);
  const seconds = median(times);
  const cpuSeconds = median(samples.map((sample) => sample.cpuSeconds));
  const mebibytes = median(samples.map((sample) => sample.mebibytes));
  const range = `${Math.min(...times).toFixed(3)} to ${Math.max(...times).toFixed(3)}, n=${times.length}`;
  const usage = `, ${cpuSeconds.toFixed(2)} s CPU, ${mebibytes.toFixed(0)} MiB`;
  const value = `${seconds.toFixed(3)} s (${range})${usage}`;
  return { seconds, cpuSeconds, mebibytes, finding: { measure, value } };
}
