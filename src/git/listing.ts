import { createHash } from 'node:crypto';
import { InputError } from '../core/errors.js';
import type { GitObject, ObjectReader } from './object-reader.js';

type FileKind = 'file' | 'executable' | 'symlink';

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
  readonly symlinks: readonly string[];
  get(path: string): FileEntry | undefined;
}

/** What stands at some paths: an entry, or undefined for nothing. */
export type Patch = ReadonlyMap<string, FileEntry | undefined>;

interface RecordFormat {
  /** Where the mode stands in a record. */
  modeAt: number;
  keeps?: (path: string) => boolean;
}

const MODE_AND_ID = /(\d{6}) (?:blob )?([\da-f]{40,})/y;

/** The index of the first path that does not sort before `bound`. */
export function firstFrom(paths: readonly string[], bound: string): number {
  let low = 0;
  let high = paths.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((paths[middle] as string) < bound) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Git sorts by bytes, which is not always JavaScript's order, and lists a conflict's path for each stage. */
function inOrder(paths: string[], modes: number[]): [paths: string[], modes: number[]] {
  if (paths.every((path, index) => index === 0 || (paths[index - 1] as string) < path)) return [paths, modes];
  const last = new Map(paths.map((path, index) => [path, modes[index] as number]));
  const sorted = [...last.keys()].sort();
  return [sorted, sorted.map((path) => last.get(path) as number)];
}

/**
 * Reads what `ls-tree -z` or `ls-files -z --stage` printed, and leaves out submodules.
 * A run looks at few of a large repository's files, so an entry is made only when it is asked for.
 */
export function readListing(text: string, { modeAt, keeps }: RecordFormat, objects: ObjectReader): Listing {
  const listed: string[] = [];
  const offsets: number[] = [];
  const links: string[] = [];
  for (let start = 0, end = text.indexOf('\0'); end >= 0; start = end + 1, end = text.indexOf('\0', start)) {
    const path = text.slice(text.indexOf('\t', start) + 1, end);
    const kind = kindOfMode(text.slice(start + modeAt, start + modeAt + 6));
    if (!kind || keeps?.(path) === false) continue;
    listed.push(path);
    offsets.push(start + modeAt);
    if (kind === 'symlink') links.push(path);
  }
  const [paths, modes] = inOrder(listed, offsets);

  function get(path: string): FileEntry | undefined {
    const index = firstFrom(paths, path);
    if (paths[index] !== path) return undefined;
    MODE_AND_ID.lastIndex = modes[index] as number;
    const [, mode = '', id = ''] = MODE_AND_ID.exec(text) ?? [];
    const kind = kindOfMode(mode);
    return kind && new StoredEntry(kind, id, path, objects);
  }
  return { paths, symlinks: symlinksAmong(links, get), get };
}

function symlinksAmong(paths: readonly string[], get: Listing['get']): string[] {
  return [...new Set(paths)].filter((path) => get(path)?.kind === 'symlink');
}

export function patched(listing: Listing, patch: Patch): Listing {
  const get = (path: string): FileEntry | undefined =>
    patch.has(path) ? patch.get(path) : listing.get(path);
  const hasSamePaths = [...patch].every(([path, entry]) => !entry === !listing.get(path));
  const present = [...patch.keys()].filter(get);
  return {
    paths: hasSamePaths
      ? listing.paths
      : [...listing.paths.filter((path) => !patch.has(path)), ...present].sort(),
    symlinks: symlinksAmong([...listing.symlinks, ...present], get),
    get,
  };
}
