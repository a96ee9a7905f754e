import { lstatSync, readlinkSync, type Stats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, messageOf } from '../core/errors.js';
import {
  blobId,
  type FileEntries,
  type FileEntry,
  kindOfMode,
  memoryEntry,
  StoredEntry,
} from './file-entry.js';
import type { Git } from './git-command.js';
import type { GitObject, ObjectReader } from './object-reader.js';
import { folderOf, isSafePath } from './repo-path.js';

/**
 * What `git add --all` would stage, without staging it. An unchanged file is read from git's store,
 * so it is byte for byte what a commit gives, whatever line endings the checkout uses.
 */
export async function listWorkingTree(git: Git, objects: ObjectReader, sha: string): Promise<FileEntries> {
  const [staged, modified, untracked] = await Promise.all([
    git.records(['ls-files', '-z', '-v', '--stage'], '\0'),
    git.records(['ls-files', '-z', '--modified'], '\0'),
    git.records(['ls-files', '-z', '--others', '--exclude-standard'], '\0'),
  ]);
  const disk = new Disk(git.cwd);
  const entries = new Map<string, FileEntry>();
  const unsure = new Set([...modified, ...untracked]);
  for (const record of staged) {
    const tab = record.indexOf('\t');
    const [tag = '', mode = '', id = ''] = record.slice(0, tab).split(' ');
    const path = record.slice(tab + 1);
    const kind = kindOfMode(mode);
    if (!kind || unsure.has(path)) continue;
    // Git vouches only for "H". A file that a sparse checkout leaves out ("S") is absent but not deleted.
    const isStored = tag === 'H' ? disk.isRealFolder(folderOf(path)) : /s/i.test(tag) && !disk.stat(path);
    if (isStored) entries.set(path, new StoredEntry(kind, id, path, objects));
    else unsure.add(path);
  }

  const files: [string, Stats][] = [];
  for (const path of unsure) {
    const stats = isSafePath(path) ? disk.stat(path) : undefined;
    if (stats?.isFile()) files.push([path, stats]);
    else if (stats?.isSymbolicLink()) {
      entries.set(path, memoryEntry('symlink', readlinkSync(join(git.cwd, path), 'buffer'), sha));
    }
  }
  const ids = await hashFiles(git, files);
  for (const [index, [path, stats]] of files.entries()) {
    entries.set(path, diskEntry(join(git.cwd, path), stats, ids[index] as string));
  }
  return entries;
}

async function hashFiles(git: Git, files: [string, Stats][]): Promise<string[]> {
  if (files.length === 0) return [];
  const quoted = files.map(([path]) => path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n'));
  const input = quoted.map((path) => `"${path}"\n`).join('');
  return git.records(['hash-object', '--stdin-paths'], '\n', { input });
}

function diskEntry(file: string, { mode, size }: Stats, id: string): FileEntry {
  async function load(maxBytes: number): Promise<GitObject> {
    if (size > maxBytes) return { size };
    const content = await readFile(file).catch((error) => {
      throw new InputError(`A file changed while stepgate ran: ${messageOf(error)}. Run it again.`);
    });
    return { size, content: withStoredLineEndings(content, id) };
  }
  return { kind: mode & 0o100 ? 'executable' : 'file', id, load };
}

/** The id shows whether git would turn CRLF into LF on commit. */
function withStoredLineEndings(content: Buffer, id: string): Buffer {
  if (!content.includes('\r\n') || blobId(content, id) === id) return content;
  const converted = Buffer.from(content.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
  return blobId(converted, id) === id ? converted : content;
}

/** Sees nothing behind a symlink that has taken a tracked folder's place. */
class Disk {
  private readonly folders = new Map([['', true]]);

  constructor(private readonly root: string) {}

  stat(path: string): Stats | undefined {
    if (!this.isRealFolder(folderOf(path))) return undefined;
    return lstatSync(join(this.root, path), { throwIfNoEntry: false });
  }

  isRealFolder(folder: string): boolean {
    const isReal = this.folders.get(folder) ?? this.stat(folder)?.isDirectory() ?? false;
    this.folders.set(folder, isReal);
    return isReal;
  }
}
