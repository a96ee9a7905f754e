import { posix } from 'node:path';

/** A path as a user wrote it, from the root. A leading `/` is the root. Undefined when it escapes. */
export function resolvePath(fromFolder: string, written: string): string | undefined {
  const joined = posix.join(written.startsWith('/') ? '' : fromFolder, `./${written}`).replace(/\/$/, '');
  if (joined === '..' || joined.startsWith('../')) return undefined;
  return joined === '.' ? '' : joined;
}

/** `''` at the root. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function childOf(folder: string, name: string): string {
  return folder === '' ? name : `${folder}/${name}`;
}

/** Both are from the repository root. */
export function pathFrom(folder: string, path: string): string {
  return posix.relative(`/${folder}`, `/${path}`);
}

/** Git refuses to check out `.`, `..` and `.git`, but a tree object can hold them. */
export function isSafePath(path: string): boolean {
  return !/(?:^|[/\\])(?:\.{0,2}|\.git)(?:[/\\]|$)/i.test(path);
}

/** The folders above a path, nearest first. The last is the root, `''`. */
export function foldersAbove(path: string): string[] {
  const names = path.split('/');
  return names.map((_name, index) => names.slice(0, names.length - 1 - index).join('/'));
}
