import { lstat, readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { TrialError } from '../../core/errors.js';
import { decodeText, isBinary } from '../../core/text.js';
import { count } from '../../core/wording.js';
import type { Stamp } from './snapshot.js';

const MOST = { files: 1000, bytesEach: 2 ** 20, bytesInAll: 8 * 2 ** 20 };
/** What tools leave behind is not the agent's work. */
const BY_PRODUCTS = /^(?:\.git|node_modules|\.?venv|__pycache__|\.(?:pytest_|mypy_|ruff_)?cache)$/;

async function changedFiles(
  folder: string,
  stampOf: (file: string) => Stamp | undefined,
): Promise<{ file: string; size: number }[]> {
  const changed: { file: string; size: number }[] = [];
  const pending = [folder];
  const look = async (file: string): Promise<void> => {
    const stats = await lstat(file).catch(() => undefined);
    if (stats?.isDirectory()) pending.push(file);
    if (!stats?.isFile()) return;
    const stamp = stampOf(file);
    const isSame = stamp?.size === stats.size && stamp.seconds * 1000 === stats.mtimeMs;
    if (!isSame) changed.push({ file, size: stats.size });
  };
  for (const current of pending) {
    const names = await readdir(current).catch(() => []);
    await Promise.all(
      names.filter((name) => !BY_PRODUCTS.test(name)).map((name) => look(join(current, name))),
    );
    if (changed.length > MOST.files) {
      const limit = count(MOST.files, 'file');
      throw new TrialError(
        `The agent wrote more than ${limit}. Have it keep scratch files in $TMPDIR.`,
        false,
      );
    }
  }
  return changed.sort((a, b) => (a.file < b.file ? -1 : 1));
}

/**
 * The files below a folder that are new or were written to. No symlink is followed. One that is binary
 * or too large is described, not shortened, since the scrubber must see text whole.
 */
export async function readWrittenFiles(
  folder: string,
  stampOf: (file: string) => Stamp | undefined,
): Promise<Record<string, string> | undefined> {
  const written = new Map<string, string>();
  let room = MOST.bytesInAll;
  for (const { file, size } of await changedFiles(folder, stampOf)) {
    const fits = size <= Math.min(MOST.bytesEach, room);
    const bytes = fits ? await readFile(file).catch(() => undefined) : undefined;
    const text = bytes && !isBinary(bytes) ? decodeText(bytes) : undefined;
    room -= text === undefined ? 0 : size;
    const description = `[${bytes ? 'binary file' : 'file not kept'}, ${count(size, 'byte')}]`;
    written.set(relative(folder, file).replaceAll(sep, '/'), text ?? description);
  }
  return written.size > 0 ? Object.fromEntries(written) : undefined;
}
