import { constants } from 'node:fs';
import { copyFile, lstat, mkdir, readdir, readlink, symlink, utimes } from 'node:fs/promises';
import { join, sep } from 'node:path';
import pLimit from 'p-limit';

/** A folder that set-up made is shared, not copied, once it holds more than this. */
const LARGEST_COPIED = { entries: 200, bytes: 32 * 2 ** 20 };
const FILES_AT_ONCE = 16;

/** Tells whether a file was written to. `seconds` is a whole number, which no later write repeats. */
export interface Stamp {
  size: number;
  seconds: number;
}

/** How to make a trial's copy of a side. Paths are from `source`. */
export interface Snapshot {
  source: string;
  /** Parents come first. */
  folders: string[];
  files: Map<string, Stamp>;
  /** Symlinks, each with its target. */
  links: Map<string, string>;
  shared: string[];
}

async function isLarge(folder: string): Promise<boolean> {
  const left = { ...LARGEST_COPIED };
  const pending = [folder];
  for (const current of pending) {
    for (const name of await readdir(current)) {
      const stats = await lstat(join(current, name));
      left.entries -= 1;
      left.bytes -= stats.isFile() ? stats.size : 0;
      if (left.entries < 0 || left.bytes < 0) return true;
      if (stats.isDirectory()) pending.push(join(current, name));
    }
  }
  return false;
}

/** Lists a side once it is set up. `own` are the folders that it had before, which are always copied. */
export async function readSnapshot(source: string, own: ReadonlySet<string>): Promise<Snapshot> {
  const snapshot: Snapshot = { source, folders: [''], files: new Map(), links: new Map(), shared: [] };
  const add = async (path: string): Promise<void> => {
    const file = join(source, path);
    const stats = await lstat(file);
    if (stats.isSymbolicLink()) snapshot.links.set(path, await readlink(file));
    else if (stats.isFile()) {
      snapshot.files.set(path, { size: stats.size, seconds: Math.floor(stats.mtimeMs / 1000) });
    } else if (stats.isDirectory()) {
      const isShared = !own.has(path) && (await isLarge(file));
      (isShared ? snapshot.shared : snapshot.folders).push(path);
    }
  };
  for (const folder of snapshot.folders) {
    await Promise.all((await readdir(join(source, folder))).map((name) => add(join(folder, name))));
  }
  return snapshot;
}

/** Files are cloned where the file system can, and keep their times, so that build tools do not rebuild. */
export async function copySnapshot(snapshot: Snapshot, destination: string): Promise<void> {
  const { source, folders, files, links, shared } = snapshot;
  for (const folder of folders) await mkdir(join(destination, folder), { recursive: true });
  await pLimit(FILES_AT_ONCE).map(files, async ([path, { seconds }]) => {
    await copyFile(join(source, path), join(destination, path), constants.COPYFILE_FICLONE);
    await utimes(join(destination, path), seconds, seconds);
  });
  for (const path of shared) await symlink(join(source, path), join(destination, path), 'junction');
  for (const [path, target] of links) {
    const moved = target.startsWith(source + sep) ? destination + target.slice(source.length) : target;
    await symlink(moved, join(destination, path));
  }
}
