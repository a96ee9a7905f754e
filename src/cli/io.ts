import type { Environment } from '../core/environment.js';

export interface Output {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

/** All that a command may touch of the process that it runs in. */
export interface Io {
  cwd: string;
  env: Environment;
  stdout: Output;
  stderr: Output;
  stdin: NodeJS.ReadableStream;
  signal: AbortSignal;
}

export function usesColor({ stdout, env }: Io): boolean {
  if (env.FORCE_COLOR) return env.FORCE_COLOR !== '0';
  return stdout.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb';
}
