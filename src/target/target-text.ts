import { InputError } from '../core/errors.js';
import { decodeText, isBinary } from '../core/text.js';
import type { Revision } from '../git/revision.js';

export function targetError(path: string, message: string, line = 1): InputError {
  return new InputError([{ severity: 'error', path, line, message }]);
}

/** Undefined when there is no such file. */
export async function readTargetText(revision: Revision, path: string): Promise<string | undefined> {
  const bytes = await revision.read(path);
  if (bytes === undefined) return undefined;
  if (isBinary(bytes))
    throw targetError(path, 'This file is binary, but a target is text. Save it as UTF-8.');
  return decodeText(bytes);
}
