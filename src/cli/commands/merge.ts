import { resolve } from 'node:path';
import type { Io } from '../../core/environment.js';
import { mergeFolders } from '../../report/merge/read-shards.js';
import { deliver, type ReportFlags } from '../gate-run.js';
import { accessOf } from '../io.js';

export async function merge(dirs: string[], flags: ReportFlags, io: Io): Promise<number> {
  const folders = dirs.map((dir) => resolve(io.cwd, dir));
  return deliver(await mergeFolders({ folders, ...accessOf(io) }), flags, io);
}
