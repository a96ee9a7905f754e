import { lstatSync, readlinkSync, type Stats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, messageOf } from '../core/errors.js';
import type { Git } from './git-command.js';
import {
  blobId,
  type FileEntry,
  type Listing,
  memoryEntry,
  type Patch,
  parseListing,
  patched,
} from './listing.js';
import type { GitObject, ObjectReader } from './object-reader.js';
import { folderOf, isSafePath } from './repo-path.js';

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

/** What the disk has at these paths, with the ids that git would give it. */
async function readFromDisk(
  git: Git,
  disk: Disk,
  paths: readonly string[],
  idLength: number,
): Promise<Patch> {
  const found = new Map<string, FileEntry | undefined>();
  const files: [string, Stats][] = [];
  for (const path of paths) {
    const stats = isSafePath(path) ? disk.stat(path) : undefined;
    if (stats?.isFile()) files.push([path, stats]);
    const target = stats?.isSymbolicLink() ? readlinkSync(join(git.cwd, path), 'buffer') : undefined;
    found.set(path, target && memoryEntry('symlink', target, idLength));
  }
  const ids = await hashFiles(git, files);
  for (const [index, [path, stats]] of files.entries()) {
    found.set(path, diskEntry(join(git.cwd, path), stats, ids[index] as string));
  }
  return found;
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
  if (!content.includes('\r\n') || blobId(content, id.length) === id) return content;
  const converted = Buffer.from(content.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
  return blobId(converted, id.length) === id ? converted : content;
}

/**
 * What `git add --all` would stage, without staging it. An unchanged file is read from git's store,
 * so it is byte for byte what a commit gives, whatever line endings the checkout uses.
 */
export async function listWorkingTree(git: Git, objects: ObjectReader, idLength: number): Promise<Listing> {
  const disk = new Disk(git.cwd);
  const [untracked, touched, indexed] = await Promise.all([
    git.records(['ls-files', '-z', '--others', '--exclude-standard'], '\0'),
    git.records(['diff-files', '-z', '--name-only', '--no-renames', '--ignore-submodules=dirty'], '\0'),
    git.records(['ls-files', '-z', '-v', '--stage'], '\0'),
  ]);
  // Git compares with the disk only what it tags "H". What a sparse checkout leaves out ("S") is not deleted.
  const uncompared = indexed.flatMap((record) => {
    const path = record.slice(record.indexOf('\t') + 1);
    return record.startsWith('H') || (/^S/i.test(record) && !disk.stat(path)) ? [] : [path];
  });
  const unsure = [...new Set([...uncompared, ...touched, ...untracked])];
  const staged = parseListing(indexed, objects);
  const submodules = new Map(staged.submodules);
  for (const path of touched.filter((other) => submodules.has(other))) {
    submodules.set(path, (await git.attempt(['-C', path, 'rev-parse', 'HEAD'])).stdout.trim());
  }
  return patched({ ...staged, submodules }, await readFromDisk(git, disk, unsure, idLength));
}
