import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../core/errors.js';

/** The package's `fixtures/NAME`. Both `src/cli/` and `dist/bundle/` lie two folders below its root. */
export function fixturePath(name: string): string {
  // Not `new URL(path, import.meta.url)`, which the bundler takes for an asset to copy.
  const path = join(dirname(fileURLToPath(import.meta.url)), '..', '..', 'fixtures', name);
  if (existsSync(path)) return path;
  throw new InputError(`${path} is missing from this copy of stepgate. Install it again.`);
}
