// A file that names several targets is read as one suite for each. Those are its parts.
import type { Part } from './suite.js';

export function partsNamed(names: readonly string[]): Part[] {
  return names.map((name, index) => ({ name, index, of: names.length }));
}

/** By its name. An edit may have changed that, so then by its place, if none was added or removed. */
export function findPart<T extends { name: string }>(
  items: readonly T[],
  { name, index, of }: Part,
): T | undefined {
  return items.find((item) => item.name === name) ?? (items.length === of ? items[index] : undefined);
}

/** A case's name is its own in the whole file, since reports, marks and history go by file and name. */
export function nameInPart(name: string, part: string | undefined): string {
  return part === undefined ? name : `${name} [${part}]`;
}
