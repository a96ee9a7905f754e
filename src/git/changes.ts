import pLimit from 'p-limit';
import { groupBy } from '../core/collections.js';
import type { FileTree } from './file-tree.js';
import { blobId, type FileEntry } from './listing.js';
import type { FileChange, Revision } from './revision.js';
import { treeOf } from './tree-revision.js';

/** Git's own threshold. */
const MIN_SIMILARITY = 0.5;
const MAX_COMPARED_BYTES = 512 * 1024;
const MAX_PAIRS = 2_500;
const FILES_AT_ONCE = 32;

type File = [path: string, entry: FileEntry];
type Group = { deleted: File[]; added: File[] };
type Pair = { from: string; to: string; similarity: number };

/**
 * Maps each new path to its old one: equal content first, then content that is at least half alike.
 * When there are too many files to compare each with each, only those whose paths end alike are compared.
 */
async function findRenames({ deleted, added }: Group): Promise<Map<string, string>> {
  const renames = new Map<string, string>();
  const taken = new Set<string>();
  const accept = (pairs: Pair[]): void => {
    pairs.sort((a, b) => b.similarity - a.similarity || sharedEnding(b) - sharedEnding(a));
    for (const { from, to } of pairs) {
      if (taken.has(from) || renames.has(to)) continue;
      taken.add(from);
      renames.set(to, from);
    }
  };
  const unpaired = (): Group => ({
    deleted: deleted.filter(([path]) => !taken.has(path)),
    added: added.filter(([path]) => !renames.has(path)),
  });

  for (const equal of splitBy(unpaired(), ([, entry]) => `${entry.kind === 'symlink'} ${entry.id}`)) {
    const id = equal.added[0]?.[1].id ?? '';
    if (id === blobId(Buffer.alloc(0), id.length)) continue;
    for (const group of narrow(equal)) accept(pairsOf(group, () => 1));
  }
  const limit = pLimit(FILES_AT_ONCE);
  accept((await limit.map(narrow(unpaired()), similarPairs)).flat());
  return renames;
}

/** Only groups with files on both sides. */
function splitBy(files: Group, keyOf: (file: File) => string): Group[] {
  const added = groupBy(files.added, keyOf);
  return [...groupBy(files.deleted, keyOf)]
    .map(([key, deleted]) => ({ deleted, added: added.get(key) ?? [] }))
    .filter((group) => group.added.length > 0);
}

/** Ends because no path is both deleted and added. */
function narrow(group: Group, names = 1): Group[] {
  const pairs = group.deleted.length * group.added.length;
  if (pairs <= MAX_PAIRS) return pairs === 0 ? [] : [group];
  const ending = ([path]: File): string => path.split('/').slice(-names).join('/');
  return splitBy(group, ending).flatMap((smaller) => narrow(smaller, names + 1));
}

function pairsOf(group: Group, similarity: (from: string, to: string) => number): Pair[] {
  return group.deleted
    .flatMap(([from]) => group.added.map(([to]) => ({ from, to, similarity: similarity(from, to) })))
    .filter((pair) => pair.similarity >= MIN_SIMILARITY);
}

async function similarPairs(group: Group): Promise<Pair[]> {
  const phrases = new Map<string, Set<string>>();
  for (const [path, entry] of [...group.deleted, ...group.added]) phrases.set(path, await phrasesOf(entry));
  return pairsOf(group, (from, to) => overlap(phrases.get(from), phrases.get(to)));
}

/** Pairs of words, not lines, because a prompt's paragraph is often one long line. */
async function phrasesOf(entry: FileEntry): Promise<Set<string>> {
  const content = entry.kind === 'symlink' ? undefined : (await entry.load(MAX_COMPARED_BYTES)).content;
  const words = content?.toString('latin1').match(/\S{1,32}/g) ?? [];
  return new Set(words.map((word, index) => `${words[index - 1] ?? ''} ${word}`));
}

function overlap(a: Set<string> = new Set(), b: Set<string> = new Set()): number {
  if (a.size > b.size) return overlap(b, a);
  if (a.size === 0 || a.size < b.size * MIN_SIMILARITY) return 0;
  let shared = 0;
  for (const phrase of a) if (b.has(phrase)) shared++;
  return shared / b.size;
}

function sharedEnding({ from, to }: Pair): number {
  let length = 0;
  while (length < from.length && from.at(-1 - length) === to.at(-1 - length)) length++;
  return length;
}

function filesOnlyIn({ paths, entries }: FileTree, other: FileTree): File[] {
  return paths
    .filter((path) => !other.entries.get(path))
    .map((path) => [path, entries.get(path) as FileEntry]);
}

/** Sorted by path. Works from listings, so a file that was moved but not staged is a rename too. */
export async function listChanges(base: Revision, head: Revision): Promise<FileChange[]> {
  const [before, after] = await Promise.all([treeOf(base), treeOf(head)]);
  const deleted = filesOnlyIn(before, after);
  const renames = await findRenames({ deleted, added: filesOnlyIn(after, before) });
  const changes: FileChange[] = [];
  for (const path of after.paths) {
    const old = before.entries.get(path);
    const entry = after.entries.get(path) as FileEntry;
    const from = renames.get(path);
    if (from !== undefined) changes.push({ kind: 'renamed', path, from });
    else if (!old) changes.push({ kind: 'added', path });
    else if (old.id !== entry.id || old.kind !== entry.kind) changes.push({ kind: 'edited', path });
  }
  const moved = new Set(renames.values());
  for (const [path] of deleted) if (!moved.has(path)) changes.push({ kind: 'deleted', path });
  return changes.sort((a, b) => (a.path < b.path ? -1 : 1));
}
