import { type Json, parseJson } from '../../core/json.js';
import { LIMITS } from '../../core/limits.js';
import { refuseTooDeep } from './transcript.js';

const OUTSIDE_STRINGS = /[\s\d,:.+\-Eaeflnrstu]/;

/** Where the object or list at `start` closes. Undefined as soon as it cannot be JSON. */
function endOfValue(text: string, start: number): number | undefined {
  let depth = 0;
  let isInString = false;
  for (let at = start; at < text.length; at++) {
    const character = text.charAt(at);
    if (isInString) {
      if (character === '\n') return undefined;
      if (character === '\\') at++;
      else if (character === '"') isInString = false;
    } else if (character === '"') isInString = true;
    else if (character === '{' || character === '[') {
      if (++depth > LIMITS.nesting) refuseTooDeep();
    } else if (character === '}' || character === ']') {
      if (--depth === 0) return at + 1;
    } else if (!OUTSIDE_STRINGS.test(character)) return undefined;
  }
  return undefined;
}

/**
 * Every JSON object and list that starts a line, compact or indented. Other lines are logs. An indented
 * one is left out, since it may be a piece of a document that was cut short.
 */
export function printedJson(printed: string): Json[] {
  const text = printed.trimStart();
  const values: Json[] = [];
  const opening = /(?<=^|\n)[[{]/g;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const end = endOfValue(text, found.index);
    const value = end === undefined ? undefined : parseJson(text.slice(found.index, end));
    if (end === undefined || value === undefined) continue;
    values.push(value);
    opening.lastIndex = end;
  }
  return values;
}
