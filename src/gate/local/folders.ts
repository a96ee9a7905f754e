import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { InputError, messageOf } from '../../core/errors.js';
import type { Revision } from '../../git/revision.js';

/** Follows symlinks as far as the path exists. */
function realPath(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realpathSync(path)
    : join(realPath(dirname(path)), basename(path));
}

/** The folder from the repository root, or undefined when it lies outside. */
export function placeInRepository(root: string, folder: string): string | undefined {
  const path = relative(root, realPath(folder));
  return path.split(sep)[0] === '..' || isAbsolute(path) ? undefined : path.split(sep).join('/');
}

/** Makes a folder that git ignores, so that what is written there never becomes part of the head. */
export function createIgnoredFolder(folder: string): void {
  if (existsSync(folder)) return;
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, '.gitignore'), '*\n');
  } catch (error) {
    throw new InputError(
      `Cannot create ${folder}: ${messageOf(error)}. Name a folder that you can write to.`,
    );
  }
}

/** Refuses a cache that the head's own files could have filled with passing trials. */
export async function guardCache(folder: string, root: string, head: Revision): Promise<string> {
  const inside = placeInRepository(root, folder);
  const written = relative(root, folder).split(sep).join('/');
  const isLinkedOut =
    inside === undefined && (await head.paths()).some((path) => `${written}/`.startsWith(`${path}/`));
  if (inside === undefined && !isLinkedOut) return folder;
  if (isLinkedOut || (await head.list(inside ?? '')).length > 0) {
    throw new InputError(
      `The cache folder ${folder} holds files of the revision that is being judged, which could plant ` +
        'results there. Give --cache-dir a folder outside the repository, or use --no-cache.',
    );
  }
  createIgnoredFolder(folder);
  return folder;
}
