import {
  accessSync,
  chmodSync,
  constants,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { createTwoFilesPatch } from 'diff';
import { InputError, messageOf } from '../core/errors.js';
import { decodeText } from '../core/text.js';
import type { Revision } from '../git/revision.js';
import { withOverlay } from '../git/tree-revision.js';
import { obstacleAt } from '../init/new-files.js';
import { Refusal } from './refusal.js';

interface Encoding {
  decode(bytes: Buffer): string;
  encode(text: string): Buffer;
}

const UTF_8: Encoding = { decode: (bytes) => bytes.toString(), encode: (text) => Buffer.from(text) };

/** No code page is among them: which one a file is in can only be guessed. */
const ENCODINGS: Encoding[] = [
  UTF_8,
  { decode: (bytes) => bytes.toString('utf16le'), encode: (text) => Buffer.from(text, 'utf16le') },
  {
    decode: (bytes) =>
      Buffer.from(bytes.subarray(0, bytes.length & ~1))
        .swap16()
        .toString('utf16le'),
    encode: (text) => Buffer.from(text, 'utf16le').swap16(),
  },
];

export interface DraftFile {
  /** From the repository root, after symlinks. */
  path: string;
  /** What the disk held. Undefined for a new file. */
  saved?: Buffer;
  /** With its own line endings, and without its byte order mark. */
  text: string;
  encode(text: string): Buffer;
}

export interface WorkingTree {
  root: string;
  /** As the gate saw it. */
  head: Revision;
  /** As it is after the run. */
  now: Revision;
}

const changed = (path: string): string => `${path} changed while stepgate ran. Run this again.`;

/** Edits to the working tree that are not yet written. Each edit gives a new draft. */
export class Draft {
  readonly revision: Revision;

  constructor(
    private readonly tree: WorkingTree,
    private readonly files: ReadonlyMap<string, DraftFile> = new Map(),
  ) {
    const overlay = new Map([...files].map(([path, { text, encode }]) => [path, encode(text)]));
    this.revision = files.size > 0 ? withOverlay(tree.head, overlay) : tree.head;
  }

  async refuseChanged(path: string): Promise<void> {
    const { head, now } = this.tree;
    if ((await head.contentId(path)) !== (await now.contentId(path))) {
      throw new Refusal(changed(path));
    }
  }

  /** A file that does not exist is opened empty. */
  async open(written: string): Promise<DraftFile> {
    const { root, head } = this.tree;
    const path = (await this.revision.resolve(written)) ?? written;
    const drafted = this.files.get(path);
    if (drafted) return drafted;
    await this.refuseChanged(written);
    if ((await head.resolve(written)) !== undefined) return readSaved(root, path);
    if (obstacleAt(root, path) === undefined) return { path, text: '', encode: UTF_8.encode };
    throw new Refusal(
      `${path} is ignored by git, or is a symlink that leaves the repository. Make it a file of the repository.`,
    );
  }

  with(file: DraftFile, text: string): Draft {
    return new Draft(this.tree, new Map(this.files).set(file.path, { ...file, text }));
  }

  /** A unified diff of every file. */
  diff(): string {
    const patches = [...this.files.values()].map(({ path, saved, text, encode }) => {
      const [from, before] = saved ? [`a/${path}`, decodeText(saved)] : ['/dev/null', ''];
      const patch = createTwoFilesPatch(
        from,
        `b/${path}`,
        before,
        decodeText(encode(text)),
        undefined,
        undefined,
        { context: 3 },
      );
      return patch.slice(patch.indexOf('--- '));
    });
    return patches.join('');
  }

  /** Every file is written beside its place first, so a full disk leaves them all as they were. */
  write(): void {
    const files = [...this.files.values()].map((file) => {
      const place = join(this.tree.root, file.path);
      return { ...file, place, copy: `${place}.${process.pid}.tmp` };
    });
    try {
      for (const { path, place, copy, saved, text, encode } of files) {
        const isAsRead = saved ? saved.equals(readFileSync(place)) : !obstacleAt(this.tree.root, path);
        if (!isAsRead) throw new Error(changed(path));
        writeFileSync(copy, encode(text), { flag: 'wx' });
        if (saved) chmodSync(copy, statSync(place).mode);
      }
      for (const { place, copy } of files) renameSync(copy, place);
    } catch (error) {
      for (const { copy } of files) rmSync(copy, { force: true });
      throw new InputError(`The edits could not be written: ${messageOf(error)}`);
    }
  }
}

function readSaved(root: string, path: string): DraftFile {
  const saved = readWritable(root, path);
  const plain = decodeText(saved);
  for (const { decode, encode } of ENCODINGS) {
    const whole = decode(saved);
    const text = whole.replace(/^\uFEFF+/, '');
    const mark = whole.slice(0, whole.length - text.length);
    if (encode(whole).equals(saved) && text.replaceAll('\r\n', '\n') === plain) {
      return { path, saved, text, encode: (edited) => encode(mark + edited) };
    }
  }
  throw new Refusal(
    `${path} would not be saved back as it is. Save it as UTF-8, with LF or CRLF line endings, and run this again.`,
  );
}

function readWritable(root: string, path: string): Buffer {
  const place = join(realpathSync(root), path);
  try {
    if (realpathSync(place) !== place) throw new Error('a symlink leads to it');
    accessSync(place, constants.W_OK);
    return readFileSync(place);
  } catch (error) {
    throw new Refusal(`${path} cannot be edited: ${messageOf(error)}. Make it a file that you can write to.`);
  }
}
