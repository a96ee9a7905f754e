import { posix } from 'node:path';
import { getOrAdd } from '../core/collections.js';
import type { Problem } from '../core/errors.js';
import { isObject, type Json, type JsonObject } from '../core/json.js';
import { folderOf, resolvePath } from '../git/repo-path.js';
import type { FileSource } from '../git/revision.js';

/** The way to a value: keys and list positions. */
export type At = readonly (string | number)[];

/** Where a value was written. */
export interface Place {
  line: number;
  /** A number or boolean as it was spelt. */
  text?: string;
  /** Where the text of a `|` block starts. Its lines are the file's lines. */
  blockLine?: number;
  /** Text between curly quotes, which YAML keeps as part of it. */
  inCurlyQuotes?: boolean;
  keys?: Map<string, Place>;
  items?: Place[];
  /** The parser has already reported this value. */
  unreadable?: boolean;
  /** This value, or a part of it, was reported and removed. */
  damaged?: boolean;
}

/** Stands in for `__proto__` during validation, because zod drops that key without a word. */
export const PROTO_KEY = '\0__proto__';

/** A user's file as plain data, which can say on what line any of its values stands. */
export class WrittenFile {
  constructor(
    readonly path: string,
    public value: Json,
    readonly place: Place,
    /** Null when the file as a whole was reported, and its value is only a guess. */
    private readonly problems: Problem[] | null,
    private readonly hasProtoKey: boolean = false,
  ) {}

  get isReadable(): boolean {
    return this.problems !== null;
  }

  /** `textLine` counts the lines of a text value, from 0. */
  error(at: At, message: string, textLine?: number): undefined {
    this.problems?.push({ severity: 'error', path: this.path, line: this.lineAt(at, textLine), message });
  }

  warn(at: At, message: string, textLine?: number): void {
    this.problems?.push({ severity: 'warning', path: this.path, line: this.lineAt(at, textLine), message });
  }

  /** Reports that something is lacking, unless an error that was already reported may be the reason. */
  lacks(at: At, message: string): undefined {
    if (!this.placeAt(at)?.damaged) this.error(at, message);
  }

  /** The line of the value, or of the nearest one that holds it. */
  lineAt(at: At, textLine?: number): number {
    const blockLine = this.placeAt(at)?.blockLine;
    if (blockLine !== undefined && textLine !== undefined) return blockLine + textLine;
    return (this.trail(at).at(-1) ?? this.place).line;
  }

  placeAt(at: At): Place | undefined {
    return this.trail(at)[at.length];
  }

  valueAt(at: At): Json | undefined {
    let value: Json | undefined = this.value;
    for (const step of at) {
      const key = storedKey(step);
      if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
      value = (value as JsonObject)[key];
    }
    return value;
  }

  replace(at: At, value: Json): void {
    if (at.length === 0) this.value = value;
    else (this.valueAt(at.slice(0, -1)) as JsonObject)[storedKey(at.at(-1))] = value;
  }

  /** Takes out values that were reported, so that the rest can still be checked. */
  remove(ats: At[]): void {
    const positions = new Map<Json[], { items: Place[]; gone: Set<number> }>();
    for (const at of ats) {
      for (const place of this.trail(at)) place.damaged = true;
      const parent = this.valueAt(at.slice(0, -1));
      if (isObject(parent)) delete parent[storedKey(at.at(-1))];
      if (!Array.isArray(parent)) continue;
      const items = this.placeAt(at.slice(0, -1))?.items ?? [];
      getOrAdd(positions, parent, () => ({ items, gone: new Set<number>() })).gone.add(Number(at.at(-1)));
    }
    for (const [values, { items, gone }] of positions) {
      for (const index of [...gone].sort((a, b) => b - a)) {
        values.splice(index, 1);
        items.splice(index, 1);
      }
    }
  }

  /** Validated data, with its `__proto__` keys back. */
  restoreKeys<T>(value: T): T {
    if (!this.hasProtoKey || typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => this.restoreKeys(item)) as T;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [writtenKey(key), this.restoreKeys(item)]),
    ) as T;
  }

  private trail(at: At): Place[] {
    const places = [this.place];
    let place: Place | undefined = this.place;
    for (const step of at) {
      place = typeof step === 'number' ? place.items?.[step] : place.keys?.get(storedKey(step));
      if (!place) break;
      places.push(place);
    }
    return places;
  }
}

export function storedKey(step: string | number | undefined): string {
  return step === '__proto__' ? PROTO_KEY : String(step);
}

export function writtenKey(key: string): string {
  return key === PROTO_KEY ? '__proto__' : key;
}

/** The items of a key that takes one value or a list, each with the way to it. */
export function itemsAt<T>(at: At, written: T | T[]): [At, T][] {
  return Array.isArray(written) ? written.map((item, index) => [[...at, index], item]) : [[at, written]];
}

const outside = (written: string): string =>
  `The path "${written}" leaves the repository. Paths start at this file's folder, or with "/" at the repository's root.`;

/** `!(a|b)` is a pattern, and no negation. */
const negationOf = (written: string): string => (/^!(?!\()/.test(written) ? '!' : '');

/** A written path, from the root. */
export function rootPath(file: WrittenFile, at: At, written: string): string | undefined {
  return resolvePath(folderOf(file.path), written) ?? file.error(at, outside(written));
}

export function rootGlob(file: WrittenFile, at: At, written: string): string | undefined {
  const negation = negationOf(written);
  const body = written.slice(negation.length).replace(/\/$/, '/**');
  const glob = posix.join('.', body.startsWith('/') ? '' : escapeGlob(folderOf(file.path)), body);
  if (glob === '..' || glob.startsWith('../')) return file.error(at, outside(written));
  return negation + (glob === '.' ? '**' : glob);
}

/** Globs from the root. A folder stands for everything in it, also after `!` and with brackets in its name. */
export async function rootGlobs(
  revision: FileSource,
  file: WrittenFile,
  root: At,
  written: string | string[],
): Promise<string[]> {
  const globs: string[] = [];
  for (const [at, item] of itemsAt(root, written)) {
    const negation = negationOf(item);
    const path = item.includes('*')
      ? undefined
      : resolvePath(folderOf(file.path), item.slice(negation.length));
    const isFolder = path && (await revision.list(path)).length > 0;
    const glob = isFolder ? negation + allBelow(path) : rootGlob(file, at, item);
    if (glob !== undefined) globs.push(glob);
  }
  return globs;
}

/** The glob of everything below a folder. */
export function allBelow(folder: string): string {
  return folder === '' ? '**' : `${escapeGlob(folder)}/**`;
}

function escapeGlob(path: string): string {
  return path.replace(/[*?[\]{}()!|]/g, '\\$&');
}
