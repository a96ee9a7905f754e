import { diffArrays } from 'diff';

/** One line that was added, deleted or rewritten. Lines keep their endings. */
export interface LineEdit {
  path: string;
  /** Edits that touch share a hunk. */
  hunk: number;
  /** Index into the head's lines. For a deletion, of the line that now follows. */
  at: number;
  baseLine?: string;
  headLine?: string;
}

export const splitLines = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** Beyond this many pairs of lines, a hunk's lines are paired by position. */
const MOST_COMPARISONS = 10_000;

function isRewording(before: string, after: string): boolean {
  const wordsOf = (line: string): Set<string> =>
    new Set(line.toLowerCase().match(/\p{Script=Han}|[\p{L}\p{N}_]+/gu));
  const old = wordsOf(before);
  const now = wordsOf(after);
  const shared = [...old].filter((word) => now.has(word)).length;
  return shared > 0 && shared * 2 >= Math.max(old.size, now.size);
}

type LinePair = Pick<LineEdit, 'baseLine' | 'headLine'>;

interface Run<T> {
  isCommon: boolean;
  before: T[];
  after: T[];
}

/** Both lists, cut into runs that match and runs that do not. */
export function alignRuns<T>(before: T[], after: T[], comparator?: (a: T, b: T) => boolean): Run<T>[] {
  const runs: Run<T>[] = [];
  const next = { before: 0, after: 0 };
  for (const { added, removed, count } of diffArrays(before, after, { comparator })) {
    const isCommon = !added && !removed;
    if (isCommon || runs.at(-1)?.isCommon !== false) runs.push({ isCommon, before: [], after: [] });
    const run = runs.at(-1) as Run<T>;
    if (!added) run.before = run.before.concat(before.slice(next.before, next.before + count));
    if (!removed) run.after = run.after.concat(after.slice(next.after, next.after + count));
    next.before += added ? 0 : count;
    next.after += removed ? 0 : count;
  }
  return runs;
}

/** Pairs each old line of a hunk with its new wording, so that one line can be undone alone. */
function pairLines(hunk: Run<string>): LinePair[] {
  const isSmall = hunk.before.length * hunk.after.length <= MOST_COMPARISONS;
  return (isSmall ? alignRuns(hunk.before, hunk.after, isRewording) : [hunk]).flatMap(({ before, after }) =>
    Array.from({ length: Math.max(before.length, after.length) }, (_, index) => ({
      baseLine: before[index],
      headLine: after[index],
    })),
  );
}

export function lineEdits(path: string, baseText: string, headText: string): LineEdit[] {
  const edits: LineEdit[] = [];
  let at = 0;
  for (const [hunk, run] of alignRuns(splitLines(baseText), splitLines(headText)).entries()) {
    if (run.isCommon) {
      at += run.after.length;
      continue;
    }
    for (const pair of pairLines(run)) {
      edits.push({ path, hunk, at, ...pair });
      if (pair.headLine !== undefined) at++;
    }
  }
  return edits;
}

/** The head's text with some of its edits undone. They must be in the order that `lineEdits` gave. */
export function undoEdits(headText: string, edits: readonly LineEdit[]): string {
  const lines = splitLines(headText);
  for (const { at, baseLine, headLine } of edits.toReversed()) {
    lines.splice(at, headLine === undefined ? 0 : 1, ...(baseLine === undefined ? [] : [baseLine]));
  }
  // A last line that had no ending may now have another line after it.
  return lines
    .map((line, index) => (index < lines.length - 1 && !line.endsWith('\n') ? `${line}\n` : line))
    .join('');
}
