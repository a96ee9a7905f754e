/** The folders above a path, nearest first. The last is the root, `''`. */
export function foldersAbove(path: string): string[] {
  const names = path.split('/');
  return names.map((_name, index) => names.slice(0, names.length - 1 - index).join('/'));
}
