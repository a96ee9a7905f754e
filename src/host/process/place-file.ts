import { lstat, mkdir, readdir, realpath, rm, stat, symlink, utimes, writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { Stamp } from './template.js';

const orMissing = <T>(pending: Promise<T>): Promise<T | undefined> => pending.catch(() => undefined);

export function isInside(folder: string, path: string): boolean {
  return `${path}${sep}`.startsWith(`${folder}${sep}`);
}

/** A real folder inside `root` for this path. A link into the shared side becomes a folder of links. */
async function privateFolder(path: string, root: string, side: string): Promise<string> {
  const real = await orMissing(realpath(path));
  const folder = real !== undefined && (await stat(real)).isDirectory() ? real : undefined;
  if (folder && isInside(root, folder)) return folder;
  await rm(path, { force: true });
  await mkdir(path);
  if (folder && isInside(side, folder)) {
    for (const name of await readdir(folder)) await symlink(join(folder, name), join(path, name));
  }
  return path;
}

/**
 * Writes a file below `root`, or removes it when the content is null, and never through a link that
 * leads outside. `path` has forward slashes and no `..`. Gives where the file really is.
 */
export async function placeFile(
  { root, side }: { root: string; side: string },
  path: string,
  content: Buffer | string | null,
): Promise<{ file: string; stamp: Stamp }> {
  const names = path.split('/');
  let folder = root;
  for (const name of names.slice(0, -1)) folder = await privateFolder(join(folder, name), root, side);
  const file = join(folder, names.at(-1) ?? '');
  const before = await orMissing(lstat(file));
  await rm(file, { force: true, recursive: true });
  // Later than any copied file, so that a cache keyed on times, such as Python's, sees the change.
  const stamp = { size: Buffer.byteLength(content ?? ''), seconds: Math.floor(Date.now() / 1000) + 1 };
  if (content !== null) {
    await writeFile(file, content, { flag: 'wx', mode: before?.isFile() ? before.mode : 0o666 });
    await utimes(file, stamp.seconds, stamp.seconds);
  }
  return { file, stamp };
}
