import { InputError } from '../core/errors.js';
import { decodeText, isBinary } from '../core/text.js';
import type { Revision } from '../git/revision.js';

export function targetError(path: string, message: string, line = 1): InputError {
  return new InputError([{ severity: 'error', path, line, message }]);
}

/** The line, from 1, that holds a position in the text. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

/** Undefined when there is no such file. */
export async function readTargetText(revision: Revision, path: string): Promise<string | undefined> {
  const bytes = await revision.read(path);
  if (bytes === undefined) return undefined;
  if (isBinary(bytes))
    throw targetError(path, 'This file is binary, but a target is text. Save it as UTF-8.');
  return decodeText(bytes);
}
