// The policy exempts some edits from running anything: those to ignored files, and those to formatting alone.

import pLimit from 'p-limit';
import { InputError } from '../core/errors.js';
import { decodeText, isBinary } from '../core/text.js';
import { type FileEntry, memoryEntry, patched } from '../git/listing.js';
import type { FileChange, Revision, Sides } from '../git/revision.js';
import { TreeRevision, treeOf } from '../git/tree-revision.js';
import type { GatePolicy } from '../suite/config.js';
import { isProse, withFormattingOf } from '../target/formatting.js';

const FILES_AT_ONCE = 16;

export interface ExemptEdits {
  /** The head with those edits undone, if there are any. Planning compares it with the baseline, and no trial runs on it. */
  undone?: Revision;
  /** The prose files whose text, frontmatter apart, changed only in its formatting. */
  reformatted: string[];
}

/** Undefined for a symlink, and for what cannot be read as text. Whatever needs such a file reports that. */
async function textAt(revision: Revision, path: string): Promise<string | undefined> {
  try {
    const bytes = (await revision.resolve(path)) === path ? await revision.read(path) : undefined;
    return bytes && !isBinary(bytes) ? decodeText(bytes) : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The file with the baseline's formatting. Undefined when more than that changed in its text. */
async function unformatted(base: Revision, head: Revision, path: string): Promise<FileEntry | undefined> {
  const [before, after] = await Promise.all([textAt(base, path), textAt(head, path)]);
  if (before === undefined || after === undefined) return undefined;
  const text = await withFormattingOf(before, after);
  if (text === undefined) return undefined;
  return text === before
    ? (await treeOf(base)).entries.get(path)
    : memoryEntry('file', Buffer.from(text), head.sha.length);
}

/** `watched` are the changes that the policy does not ignore. */
export async function findExemptEdits(
  { base, head, changes }: Sides,
  watched: readonly FileChange[],
  formatting: GatePolicy['formatting'],
): Promise<ExemptEdits> {
  if (!base) return { reformatted: [] };
  const patch = new Map<string, FileEntry | undefined>();
  const prose = watched.filter(
    ({ kind, path }) => formatting === 'skip' && kind === 'edited' && isProse(path),
  );
  await pLimit(FILES_AT_ONCE).map(prose, async ({ path }) => {
    const entry = await unformatted(base, head, path);
    if (entry) patch.set(path, entry);
  });
  const reformatted = [...patch.keys()].sort();

  const isWatched = new Set(watched);
  const { entries } = await treeOf(base);
  for (const { path, from = path } of changes.filter((change) => !isWatched.has(change))) {
    for (const name of [path, from]) patch.set(name, entries.get(name));
  }
  if (patch.size === 0) return { reformatted };
  const undone = new TreeRevision(head, async () => patched((await treeOf(head)).entries, patch));
  return { undone, reformatted };
}
