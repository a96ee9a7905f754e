import { lstat, mkdir, realpath, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { foldersAbove } from '../../target/layout.js';
import { isInside } from '../process/place-file.js';
import type { TrialFolder } from '../process/trial-folder.js';

const exists = (file: string): Promise<boolean> =>
  lstat(file).then(
    () => true,
    () => false,
  );

/** Keeps files of a trial's copy away from the agent. Moving them keeps their modes and times. */
export class Stash {
  private readonly folder: string;
  private readonly moved = new Set<string>();

  constructor(private readonly copy: TrialFolder) {
    this.folder = `${copy.folder}-withheld`;
  }

  /** Paths are from the repository root. Nothing is moved through a link that leads outside the copy. */
  async take(paths: readonly string[]): Promise<void> {
    const { root } = this.copy;
    for (const path of paths.toSorted()) {
      const file = join(root, path);
      if (this.holds(path) || !(await exists(file))) continue;
      if (!isInside(root, await realpath(dirname(file)))) continue;
      await mkdir(dirname(join(this.folder, path)), { recursive: true });
      await rename(file, join(this.folder, path));
      this.moved.add(path);
    }
  }

  locate(path: string): string {
    return join(this.holds(path) ? this.folder : this.copy.root, path);
  }

  /** For `verify`, whose script may lie among them. What the agent put in their place stays. */
  async giveBack(): Promise<void> {
    for (const path of this.moved) {
      const file = join(this.copy.root, path);
      if (await exists(file)) continue;
      await mkdir(dirname(file), { recursive: true });
      await rename(join(this.folder, path), file);
    }
  }

  discard(): Promise<void> {
    return rm(this.folder, { recursive: true, force: true });
  }

  private holds(path: string): boolean {
    return [path, ...foldersAbove(path)].some((candidate) => this.moved.has(candidate));
  }
}
