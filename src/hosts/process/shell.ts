import { join } from 'node:path';
import { TrialError } from '../../core/errors.js';
import { count } from '../../core/wording.js';
import { RAISE_TIMEOUT } from '../../model/timeouts.js';
import { Child, type Command, OUTPUT_LIMIT, withOutput } from './child.js';
import { childEnvironment, type ProcessContext, type Role } from './environment.js';

interface StartOptions {
  role: Role;
  /** Variables of the host's own, such as a port. */
  env?: Record<string, string>;
}

interface RunOptions extends StartOptions {
  /** How errors name it, as in `The agent "python agent.py"`. */
  label: string;
  input?: string;
  timeoutSeconds: number;
  /** The part of the timeout that earlier commands used. */
  spentSeconds?: number;
  /** What to do about a timeout, if not to raise `timeout_seconds`. */
  remedy?: string;
}

export interface CommandResult {
  exitCode: number;
  stdout: Buffer;
  /** The last lines of standard error. */
  stderr: string;
  /** The last lines of both streams. */
  output: string;
  seconds: number;
}

/** The folders of a side or a trial: the repository's files, HOME and TMPDIR. */
export const FOLDERS = { files: 'repo', home: 'home', temp: 'tmp' } as const;

export function timedOut(label: string, seconds: number, remedy = RAISE_TIMEOUT): string {
  return `${label} timed out after ${count(seconds, 'second')}. ${remedy}`;
}

/** Runs commands in one scratch folder. */
export class Shell {
  /** The repository's root. */
  readonly root: string;
  /** Where commands run. */
  readonly cwd: string;
  readonly home: string;
  readonly temp: string;
  private readonly children = new Set<Child>();

  constructor(
    private readonly context: ProcessContext,
    readonly folder: string,
  ) {
    this.root = join(folder, FOLDERS.files);
    this.cwd = join(this.root, context.directory);
    this.home = join(folder, FOLDERS.home);
    this.temp = join(folder, FOLDERS.temp);
  }

  /** For a server. It runs until it is ended, or the run is. */
  start(command: Command, { role, env }: StartOptions): Child {
    const { signal } = this.context;
    signal.throwIfAborted();
    const { home, temp } = this;
    const scratch = { HOME: home, USERPROFILE: home, TMPDIR: temp, TMP: temp, TEMP: temp };
    const child = new Child(command, this.cwd, {
      ...childEnvironment(this.context, role),
      ...scratch,
      ...env,
    });
    const end = (): void => child.end();
    signal.addEventListener('abort', end);
    this.children.add(child);
    void child.ended.then(() => {
      signal.removeEventListener('abort', end);
      this.children.delete(child);
    });
    return child;
  }

  /** Any exit code is an outcome. A timeout and too much output are TrialErrors. */
  async run(command: Command, options: RunOptions): Promise<CommandResult> {
    const started = performance.now();
    const child = this.start(command, options);
    const chunks: Buffer[] = [];
    child.stdout.on('data', (chunk: Buffer) => child.hasOverflowed || chunks.push(chunk));
    child.stdin.end(options.input ?? '');
    const exitCode = await this.waitFor(child, child.ended, options);
    const seconds = (performance.now() - started) / 1000;
    const [stderr, output] = [child.stderr.text(), child.output.text()];
    return { exitCode, stdout: Buffer.concat(chunks), stderr, output, seconds };
  }

  /** Ends the child when it takes too long over `work`, which must settle once the child has ended. */
  async waitFor<T>(child: Child, work: Promise<T>, options: Omit<RunOptions, 'role'>): Promise<T> {
    const { label, timeoutSeconds, spentSeconds = 0, remedy } = options;
    let isLate = false;
    const expire = (): void => {
      isLate = child.isRunning;
      child.end();
    };
    const timer = setTimeout(expire, Math.max(0, timeoutSeconds - spentSeconds) * 1000);
    const result = await work.finally(() => clearTimeout(timer));
    this.context.signal.throwIfAborted();
    if (child.hasOverflowed) {
      throw new TrialError(`${label} printed more than ${OUTPUT_LIMIT}. Make it print less.`, false);
    }
    if (isLate)
      throw new TrialError(withOutput(timedOut(label, timeoutSeconds, remedy), child.stderr.text()));
    return result;
  }

  async endAll(): Promise<void> {
    for (const child of this.children) child.end();
    await Promise.all([...this.children].map((child) => child.ended));
  }
}
