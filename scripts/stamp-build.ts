import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD } from '../src/core/version.js';

/** Puts a digest of a bundle's files in the place of `BUILD`, so that equal sources give equal bundles. */
export function stampBuild(folder: string): void {
  const files = readdirSync(folder)
    .sort()
    .map((name) => ({ name, text: readFileSync(join(folder, name), 'utf8') }));
  const stamp = createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 32);
  const holders = files.filter(({ text }) => text.includes(BUILD));
  if (holders.length === 0) throw new Error(`No file in ${folder} holds "${BUILD}".`);
  for (const { name, text } of holders) writeFileSync(join(folder, name), text.replaceAll(BUILD, stamp));
}
