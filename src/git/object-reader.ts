import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Socket } from 'node:net';
import { InputError } from '../core/errors.js';
import type { Git } from './git-command.js';

export interface GitObject {
  size: number;
  /** Left out when the object is larger than the caller allows. */
  content?: Buffer;
}

interface Request {
  maxBytes: number;
  resolve(object: GitObject | undefined): void;
  reject(error: Error): void;
  next?: Request;
}

const NEWLINE = 0x0a;

/** Reads objects through one `git cat-file --batch`, which holds Node open only while a read waits. */
export class ObjectReader {
  private batch: Batch | undefined;

  constructor(private readonly git: Git) {}

  /** Undefined when the repository lacks the object. */
  read(id: string, maxBytes: number = Number.POSITIVE_INFINITY): Promise<GitObject | undefined> {
    if (!this.batch?.isOpen) this.batch = new Batch(this.git.start(['cat-file', '--batch']));
    return this.batch.request(id, maxBytes);
  }

  /** Reads that are under way still finish. */
  async close(): Promise<void> {
    await this.batch?.close();
  }
}

class Batch {
  isOpen = true;
  private first: Request | undefined;
  private last: Request | undefined;
  private header = '';
  private body: (GitObject & { received: number }) | undefined;
  private complaint = '';
  private readonly exited: Promise<void>;

  constructor(private readonly child: ChildProcessWithoutNullStreams) {
    child.stdout.on('data', (chunk: Buffer) => this.receive(chunk));
    child.stderr.on('data', (chunk: Buffer) => {
      this.complaint = `${this.complaint}${chunk}`.slice(-2000);
    });
    this.exited = new Promise((resolve) => {
      const end = (reason: string): void => {
        this.isOpen = false;
        while (this.first) this.take().reject(new InputError(`git stopped reading objects: ${reason}`));
        resolve();
      };
      child.on('error', (error) => end(error.message));
      child.on('close', () => end(this.complaint.trim() || 'it was ended'));
    });
  }

  request(id: string, maxBytes: number): Promise<GitObject | undefined> {
    return new Promise((resolve, reject) => {
      const request = { maxBytes, resolve, reject };
      if (this.last) this.last.next = request;
      else {
        this.first = request;
        this.holdNode('ref');
      }
      this.last = request;
      // Requests made together go out in one write.
      const { stdin } = this.child;
      if (!stdin.writableCorked) {
        stdin.cork();
        process.nextTick(() => stdin.uncork());
      }
      stdin.write(`${id}\n`);
    });
  }

  close(): Promise<void> {
    if (this.isOpen) this.holdNode('ref');
    this.isOpen = false;
    this.child.stdin.end();
    return this.exited;
  }

  private take(): Request {
    const request = this.first as Request;
    this.first = request.next;
    if (!this.first) {
      this.last = undefined;
      if (this.isOpen) this.holdNode('unref');
    }
    return request;
  }

  private holdNode(method: 'ref' | 'unref'): void {
    const { stdin, stdout, stderr } = this.child;
    this.child[method]();
    for (const pipe of [stdin, stdout, stderr]) (pipe as Socket)[method]();
  }

  /** A reply is `ID missing\n`, or `ID TYPE SIZE\n`, the content and `\n`. */
  private receive(chunk: Buffer): void {
    let offset = 0;
    while (offset < chunk.length && this.first) {
      offset = this.body ? this.receiveBody(this.body, chunk, offset) : this.receiveHeader(chunk, offset);
    }
  }

  private receiveHeader(chunk: Buffer, offset: number): number {
    const end = chunk.indexOf(NEWLINE, offset);
    this.header += chunk.toString('latin1', offset, end < 0 ? chunk.length : end);
    if (end < 0) return chunk.length;
    const size = Number(this.header.split(' ')[2]);
    this.header = '';
    if (Number.isNaN(size)) this.take().resolve(undefined);
    else {
      const fits = size <= (this.first as Request).maxBytes;
      this.body = { size, received: 0, content: fits ? Buffer.alloc(size) : undefined };
    }
    return end + 1;
  }

  private receiveBody(body: GitObject & { received: number }, chunk: Buffer, offset: number): number {
    const end = Math.min(chunk.length, offset + body.size + 1 - body.received);
    if (body.content) chunk.copy(body.content, body.received, offset, end);
    body.received += end - offset;
    if (body.received > body.size) {
      this.body = undefined;
      this.take().resolve({ size: body.size, content: body.content });
    }
    return end;
  }
}
