import { createHash } from 'node:crypto';
import { mkdir, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { InputError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { FileTree } from './file-tree.js';
import { type FileEntry, type Listing, memoryEntry, patched } from './listing.js';
import { childOf, folderOf, isSafePath, pathFrom, resolvePath } from './repo-path.js';
import type { Revision } from './revision.js';

const FILES_AT_ONCE = 16;

/**
 * Writes stored bytes, so no hook or filter runs. Folders come first and symlinks last,
 * so nothing is written through a link, even where the file system ignores letter case.
 */
async function writeTree(tree: FileTree, destination: string): Promise<void> {
  for (const folder of new Set(['', ...tree.paths.map(folderOf)])) {
    await mkdir(join(destination, folder), { recursive: true });
  }
  const limit = pLimit(FILES_AT_ONCE);
  await limit.map(tree.paths, (path) => writeContent(tree, path, destination));
  const links = tree.paths.filter((path) => tree.entries.get(path)?.kind === 'symlink');
  await limit.map(links, (path) => writeLink(tree, path, destination));
}

async function writeContent(tree: FileTree, path: string, destination: string): Promise<void> {
  const entry = tree.entries.get(path) as FileEntry;
  if (entry.kind === 'symlink') return;
  const { content } = await entry.load(Number.POSITIVE_INFINITY);
  const mode = entry.kind === 'executable' ? 0o777 : 0o666;
  await writeFile(join(destination, path), content as Buffer, { mode });
}

/** The link points straight at where it ends, since a chain through `..` could end elsewhere on disk. */
async function writeLink(tree: FileTree, path: string, destination: string): Promise<void> {
  const real = await tree.follow(path);
  if (real === undefined) return;
  const target = pathFrom(folderOf(path), real) || '.';
  await symlink(target, join(destination, path), tree.isFolder(real) ? 'dir' : 'file');
}

/** Git LFS keeps a pointer under 1,024 bytes. */
function isLfsPointer(content: Buffer): boolean {
  const pointer =
    /^version https:\/\/\S+\/spec\/v1\r?\n(?:ext-.*\r?\n)*oid sha256:[\da-f]{64}\r?\nsize \d+\s*$/;
  return content.length < 1024 && pointer.test(content.toString('latin1'));
}

type Identity = Pick<Revision, 'sha' | 'isWorkingTree' | 'overlay'>;

/** A commit, the working tree or an overlay. They differ only in how their files are listed. */
export class TreeRevision implements Revision {
  readonly sha: string;
  readonly isWorkingTree: boolean;
  readonly overlay: Revision['overlay'];
  private loadedTree: Promise<FileTree> | undefined;
  private hashedTree: Promise<string> | undefined;

  constructor(
    identity: Identity,
    private readonly listEntries: () => Promise<Listing>,
  ) {
    this.sha = identity.sha;
    this.isWorkingTree = identity.isWorkingTree;
    this.overlay = identity.overlay;
  }

  tree(): Promise<FileTree> {
    this.loadedTree ??= this.listEntries().then((entries) => new FileTree(entries));
    return this.loadedTree;
  }

  async paths(): Promise<readonly string[]> {
    return (await this.tree()).paths;
  }

  async list(folder: string): Promise<string[]> {
    const tree = await this.tree();
    const real = await tree.follow(folder);
    if (real === undefined) return [];
    return (await tree.filesBelow(real, resolvePath('', folder) ?? real)).sort();
  }

  async resolve(path: string): Promise<string | undefined> {
    const tree = await this.tree();
    const real = await tree.follow(path);
    return real !== undefined && (tree.entries.get(real) || tree.isFolder(real)) ? real : undefined;
  }

  async read(path: string): Promise<Buffer | undefined> {
    const entry = await this.entryAt(path);
    if (!entry) return undefined;
    const { size, content } = await entry.load(LIMITS.fileBytes);
    if (content && isLfsPointer(content)) {
      const message =
        'This is a Git LFS pointer, and stepgate does not fetch what it stands for. ' +
        'Take the file out of LFS in .gitattributes, and run `git add --renormalize` on it.';
      throw new InputError([{ severity: 'error', path, line: 1, message }]);
    }
    if (content) return content;
    throw new InputError(
      `${path} is ${mebibytes(size)}, over the limit of ${mebibytes(LIMITS.fileBytes)} for one file. ` +
        'Split it, or move it out of what the suite reads.',
    );
  }

  async contentId(path: string): Promise<string | undefined> {
    return (await this.entryAt(path))?.id;
  }

  treeId(): Promise<string> {
    this.hashedTree ??= this.tree().then(({ paths, entries }) => {
      const records = paths.map((path) => {
        const { kind, id } = entries.get(path) as FileEntry;
        return `${kind} ${id} ${path}`;
      });
      return createHash('sha256').update(records.join('\0')).digest('hex');
    });
    return this.hashedTree;
  }

  async checkout(folder: string): Promise<void> {
    await writeTree(await this.tree(), folder);
  }

  private async entryAt(path: string): Promise<FileEntry | undefined> {
    const tree = await this.tree();
    const real = await tree.follow(path);
    return real === undefined ? undefined : tree.entries.get(real);
  }
}

export function treeOf(revision: Revision): Promise<FileTree> {
  if (revision instanceof TreeRevision) return revision.tree();
  throw new TypeError('Expected a revision from openRepository or withOverlay.');
}

function mebibytes(bytes: number): string {
  return `${Math.ceil((bytes / 2 ** 20) * 10) / 10} MiB`;
}

/** A revision with some files replaced or added, or removed where null. The parent is left as it is. */
export function withOverlay(parent: Revision, files: ReadonlyMap<string, Buffer | null>): Revision {
  const identity = { sha: parent.sha, isWorkingTree: parent.isWorkingTree, overlay: { parent, files } };
  return new TreeRevision(identity, () => listOverlay(parent, files));
}

async function listOverlay(parent: Revision, files: ReadonlyMap<string, Buffer | null>): Promise<Listing> {
  const tree = await treeOf(parent);
  const patch = new Map<string, FileEntry | undefined>();
  for (const [written, content] of files) {
    const folder = isSafePath(written) ? await tree.follow(folderOf(written)) : undefined;
    if (folder === undefined) throw new InputError(`${written} is outside the repository.`);
    const path = childOf(folder, written.slice(written.lastIndexOf('/') + 1));
    const kind = tree.entries.get(path)?.kind === 'executable' ? 'executable' : 'file';
    patch.set(path, content ? memoryEntry(kind, content, parent.sha.length) : undefined);
  }
  return patched(tree.entries, patch);
}
