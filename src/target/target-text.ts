import { InputError } from '../core/errors.js';
import { decodeText, isBinary } from '../core/text.js';
import type { Revision } from '../git/revision.js';

export function targetError(path: string, message: string, line = 1): InputError {
  return new InputError([{ severity: 'error', path, line, message }]);
}

/** Text as the model gets it, whatever the file's encoding and line endings. */
export function modelText(bytes: Buffer): string {
  return decodeText(bytes).replace(/\r\n?/g, '\n');
}

/** Undefined when there is no such file. */
export async function readTargetText(revision: Revision, path: string): Promise<string | undefined> {
  const bytes = await revision.read(path);
  if (bytes === undefined) return undefined;
  if (isBinary(bytes))
    throw targetError(path, 'This file is binary, but a target is text. Save it as UTF-8.');
  return modelText(bytes);
}
