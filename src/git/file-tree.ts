import { getOrAdd } from '../core/collections.js';
import type { Listing } from './listing.js';
import { childOf, folderOf } from './repo-path.js';

/** The limits of Linux. */
const MAX_LINKS_FOLLOWED = 40;
const MAX_TARGET_BYTES = 4096;

/** The index of the first path that does not sort before `bound`. */
function firstFrom(paths: readonly string[], bound: string): number {
  let low = 0;
  let high = paths.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((paths[middle] as string) < bound) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Folders and symlinks over a flat set of files. It never looks at the disk, so no path leads outside. */
export class FileTree {
  readonly paths: readonly string[];
  /** The submodules that some look-up has led into, and where it therefore found nothing. */
  readonly submodulesSought = new Set<string>();
  private readonly targets = new Map<string, Promise<string | undefined>>();

  constructor(readonly entries: Listing) {
    this.paths = entries.paths;
  }

  isFolder(path: string): boolean {
    return path === '' || (this.paths[firstFrom(this.paths, `${path}/`)]?.startsWith(`${path}/`) ?? false);
  }

  /** Where a path leads, whether or not anything is there. Undefined when it loops or leaves the tree. */
  async follow(path: string): Promise<string | undefined> {
    const entry = this.entries.get(path);
    if (entry && entry.kind !== 'symlink') return path;
    const ahead = path.split('/').reverse();
    let reached = '';
    let followed = 0;
    for (let name = ahead.pop(); name !== undefined; name = ahead.pop()) {
      if (name === '' || name === '.') continue;
      if (name === '..' && reached === '') return undefined;
      reached = name === '..' ? folderOf(reached) : childOf(reached, name);
      if (this.entries.get(reached)?.kind !== 'symlink') continue;
      const target = await getOrAdd(this.targets, reached, () => this.readTarget(reached));
      if (!target || ++followed > MAX_LINKS_FOLLOWED) return undefined;
      ahead.push(...target.split('/').reverse());
      reached = folderOf(reached);
    }
    for (const submodule of this.entries.submodules.keys()) {
      if (`${reached}/`.startsWith(`${submodule}/`)) this.submodulesSought.add(submodule);
    }
    return reached;
  }

  /**
   * The readable files below a real folder, named as if that folder were `shownAs`.
   * Each link to a folder is entered once, so links that point at each other cannot multiply the list.
   */
  async filesBelow(folder: string, shownAs: string, entered: Set<string> = new Set()): Promise<string[]> {
    for (const submodule of this.entries.submodules.keys()) {
      if (submodule.startsWith(childOf(folder, ''))) this.submodulesSought.add(submodule);
    }
    const files: string[] = [];
    for (const path of this.pathsBelow(folder)) {
      const shown = folder === shownAs ? path : childOf(shownAs, path.slice(folder ? folder.length + 1 : 0));
      const real = this.entries.get(path)?.kind === 'symlink' ? await this.follow(path) : path;
      if (real === undefined) continue;
      if (this.entries.get(real)) files.push(shown);
      else if (real !== '' && !path.startsWith(`${real}/`) && !entered.has(path)) {
        entered.add(path);
        for (const file of await this.filesBelow(real, shown, entered)) files.push(file);
      }
    }
    return files;
  }

  private pathsBelow(folder: string): readonly string[] {
    // "0" is the character after "/".
    return folder
      ? this.paths.slice(firstFrom(this.paths, `${folder}/`), firstFrom(this.paths, `${folder}0`))
      : this.paths;
  }

  /** Undefined unless the target is a relative path that means the same on every system. */
  private async readTarget(link: string): Promise<string | undefined> {
    const target = (await this.entries.get(link)?.load(MAX_TARGET_BYTES))?.content?.toString();
    return !target || /^\/|^[a-z]:|\\/i.test(target) || target.includes('\0') ? undefined : target;
  }
}
