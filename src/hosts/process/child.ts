import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { stripVTControlCharacters } from 'node:util';
import { LIMITS } from '../../core/limits.js';

const KEPT_BYTES = 16_384;
const SHOWN_LINES = 20;

/** The end of what a process printed, in constant memory. */
export class OutputTail {
  private kept = Buffer.alloc(0);
  private isCut = false;

  add(chunk: Buffer): void {
    const joined = Buffer.concat([this.kept, chunk]);
    this.isCut ||= joined.length > KEPT_BYTES;
    this.kept = joined.subarray(-KEPT_BYTES);
  }

  /** Whole lines only, since the scrubber would not recognise half of a secret. */
  text(): string {
    const lines = stripVTControlCharacters(this.kept.toString('utf8')).trimEnd().split(/\r?\n/);
    return lines
      .slice(this.isCut ? 1 : 0)
      .slice(-SHOWN_LINES)
      .join('\n');
  }
}

/** A sentence, and then the output that explains it, if there is any. */
export function withOutput(sentence: string, output: string): string {
  return output.trim() === '' ? sentence : `${sentence} Its output ends:\n${output}`;
}

/** Empty where there is no /proc. */
function childrenOf(pid: number): number[] {
  try {
    return readdirSync(`/proc/${pid}/task`)
      .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' '))
      .map(Number)
      .filter((child) => child > 1);
  } catch {
    return [];
  }
}

function kill(id: number): void {
  try {
    process.kill(id, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/**
 * Ends the process group that `pid` leads. While the leader runs, its descendants that started groups
 * of their own are found and ended too. Afterwards its id may be another process's, so it is not followed.
 */
function endTree(pid: number, isRunning: boolean): void {
  if (process.platform === 'win32') {
    if (isRunning) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    return;
  }
  const family = new Set(isRunning ? [pid] : []);
  for (const member of family) for (const child of childrenOf(member)) family.add(child);
  kill(-pid);
  for (const member of family) {
    kill(-member);
    kill(member);
  }
}

/** A line for the shell, or a program and its arguments, which no shell reads. */
export type Command = string | readonly [program: string, ...args: string[]];

/** How long output may stay open after the exit, held by a process that got away. */
const DRAIN_MS = 1000;

export const OUTPUT_LIMIT = `${LIMITS.hostOutputBytes / 2 ** 20} MiB`;

/** A started command. Whatever it started in turn ends with it. */
export class Child {
  /** The exit code, as a shell would give it, once all output is read. Never rejects. */
  readonly ended: Promise<number>;
  readonly stdin: NodeJS.WritableStream;
  readonly stdout: NodeJS.ReadableStream;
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
    this.stdin = stdin;
    this.stdout = stdout;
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
