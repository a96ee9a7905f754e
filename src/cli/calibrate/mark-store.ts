import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { InputError, messageOf } from '../../core/errors.js';
import { CALIBRATION_FILE, type Mark } from '../../gate/calibration/marks.js';
import { formatMarks, parseMarks } from '../../gate/calibration/marks-file.js';
import type { Scrubbed } from '../../scrub/scrubbed.js';

export async function loadMarks(file: string): Promise<Mark[]> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return undefined;
    throw new InputError(`Cannot read ${file}: ${error.message}`);
  });
  return bytes ? parseMarks(bytes, CALIBRATION_FILE) : [];
}

/** Adds marks, or replaces those of the same id. It reads the file again, so that no other mark is lost. */
export async function saveMarks(file: string, marks: Scrubbed<Mark[]>): Promise<void> {
  const byId = new Map([...(await loadMarks(file)), ...marks].map((mark) => [mark.id, mark]));
  const draft = `${file}.${process.pid}.tmp`;
  try {
    await writeFile(draft, formatMarks([...byId.values()]), { flag: 'wx' });
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw new InputError(`Cannot write ${file}: ${messageOf(error)}. Earlier marks are as they were.`);
  }
}
