import { lstatSync, readlinkSync, type Stats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, messageOf } from '../core/errors.js';
import type { BaseEntries } from './commit-files.js';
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

export interface WorkingFiles {
  entries: FileEntries;
  /** What the index holds at each path that was taken from the disk instead. */
  indexed: BaseEntries;
}

/**
 * What `git add --all` would stage, without staging it. An unchanged file is read from git's store,
 * so it is byte for byte what a commit gives, whatever line endings the checkout uses.
 */
export async function listWorkingTree(git: Git, objects: ObjectReader, sha: string): Promise<WorkingFiles> {
  // These two walk the disk, and the index is read while they do.
  const walks = Promise.all([
    git.records(['diff-files', '-z', '--name-only', '--no-renames', '--ignore-submodules=all'], '\0'),
    git.records(['ls-files', '-z', '--others', '--exclude-standard'], '\0'),
  ]);
  const disk = new Disk(git.cwd);
  const [{ entries, unvouched }, walked] = await Promise.all([listIndex(git, objects, sha, disk), walks]);
  const unsure = new Map([...unvouched, ...walked.flat()].map((path) => [path, entries.get(path)]));
  for (const path of unsure.keys()) entries.delete(path);

  const files: [string, Stats][] = [];
  for (const path of unsure.keys()) {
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
  return { entries, indexed: unsure };
}

/** The index's files, and those among them that git will not compare with the disk. */
async function listIndex(
  git: Git,
  objects: ObjectReader,
  sha: string,
  disk: Disk,
): Promise<{ entries: Map<string, FileEntry>; unvouched: string[] }> {
  const entries = new Map<string, FileEntry>();
  const unvouched: string[] = [];
  // A record is `TAG MODE ID STAGE\tPATH`.
  for (const record of await git.records(['ls-files', '-z', '-v', '--stage'], '\0')) {
    const path = record.slice(record.indexOf('\t') + 1);
    const kind = kindOfMode(record.slice(2, 8));
    if (!kind) continue;
    entries.set(path, new StoredEntry(kind, record.slice(9, 9 + sha.length), path, objects));
    // Git vouches only for "H". A file that a sparse checkout leaves out ("S") is absent but not deleted.
    const tag = record.charAt(0);
    if (tag !== 'H' && (tag.toUpperCase() !== 'S' || disk.stat(path))) unvouched.push(path);
  }
  return { entries, unvouched };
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

  private isRealFolder(folder: string): boolean {
    const isReal = this.folders.get(folder) ?? this.stat(folder)?.isDirectory() ?? false;
    this.folders.set(folder, isReal);
    return isReal;
  }
}
