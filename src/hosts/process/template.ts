import { constants } from 'node:fs';
import { copyFile, lstat, mkdir, readdir, readFile, readlink, symlink, utimes } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import pLimit from 'p-limit';
import { TrialError } from '../../core/errors.js';
import { decodeText, isBinary } from '../../core/text.js';
import { count } from '../../core/wording.js';

/** A folder that set-up made is shared, not copied, once it holds more than this. */
const LARGEST_COPIED = { entries: 200, bytes: 32 * 2 ** 20 };
const FILES_AT_ONCE = 16;

/** Tells whether a file was written to. `seconds` is a whole number, which no later write repeats. */
export interface Stamp {
  size: number;
  seconds: number;
}

/** How to make a trial's copy of a side. Paths are from `source`. */
export interface Template {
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
export async function readTemplate(source: string, own: ReadonlySet<string>): Promise<Template> {
  const template: Template = { source, folders: [''], files: new Map(), links: new Map(), shared: [] };
  const add = async (path: string): Promise<void> => {
    const file = join(source, path);
    const stats = await lstat(file);
    if (stats.isSymbolicLink()) template.links.set(path, await readlink(file));
    else if (stats.isFile()) {
      template.files.set(path, { size: stats.size, seconds: Math.floor(stats.mtimeMs / 1000) });
    } else if (stats.isDirectory()) {
      const isShared = !own.has(path) && (await isLarge(file));
      (isShared ? template.shared : template.folders).push(path);
    }
  };
  for (const folder of template.folders) {
    await Promise.all((await readdir(join(source, folder))).map((name) => add(join(folder, name))));
  }
  return template;
}

/** Files are cloned where the file system can, and keep their times, so that build tools do not rebuild. */
export async function copyTemplate(template: Template, destination: string): Promise<void> {
  const { source, folders, files, links, shared } = template;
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

const MOST = { files: 1000, bytesEach: 2 ** 20, bytesInAll: 8 * 2 ** 20 };
/** What tools leave behind is not the agent's work. */
const BY_PRODUCTS = /^(?:\.git|node_modules|\.?venv|__pycache__|\.(?:pytest_|mypy_|ruff_)?cache)$/;

async function changedFiles(
  folder: string,
  stampOf: (file: string) => Stamp | undefined,
): Promise<{ file: string; size: number }[]> {
  const changed: { file: string; size: number }[] = [];
  const pending = [folder];
  const look = async (file: string): Promise<void> => {
    const stats = await lstat(file).catch(() => undefined);
    if (stats?.isDirectory()) pending.push(file);
    if (!stats?.isFile()) return;
    const stamp = stampOf(file);
    const isSame = stamp?.size === stats.size && stamp.seconds * 1000 === stats.mtimeMs;
    if (!isSame) changed.push({ file, size: stats.size });
  };
  for (const current of pending) {
    const names = await readdir(current).catch(() => []);
    await Promise.all(
      names.filter((name) => !BY_PRODUCTS.test(name)).map((name) => look(join(current, name))),
    );
    if (changed.length > MOST.files) {
      const limit = count(MOST.files, 'file');
      throw new TrialError(
        `The agent wrote more than ${limit}. Have it keep scratch files in $TMPDIR.`,
        false,
      );
    }
  }
  return changed.sort((a, b) => (a.file < b.file ? -1 : 1));
}

/**
 * The files below a folder that are new or were written to. No symlink is followed. One that is binary
 * or too large is described, not shortened, since the scrubber must see text whole.
 */
export async function readWrittenFiles(
  folder: string,
  stampOf: (file: string) => Stamp | undefined,
): Promise<Record<string, string> | undefined> {
  const written = new Map<string, string>();
  let room = MOST.bytesInAll;
  for (const { file, size } of await changedFiles(folder, stampOf)) {
    const fits = size <= Math.min(MOST.bytesEach, room);
    const bytes = fits ? await readFile(file).catch(() => undefined) : undefined;
    const text = bytes && !isBinary(bytes) ? decodeText(bytes) : undefined;
    room -= text === undefined ? 0 : size;
    const description = `[${bytes ? 'binary file' : 'file not kept'}, ${count(size, 'byte')}]`;
    written.set(relative(folder, file).replaceAll(sep, '/'), text ?? description);
  }
  return written.size > 0 ? Object.fromEntries(written) : undefined;
}
