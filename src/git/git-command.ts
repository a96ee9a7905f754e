import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { Environment } from '../core/environment.js';
import { InputError } from '../core/errors.js';

interface GitResult {
  ok: boolean;
  stdout: string;
  stderr: string;
}

interface GitOptions {
  input?: string;
  /** Passed through the environment, so that a value never shows in a process list. */
  config?: Record<string, string>;
}

const FIXED_ENVIRONMENT: Environment = {
  GIT_OPTIONAL_LOCKS: '0',
  GIT_TERMINAL_PROMPT: '0',
  LC_ALL: 'C',
  // Git sets these for its hooks. The folder alone decides which repository is meant.
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
};

/** A full SHA-1 or SHA-256. */
export function isObjectId(text: string): boolean {
  return /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(text);
}

/** Adds git settings after any that the environment already holds. */
export function withConfig(env: Environment, config: Record<string, string>): Environment {
  const extended = { ...env };
  let index = Number(env.GIT_CONFIG_COUNT) || 0;
  for (const [key, value] of Object.entries(config)) {
    extended[`GIT_CONFIG_KEY_${index}`] = key;
    extended[`GIT_CONFIG_VALUE_${index}`] = value;
    extended.GIT_CONFIG_COUNT = String(++index);
  }
  return extended;
}

/** Runs git in one folder, with no shell. */
export class Git {
  constructor(
    readonly cwd: string,
    private readonly env: Environment,
  ) {}

  start(args: readonly string[], config: Record<string, string> = {}): ChildProcessWithoutNullStreams {
    const env = withConfig({ ...this.env, ...FIXED_ENVIRONMENT }, config);
    const child = spawn('git', args, { cwd: this.cwd, env, windowsHide: true });
    // A broken pipe means that git has exited, which its exit status reports better.
    child.stdin.on('error', () => {});
    return child;
  }

  /** For commands whose failure is an answer. */
  attempt(args: readonly string[], { input, config }: GitOptions = {}): Promise<GitResult> {
    return new Promise((resolve, reject) => {
      const child = this.start(args, config);
      const stdout: Buffer[] = [];
      const stderr: Buffer[] = [];
      child.stdout.on('data', (chunk) => stdout.push(chunk));
      child.stderr.on('data', (chunk) => stderr.push(chunk));
      child.on('error', (error) =>
        reject(new InputError(`Cannot run git (${error.message}). Put git 2.31 or later on the PATH.`)),
      );
      child.on('close', (status) =>
        resolve({
          ok: status === 0,
          stdout: Buffer.concat(stdout).toString(),
          stderr: Buffer.concat(stderr).toString().trim(),
        }),
      );
      child.stdin.end(input);
    });
  }

  /** What a command prints. Its failure is an error. */
  async records(args: readonly string[], separator: '\0' | '\n', options?: GitOptions): Promise<string[]> {
    const { ok, stdout, stderr } = await this.attempt(args, options);
    if (!ok) throw new InputError(`git ${args[0]} failed in ${this.cwd}: ${stderr}`);
    return stdout.split(separator).filter((record) => record !== '');
  }
}
