// Which words of an edit changed, and an excerpt of a long line that keeps them in sight.

import { diffArrays } from 'diff';
import { clip } from '../../core/escape.js';

/** A text in runs that alternate between unchanged and changed, starting with unchanged. */
export type Runs = string[];

// Scripts that have no spaces are compared by the character.
const WORD = /(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}]\p{M}*)+|.\p{M}*/gsu;
/** Bounds the time that a comparison takes. Beyond it, all between the shared ends counts as changed. */
const MOST_CHANGED_WORDS = 400;
/** Less than this between two changes is shared by chance, as "the" is. */
const LEAST_SHARED = 12;
const CONTEXT = 40;

interface Part {
  value: string[];
  added?: boolean;
  removed?: boolean;
}

function partsOf(base: string[], head: string[]): Part[] {
  const most = Math.min(base.length, head.length);
  let [start, end] = [0, 0];
  while (start < most && base[start] === head[start]) start++;
  while (start + end < most && base.at(-1 - end) === head.at(-1 - end)) end++;
  const [before, after] = [base.slice(start, base.length - end), head.slice(start, head.length - end)];
  const between = diffArrays(before, after, { maxEditLength: MOST_CHANGED_WORDS }) ?? [
    { value: before, removed: true },
    { value: after, added: true },
  ];
  return [{ value: base.slice(0, start) }, ...between, { value: base.slice(base.length - end) }];
}

/** One side's lines. A change that only the other side has words for is an empty run. */
function linesOf(parts: readonly Part[], otherSide: 'added' | 'removed'): Runs[] {
  let runs: Runs = [''];
  const lines = [runs];
  for (const [index, part] of parts.entries()) {
    const text = part[otherSide] ? '' : part.value.join('');
    const isBetween = index > 0 && index < parts.length - 1;
    const isChanged = Boolean(part.added || part.removed || (isBetween && text.length < LEAST_SHARED));
    for (const [at, piece] of text.split('\n').entries()) {
      if (at > 0) {
        runs = [''];
        lines.push(runs);
      }
      if (isChanged === (runs.length % 2 === 0)) runs[runs.length - 1] += piece;
      else runs.push(piece);
    }
  }
  return lines;
}

/** Each side's lines, in runs. Where text was only added or only deleted, no word stands out. */
export function changedWords(
  base: readonly string[],
  head: readonly string[],
): Record<'base' | 'head', Runs[]> {
  if (base.length === 0 || head.length === 0)
    return { base: base.map((line) => [line]), head: head.map((line) => [line]) };
  const words = (lines: readonly string[]): string[] => lines.join('\n').match(WORD) ?? [];
  const parts = partsOf(words(base), words(head));
  return { base: linesOf(parts, 'added'), head: linesOf(parts, 'removed') };
}

/** The words that follow a change. */
function startOf(text: string): string {
  return text.slice(0, CONTEXT).replace(/(?<=\S)\s+\S*$|[\ud800-\udbff]$/, '');
}

/** The words that lead up to a change. */
function endOf(text: string): string {
  return text.slice(-CONTEXT).replace(/^\S*\s+(?=\S)|^[\udc00-\udfff]/, '');
}

/** The changes with a few words round each, in about `most` characters. */
export function excerptOf(runs: Runs, most: number): Runs {
  const excerpt: Runs = [];
  let room = most;
  for (const [index, run] of runs.entries()) {
    const isFar = index % 2 === 0 && runs.length > 1 && run.length > 2 * CONTEXT;
    const near = (): string[] => [index > 0 ? startOf(run) : '', index < runs.length - 1 ? endOf(run) : ''];
    const text = isFar
      ? near()
          .join(' … ')
          .replace(/^ (?=…)|(?<=…) $/g, '')
      : run;
    excerpt.push(clip(text, Math.max(room, 1)));
    if (text.length > room) break;
    room -= text.length;
  }
  return excerpt;
}
