import type { Sides } from './revision.js';
import { treeOf } from './tree-revision.js';

/** The submodules that the change adds, removes or points at another commit. */
export async function changedSubmodules({ base, head }: Sides): Promise<string[]> {
  if (!base) return [];
  const before = (await treeOf(base)).entries.submodules;
  const after = (await treeOf(head)).entries.submodules;
  return [...new Set([...before.keys(), ...after.keys()])].filter(
    (path) => before.get(path) !== after.get(path),
  );
}

/** Whether anything that has been read of the head so far looked for a file in this submodule. */
export async function wasSought({ head }: Sides, submodule: string): Promise<boolean> {
  return (await treeOf(head)).submodulesSought.has(submodule);
}
