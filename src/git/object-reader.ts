import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Socket } from 'node:net';
import pLimit from 'p-limit';
import { messageOf, StepgateError } from '../core/errors.js';
import type { Git } from './git-command.js';

export interface GitObject {
  size: number;
  /** Left out when the object is larger than the caller allows. */
  content?: Buffer;
}

/** The clone is at fault and not the file, so this ends the run, and never passes for a broken baseline. */
export class MissingObjectError extends StepgateError {}

const FOUND = /^[\da-f]{40,} \w+ (\d+)\n$/;

/** Reads objects through one `git cat-file --batch`, which holds Node open only while a read waits. */
export class ObjectReader {
  /** A partial clone fetches what it lacks as it is read, with these git settings. */
  fetchSettings: Record<string, string> = {};
  private batch: Batch | undefined;

  constructor(private readonly git: Git) {}

  /** `path` names the file in an error. */
  async read(id: string, path: string, maxBytes: number): Promise<GitObject> {
    if (!this.batch?.isOpen)
      this.batch = new Batch(this.git.start(['cat-file', '--batch'], this.fetchSettings));
    const missing = (cause: string): never => {
      throw new MissingObjectError(
        `${path}: this clone lacks the file's content (${cause}). A partial clone must be able to reach its ` +
          'remote, in a workflow with `github-token` and `contents: read`. Otherwise clone again with no filter.',
      );
    };
    const object = await this.batch
      .request(id, maxBytes)
      .catch((error: unknown) => missing(messageOf(error)));
    return object ?? missing(`object ${id}`);
  }

  /** Reads that are under way still finish. */
  async close(): Promise<void> {
    await this.batch?.close();
  }
}

class Batch {
  isOpen = true;
  /** Git replies in the order of the requests. */
  private readonly inTurn = pLimit(1);
  private waiting = 0;
  private readonly chunks: AsyncIterator<Buffer>;
  private unread: Buffer = Buffer.alloc(0);
  /** Gives the reason. */
  private readonly exited: Promise<string>;

  constructor(private readonly child: ChildProcessWithoutNullStreams) {
    this.chunks = child.stdout[Symbol.asyncIterator]();
    let stderr = '';
    child.stderr.on('data', (chunk: Buffer) => {
      stderr = `${stderr}${chunk}`.slice(-2000);
    });
    this.exited = new Promise<string>((resolve) => {
      child.on('error', (error) => resolve(error.message));
      child.on('close', () => resolve(stderr.trim() || 'it was ended'));
    }).finally(() => {
      this.isOpen = false;
    });
  }

  /** Undefined when the repository lacks the object. */
  async request(id: string, maxBytes: number): Promise<GitObject | undefined> {
    if (this.waiting++ === 0) this.holdNode('ref');
    this.child.stdin.write(`${id}\n`);
    try {
      return await this.inTurn(() => this.readReply(maxBytes));
    } finally {
      if (--this.waiting === 0 && this.isOpen) this.holdNode('unref');
    }
  }

  async close(): Promise<void> {
    if (this.isOpen) this.holdNode('ref');
    this.isOpen = false;
    this.child.stdin.end();
    await this.exited;
  }

  private holdNode(method: 'ref' | 'unref'): void {
    const { stdin, stdout, stderr } = this.child;
    this.child[method]();
    for (const pipe of [stdin, stdout, stderr]) (pipe as Socket)[method]();
  }

  /** A reply is `ID missing\n`, or `ID TYPE SIZE\n`, the content and `\n`. */
  private async readReply(maxBytes: number): Promise<GitObject | undefined> {
    let header = '';
    while (!header.endsWith('\n'))
      header += await this.take((bytes) => bytes.indexOf('\n') + 1 || bytes.length);
    const digits = FOUND.exec(header)?.[1];
    if (digits === undefined) return undefined;
    const size = Number(digits);
    const content = size <= maxBytes ? Buffer.allocUnsafe(size) : undefined;
    for (let received = 0; received <= size; ) {
      const piece = await this.take(() => size + 1 - received);
      content?.set(piece.subarray(0, size - received), received);
      received += piece.length;
    }
    return { size, content };
  }

  /** Waits for output, and takes at most `lengthIn` of what has come. */
  private async take(lengthIn: (bytes: Buffer) => number): Promise<Buffer> {
    if (this.unread.length === 0) {
      const { done, value } = await this.chunks.next();
      if (done) throw new Error(`git stopped reading objects: ${await this.exited}`);
      this.unread = value;
    }
    const piece = this.unread.subarray(0, lengthIn(this.unread));
    this.unread = this.unread.subarray(piece.length);
    return piece;
  }
}
