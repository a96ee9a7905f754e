import { type Json, parseJson } from '../core/json.js';
import type { Step } from '../schema/trace.js';
import { nameMatches } from './expectation.js';

// Scripts written without spaces are left out, since a value may touch them and still be whole.
const WORD = String.raw`(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}])[\p{L}\p{N}_]`;
const RUNS_IN = new RegExp(`${WORD}[-.@]?$`, 'u');
const RUNS_ON = new RegExp(`^[-.@]?${WORD}`, 'u');

/** Whether every part of the value stands whole in a result of the tool: 7 is not in "17" or "doc-7". */
export function cameFrom(tool: string, value: Json, earlier: readonly Step[]): boolean {
  const texts = earlier
    .filter((step) => nameMatches(tool, step.tool))
    .flatMap(({ result }) => (result === undefined ? [] : leavesOf(result, true)))
    .flatMap((text) => {
      const parsed = /^\s*[[{"]/.test(text) ? parseJson(text) : undefined;
      return parsed === undefined ? [text] : [text, ...leavesOf(parsed, true)];
    });
  const parts = leavesOf(value, false);
  return parts.length > 0 && parts.every((part) => texts.some((text) => holdsWhole(text, part)));
}

/** Every scalar inside a value, as text. */
export function leavesOf(value: Json, withKeys: boolean): string[] {
  const leaves: string[] = [];
  const pending = [value];
  for (const item of pending) {
    if (typeof item !== 'object' || item === null) leaves.push(String(item));
    else {
      for (const [key, inner] of Object.entries(item)) {
        if (withKeys && !Array.isArray(item)) leaves.push(key);
        pending.push(inner);
      }
    }
  }
  return leaves;
}

function holdsWhole(text: string, part: string): boolean {
  if (part.trim() === '') return false;
  for (let start = text.indexOf(part); start >= 0; start = text.indexOf(part, start + 1)) {
    const end = start + part.length;
    const before = text.slice(Math.max(0, start - 3), start);
    if (!RUNS_IN.test(before) && !RUNS_ON.test(text.slice(end, end + 3))) return true;
  }
  return false;
}
