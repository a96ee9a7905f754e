import { type FileEntries, type FileEntry, kindOfMode, StoredEntry } from './file-entry.js';
import type { Git } from './git-command.js';
import type { ObjectReader } from './object-reader.js';
import { isSafePath } from './repo-path.js';

/** What a baseline holds, or lacks, at every path where some revision may differ from it. */
export type BaseEntries = ReadonlyMap<string, FileEntry | undefined>;

const RAW_DIFF = ['-z', '--raw', '--no-abbrev', '--no-renames', '--ignore-submodules=none'];

export async function listCommit(git: Git, objects: ObjectReader, sha: string): Promise<FileEntries> {
  const entries = new Map<string, FileEntry>();
  // A record is `MODE TYPE ID\tPATH`. It is cut by position, since there may be a great many.
  for (const record of await git.records(['ls-tree', '-r', '-z', '--full-tree', sha], '\0')) {
    const tab = record.indexOf('\t');
    const path = record.slice(tab + 1);
    const kind = kindOfMode(record.slice(0, 6));
    if (kind && isSafePath(path))
      entries.set(path, new StoredEntry(kind, record.slice(tab - sha.length, tab), path, objects));
  }
  return entries;
}

/** Asks git where a commit, or with no `head` the index, differs from the base. It skips equal folders whole. */
export async function diffAgainst(
  git: Git,
  objects: ObjectReader,
  base: string,
  head?: string,
): Promise<BaseEntries> {
  const args = head
    ? ['diff-tree', '-r', ...RAW_DIFF, base, head]
    : ['diff-index', '--cached', ...RAW_DIFF, base];
  const records = await git.records([...args, '--'], '\0');
  const entries = new Map<string, FileEntry | undefined>();
  for (let index = 0; index < records.length; index += 2) {
    const [mode = '', , id = ''] = (records[index] ?? '').slice(1).split(' ');
    const path = records[index + 1] ?? '';
    const kind = kindOfMode(mode);
    entries.set(path, kind && isSafePath(path) ? new StoredEntry(kind, id, path, objects) : undefined);
  }
  return entries;
}
