import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { constants } from 'node:os';
import { LIMITS } from '../../core/limits.js';
import { OutputTail } from './output-tail.js';
import { endTree } from './process-tree.js';

/** A line for the shell, or a program and its arguments, which no shell reads. */
export type Command = string | readonly [program: string, ...args: string[]];

/** How long output may stay open after the exit, held by a process that got away. */
const DRAIN_MS = 1000;

export const OUTPUT_LIMIT = `${LIMITS.hostOutputBytes / 2 ** 20} MiB`;

/** A started command. Whatever it started in turn ends with it. */
export class Child {
  /** The exit code, as a shell would give it, once all output is read. Never rejects. */
  readonly ended: Promise<number>;
  readonly stderr = new OutputTail();
  /** Both streams, as they came. */
  readonly output = new OutputTail();
  /** It was ended for printing more than the limit. */
  hasOverflowed = false;
  isRunning = true;
  private readonly process: ChildProcessWithoutNullStreams;
  private printedBytes = 0;

  constructor(command: Command, cwd: string, env: Record<string, string>) {
    const options = { cwd, env, detached: process.platform !== 'win32', windowsHide: true };
    this.process =
      typeof command === 'string'
        ? spawn(command, { ...options, shell: true })
        : spawn(command[0], command.slice(1), options);
    const { stdin, stdout, stderr } = this.process;
    // A command is free not to read its input.
    stdin.on('error', () => {});
    stdout.on('data', (chunk: Buffer) => this.take(chunk));
    stderr.on('data', (chunk: Buffer) => this.takeError(chunk));
    this.ended = new Promise((resolve) => {
      let drain: NodeJS.Timeout | undefined;
      const release = (): void => {
        stdout.destroy();
        stderr.destroy();
      };
      this.process.on('error', (error) => {
        this.isRunning = false;
        this.takeError(Buffer.from(error.message));
        resolve(127);
      });
      this.process.on('exit', () => {
        this.isRunning = false;
        if (this.process.pid !== undefined) endTree(this.process.pid, false);
        drain = setTimeout(() => setImmediate(release), DRAIN_MS);
      });
      this.process.on('close', (code, signal) => {
        clearTimeout(drain);
        resolve(code ?? 128 + (signal ? constants.signals[signal] : 0));
      });
    });
  }

  get stdin(): NodeJS.WritableStream {
    return this.process.stdin;
  }

  get stdout(): NodeJS.ReadableStream {
    return this.process.stdout;
  }

  end(): void {
    if (this.isRunning && this.process.pid !== undefined) endTree(this.process.pid, true);
  }

  private takeError(chunk: Buffer): void {
    this.stderr.add(chunk);
    this.take(chunk);
  }

  private take(chunk: Buffer): void {
    this.output.add(chunk);
    this.printedBytes += chunk.length;
    if (this.printedBytes <= LIMITS.hostOutputBytes || this.hasOverflowed) return;
    this.hasOverflowed = true;
    this.end();
  }
}
