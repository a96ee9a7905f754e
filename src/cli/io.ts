import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Io } from '../core/environment.js';
import { InputError } from '../core/errors.js';
import { createIgnoredFolder, endpointIn } from '../gate/local-run.js';
import type { Access } from '../model/routing.js';
import { scrubberFor } from '../run/scrubber.js';
import type { Scrubber } from '../scrub/scrubbed.js';
import type { Policy } from '../suite/config.js';

export function usesColor({ stdout, env }: Io): boolean {
  if (env.FORCE_COLOR) return env.FORCE_COLOR !== '0';
  return stdout.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb';
}

export function defaultCacheFolder({ env }: Io): string {
  return join(env.XDG_CACHE_HOME || env.LOCALAPPDATA || join(env.HOME || homedir(), '.cache'), 'stepgate');
}

export function accessOf({ env }: Io): Access {
  return { endpoint: endpointIn(env), env };
}

/** `--out`, made ready to write in. */
export function outFolder({ cwd }: Io, written: string): string {
  const folder = resolve(cwd, written);
  createIgnoredFolder(folder);
  return folder;
}

/** Removes what a run with this policy would. */
export function scrubberOf(io: Io, policy?: Policy): Scrubber {
  return scrubberFor(accessOf(io), policy);
}

/** The package's `fixtures/NAME`. Both `src/cli/` and `dist/bundle/` lie two folders below its root. */
export function fixturePath(name: string): string {
  // Not `new URL(path, import.meta.url)`, which the bundler takes for an asset to copy.
  const path = join(dirname(fileURLToPath(import.meta.url)), '..', '..', 'fixtures', name);
  if (existsSync(path)) return path;
  throw new InputError(`${path} is missing from this copy of stepgate. Install it again.`);
}
