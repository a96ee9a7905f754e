import { resolveLocalSides } from '../../git/local-sides.js';
import type { TrialFlags } from '../flags.js';
import { gateAndDeliver } from '../gate-run.js';
import type { Io } from '../io.js';

export interface RunFlags extends TrialFlags {
  base?: string;
  head?: string;
  all?: boolean;
}

export function run(flags: RunFlags, io: Io): Promise<number> {
  return gateAndDeliver((repository) => resolveLocalSides(repository, flags), flags, io, { all: flags.all });
}
