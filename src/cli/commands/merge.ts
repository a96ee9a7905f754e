import { resolve } from 'node:path';
import { mergeFolders } from '../../report/merge/read-shards.js';
import type { TrialFlags } from '../flags.js';
import { deliver } from '../gate-run.js';
import { endpointOf, type Io } from '../io.js';

export async function merge(
  dirs: string[],
  flags: Pick<TrialFlags, 'json' | 'out'>,
  io: Io,
): Promise<number> {
  const folders = dirs.map((dir) => resolve(io.cwd, dir));
  return deliver(await mergeFolders({ folders, endpoint: endpointOf(io), env: io.env }), flags, io);
}
