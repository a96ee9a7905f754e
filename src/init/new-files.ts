import { existsSync, lstatSync, mkdirSync, type Stats, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { messageOf } from '../core/errors.js';
import { firstFree } from '../core/wording.js';
import { folderOf, pathFrom } from '../git/repo-path.js';
import type { FileText, Project } from './project.js';

export const EXISTS = 'exists';

function statsOf(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

/** Why no file can be created there. Asks the disk, since git does not list ignored files. */
export function obstacleAt(root: string, path: string): string | undefined {
  const parts = path.split('/');
  for (let length = 1; length <= parts.length; length++) {
    const above = parts.slice(0, length).join('/');
    const stats = statsOf(join(root, above));
    if (!stats) return undefined;
    if (length === parts.length) return EXISTS;
    if (stats.isSymbolicLink()) return `not written, since ${above} is a symlink`;
    if (!stats.isDirectory()) return `not written, since ${above} is not a folder`;
  }
  return undefined;
}

/** `stem` and `ending`, with a number between them if that name is taken. */
export function freePath(root: string, stem: string, ending: string, taken?: ReadonlySet<string>): string {
  const isTaken = (path: string): boolean => taken?.has(path) || obstacleAt(root, path) === EXISTS;
  return firstFree(stem, (name) => isTaken(name + ending)) + ending;
}

/** Creates the file, or says why it did not. */
export function create(root: string, { path, text }: FileText): string | undefined {
  const obstacle = obstacleAt(root, path);
  if (obstacle) return obstacle;
  try {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { flag: 'wx' });
    return undefined;
  } catch (error) {
    return `not written: ${messageOf(error)}`;
  }
}

/** Points editors at a schema that every clone can reach: an installed package's, or the action's. Else empty. */
export function schemaComment(
  { repository, directory, flags }: Project,
  path: string,
  schema: 'config' | 'suite',
): string {
  const installed = [directory, '']
    .map((folder) => posix.join(folder, `node_modules/stepgate/schemas/${schema}.json`))
    .find((file) => existsSync(join(repository.root, file)));
  const [, repo, folder, ref] = /^([^/]+\/[^/@]+)([^@]*)@(.+)$/.exec(flags.action ?? '') ?? [];
  const address = installed
    ? pathFrom(folderOf(path), installed)
    : ref && `https://raw.githubusercontent.com/${repo}/${ref}${folder}/schemas/${schema}.json`;
  return address ? `# yaml-language-server: $schema=${address}\n` : '';
}
