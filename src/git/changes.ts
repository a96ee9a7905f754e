import { findRenames } from './renames.js';
import type { FileChange, Revision } from './revision.js';
import { treeOf } from './tree-revision.js';

/** Sorted by path. Works from listings, so a file that was moved but not staged is a rename too. */
export async function listChanges(base: Revision, head: Revision): Promise<FileChange[]> {
  const [{ entries: before }, { entries: after }] = await Promise.all([treeOf(base), treeOf(head)]);
  const deleted = new Map([...before].filter(([path]) => !after.has(path)));
  const added = new Map([...after].filter(([path]) => !before.has(path)));
  const renames = await findRenames(deleted, added);
  const changes: FileChange[] = [];
  for (const [path, entry] of after) {
    const old = before.get(path);
    const from = renames.get(path);
    if (from !== undefined) {
      changes.push({ kind: 'renamed', path, from });
      deleted.delete(from);
    } else if (!old) changes.push({ kind: 'added', path });
    else if (old.id !== entry.id || old.kind !== entry.kind) changes.push({ kind: 'edited', path });
  }
  for (const path of deleted.keys()) changes.push({ kind: 'deleted', path });
  return changes.sort((a, b) => (a.path < b.path ? -1 : 1));
}
