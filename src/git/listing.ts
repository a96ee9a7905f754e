import { createHash } from 'node:crypto';
import type { GitObject, ObjectReader } from './object-reader.js';
import { isSafePath } from './repo-path.js';

type FileKind = 'file' | 'executable' | 'symlink';

/** A file, or a symlink whose content is its target. */
export interface FileEntry {
  readonly kind: FileKind;
  /** The id that git gives the content. */
  readonly id: string;
  load(maxBytes: number): Promise<GitObject>;
}

/** The length of a repository's ids tells SHA-1 from SHA-256. */
export function blobId(content: Buffer, idLength: number): string {
  const hash = createHash(idLength === 64 ? 'sha256' : 'sha1');
  return hash.update(`blob ${content.length}\0`).update(content).digest('hex');
}

export function memoryEntry(kind: FileKind, content: Buffer, idLength: number): FileEntry {
  return {
    kind,
    id: blobId(content, idLength),
    load: async (maxBytes) => ({
      size: content.length,
      content: content.length <= maxBytes ? content : undefined,
    }),
  };
}

/** A revision's files and symlinks. */
export interface Listing {
  /** Sorted, and each once. */
  readonly paths: readonly string[];
  get(path: string): FileEntry | undefined;
  /** The commit of each submodule, by path. Their files are not listed. */
  readonly submodules: ReadonlyMap<string, string>;
}

/** What stands at some paths: an entry, or undefined for nothing. */
export type Patch = ReadonlyMap<string, FileEntry | undefined>;

export function patched(listing: Listing, patch: Patch): Listing {
  const get = (path: string): FileEntry | undefined =>
    patch.has(path) ? patch.get(path) : listing.get(path);
  return { ...listing, paths: [...new Set([...listing.paths, ...patch.keys()])].filter(get).sort(), get };
}

/** Undefined for a submodule. */
function kindOfMode(mode: string): FileKind | undefined {
  if (mode === '120000') return 'symlink';
  if (mode === '100755') return 'executable';
  return mode.startsWith('100') ? 'file' : undefined;
}

/** `MODE TYPE ID\tPATH` from `ls-tree`, or `TAG MODE ID STAGE\tPATH` from `ls-files -v --stage`. */
const RECORD = /^(?:\S )?(\d{6}) (?:blob |commit )?([\da-f]{40,})[^\t]*\t(.*)$/s;

/** The files in git's store that the records name, without unsafe paths. */
export function parseListing(records: readonly string[], objects: ObjectReader): Listing {
  const entries = new Map<string, FileEntry>();
  const submodules = new Map<string, string>();
  for (const record of records) {
    const [, mode = '', id = '', path = ''] = RECORD.exec(record) ?? [];
    const kind = kindOfMode(mode);
    if (!isSafePath(path)) continue;
    if (mode === '160000') submodules.set(path, id);
    if (kind) entries.set(path, { kind, id, load: (maxBytes) => objects.read(id, path, maxBytes) });
  }
  // Git sorts by bytes, which is not always JavaScript's order.
  return { paths: [...entries.keys()].sort(), get: (path) => entries.get(path), submodules };
}
