import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Socket } from 'node:net';
import { InputError } from '../core/errors.js';
import type { Git } from './git-command.js';

export interface GitObject {
  size: number;
  /** Left out when the object is larger than the caller allows. */
  content?: Buffer;
}

interface FoundObject extends GitObject {
  id: string;
}

interface Request {
  maxBytes: number;
  resolve(object: FoundObject | undefined): void;
  reject(error: Error): void;
  next?: Request;
}

const NEWLINE = 0x0a;
const FOUND = /^([\da-f]{40,}) \w+ (\d+)$/;

/** Reads objects through one `git cat-file --batch`, which holds Node open only while a read waits. */
export class ObjectReader {
  private batch: Batch | undefined;

  constructor(private readonly git: Git) {}

  /** `name` is an id, or one line that git resolves to one. Undefined when the repository lacks the object. */
  read(name: string, maxBytes: number = Number.POSITIVE_INFINITY): Promise<FoundObject | undefined> {
    if (!this.batch?.isOpen) this.batch = new Batch(this.git.start(['cat-file', '--batch']));
    return this.batch.request(name, maxBytes);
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
  private unsent = '';
  private header = '';
  private body: (FoundObject & { received: number }) | undefined;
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

  request(name: string, maxBytes: number): Promise<FoundObject | undefined> {
    return new Promise((resolve, reject) => {
      const request = { maxBytes, resolve, reject };
      if (this.last) this.last.next = request;
      else {
        this.first = request;
        this.holdNode('ref');
      }
      this.last = request;
      // Requests made together go out in one write.
      if (this.unsent === '') process.nextTick(() => this.send());
      this.unsent += `${name}\n`;
    });
  }

  close(): Promise<void> {
    if (this.isOpen) this.holdNode('ref');
    this.isOpen = false;
    this.send();
    this.child.stdin.end();
    return this.exited;
  }

  private send(): void {
    if (this.unsent !== '') this.child.stdin.write(this.unsent);
    this.unsent = '';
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

  /** A reply is `NAME missing\n`, or `ID TYPE SIZE\n`, the content and `\n`. */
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
    const [, id, digits] = FOUND.exec(this.header) ?? [];
    this.header = '';
    if (id === undefined) this.take().resolve(undefined);
    else {
      const size = Number(digits);
      const fits = size <= (this.first as Request).maxBytes;
      this.body = { id, size, received: 0, content: fits ? Buffer.allocUnsafe(size) : undefined };
    }
    return end + 1;
  }

  private receiveBody(body: FoundObject & { received: number }, chunk: Buffer, offset: number): number {
    const end = Math.min(chunk.length, offset + body.size + 1 - body.received);
    if (body.content) chunk.copy(body.content, body.received, offset, end);
    body.received += end - offset;
    if (body.received > body.size) {
      this.body = undefined;
      this.take().resolve({ id: body.id, size: body.size, content: body.content });
    }
    return end;
  }
}
