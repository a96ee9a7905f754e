import { readdir, readFile, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError, messageOf } from '../../core/errors.js';
import { placeInRepository } from '../../gate/local/folders.js';
import { childOf } from '../../git/repo-path.js';
import type { Revision } from '../../git/revision.js';
import { SKILL_FILE } from '../../target/layout.js';

/** A file or a skill folder that `compare` was given. */
export interface Contender {
  /** From the repository root, or absolute when it lies outside. */
  shown: string;
  absolute: string;
  /** From the repository root. Undefined when it lies outside. */
  inside?: string;
  isFolder: boolean;
}

const statOf = (path: string) => stat(path).catch(() => undefined);

export async function findContender(name: string, cwd: string, root: string): Promise<Contender | undefined> {
  const absolute = resolve(cwd, name);
  const isFolder = (await statOf(absolute))?.isDirectory() ?? false;
  if (!(await statOf(isFolder ? join(absolute, SKILL_FILE) : absolute))?.isFile()) return undefined;
  const inside = placeInRepository(root, absolute);
  return { shown: inside ?? absolute, absolute, inside, isFolder };
}

/** The file that a suite would name as its target. */
export function targetPathOf({ inside, isFolder }: Contender): string | undefined {
  return inside !== undefined && isFolder ? childOf(inside, SKILL_FILE) : inside;
}

async function namesOnDisk(root: string, folder: string): Promise<string[]> {
  const names: string[] = [];
  for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
    if (entry.name === '.git' || entry.name === 'node_modules') continue;
    const name = childOf(folder, entry.name);
    if (entry.isDirectory()) names.push(...(await namesOnDisk(root, name)));
    else if ((await statOf(join(root, name)))?.isFile()) names.push(name);
  }
  return names;
}

/** Content by name in the folder. A lone file is named `''`. */
export async function readContender(contender: Contender, tree: Revision): Promise<Map<string, Buffer>> {
  const { absolute, inside, isFolder, shown } = contender;
  try {
    if (!isFolder) return new Map([['', await readFile(absolute)]]);
    // Git's listing leaves out what is ignored, unless the skill itself is.
    const listed = inside ? (await tree.list(inside)).map((path) => path.slice(inside.length + 1)) : [];
    const files = new Map<string, Buffer>();
    for (const name of listed.includes(SKILL_FILE) ? listed : await namesOnDisk(absolute, '')) {
      files.set(name, await readFile(join(absolute, name)));
    }
    return files;
  } catch (error) {
    throw new InputError(`Cannot read ${shown}: ${messageOf(error)}`);
  }
}
