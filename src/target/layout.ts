import { posix } from 'node:path';
import { getOrAdd, memoised } from '../core/collections.js';
import { folderOf, foldersAbove } from '../git/repo-path.js';
import type { Revision } from '../git/revision.js';
import { holdsCasesByName, SKILL_FILE } from '../suite/file-names.js';

/** Remembers what was read from a revision, by key, for as long as that revision is in use. */
export function perRevision<Value>(
  read: (revision: Revision, key: string) => Promise<Value>,
): (revision: Revision, key: string) => Promise<Value> {
  const knownOf = memoised((_revision: Revision) => new Map<string, Promise<Value>>());
  return (revision, key) => getOrAdd(knownOf(revision), key, () => read(revision, key));
}

/** Every path of a revision. */
export type Layout = ReadonlySet<string>;

export const layoutOf = memoised(
  async (revision: Revision): Promise<Layout> => new Set(await revision.paths()),
);

export function isUnder(folder: string, path: string): boolean {
  return folder === '' || path.startsWith(`${folder}/`);
}

/** A file of cases or their inputs, or an installed package: never a target, and never shown to the agent. */
export function isOffLimits(layout: Layout, path: string): boolean {
  if (holdsCasesByName(path) || /(^|\/)node_modules\//.test(path)) return true;
  return (
    path.includes('evals/') &&
    foldersAbove(path).some(
      (folder) =>
        posix.basename(folder) === 'evals' &&
        (layout.has(posix.join(folderOf(folder), SKILL_FILE)) || layout.has(`${folder}/evals.json`)),
    )
  );
}

/** Whether a file of a knowledge folder is a document. A suite may name a folder that is itself off limits. */
export function isKnowledge(layout: Layout, folder: string, path: string): boolean {
  return isOffLimits(layout, posix.join(folder, 'file'))
    ? !holdsCasesByName(path)
    : !isOffLimits(layout, path);
}

/** The `SKILL.md` of the nearest skill whose folder holds the path. */
export function skillHolding(layout: Layout, path: string): string | undefined {
  const skill = foldersAbove(path)
    .map((folder) => posix.join(folder, SKILL_FILE))
    .find((candidate) => layout.has(candidate));
  // A repository that is one skill also holds its workflows and editor settings.
  return skill === SKILL_FILE && path.startsWith('.') ? undefined : skill;
}
