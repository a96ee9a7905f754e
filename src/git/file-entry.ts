import { createHash } from 'node:crypto';
import { InputError } from '../core/errors.js';
import type { GitObject, ObjectReader } from './object-reader.js';

export type FileKind = 'file' | 'executable' | 'symlink';

/** A file, or a symlink whose content is its target. */
export interface FileEntry {
  readonly kind: FileKind;
  /** The id that git gives the content. */
  readonly id: string;
  load(maxBytes: number): Promise<GitObject>;
}

export type FileEntries = ReadonlyMap<string, FileEntry>;

/** Undefined for a submodule. */
export function kindOfMode(mode: string): FileKind | undefined {
  if (mode === '120000') return 'symlink';
  if (mode === '100755') return 'executable';
  return mode.startsWith('100') ? 'file' : undefined;
}

/** `sibling` is any id from the same repository, whose length tells SHA-1 from SHA-256. */
export function blobId(content: Buffer, sibling: string): string {
  const hash = createHash(sibling.length === 64 ? 'sha256' : 'sha1');
  return hash.update(`blob ${content.length}\0`).update(content).digest('hex');
}

export function memoryEntry(kind: FileKind, content: Buffer, sibling: string): FileEntry {
  return {
    kind,
    id: blobId(content, sibling),
    load: async (maxBytes) => ({
      size: content.length,
      content: content.length <= maxBytes ? content : undefined,
    }),
  };
}

export class StoredEntry implements FileEntry {
  constructor(
    readonly kind: FileKind,
    readonly id: string,
    private readonly path: string,
    private readonly objects: ObjectReader,
  ) {}

  async load(maxBytes: number): Promise<GitObject> {
    const object = await this.objects.read(this.id, maxBytes);
    if (object) return object;
    throw new InputError(
      `${this.path}: this clone lacks the file's content (object ${this.id}). ` +
        'A partial clone must be able to reach its remote; otherwise clone again with no filter.',
    );
  }
}
