import { type FileEntries, type FileEntry, kindOfMode, StoredEntry } from './file-entry.js';
import type { Git } from './git-command.js';
import type { ObjectReader } from './object-reader.js';
import { isSafePath } from './repo-path.js';

export async function listCommit(git: Git, objects: ObjectReader, sha: string): Promise<FileEntries> {
  const entries = new Map<string, FileEntry>();
  for (const record of await git.records(['ls-tree', '-r', '-z', '--full-tree', sha], '\0')) {
    const tab = record.indexOf('\t');
    const [mode = '', , id = ''] = record.slice(0, tab).split(' ');
    const path = record.slice(tab + 1);
    const kind = kindOfMode(mode);
    if (kind && isSafePath(path)) entries.set(path, new StoredEntry(kind, id, path, objects));
  }
  return entries;
}
