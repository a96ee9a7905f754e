import { createTwoFilesPatch } from 'diff';
import { type LineEdit, splitLines } from '../../compare/line-edits.js';
import { groupBy } from '../../core/group-by.js';
import { count } from '../../core/wording.js';
import type { Blame, TargetReport } from '../report.js';
import type { Culprits } from './search.js';
import type { ChangedFile, SubjectDiff } from './subject-diff.js';

export interface BlameResult {
  blame: Blame[];
  note?: string;
  diffs: TargetReport['diffs'];
}

export function noBlame(why: string): BlameResult {
  return { blame: [], note: `No single edit was found: ${why}`, diffs: [] };
}

/** `edits` are of one hunk. */
function toBlame(edits: readonly LineEdit[], { path, headText = '' }: ChangedFile): Blame {
  const onHead = edits.filter((edit) => edit.headLine !== undefined);
  const placed = onHead.length > 0 ? onHead : edits;
  const lineOf = (edit: LineEdit | undefined): number =>
    Math.max(1, Math.min((edit?.at ?? 0) + 1, splitLines(headText).length));
  const join = (side: 'baseLine' | 'headLine'): string =>
    edits
      .map((edit) => edit[side] ?? '')
      .join('')
      .replace(/\n$/, '');
  return {
    path,
    startLine: lineOf(placed[0]),
    endLine: lineOf(placed.at(-1)),
    baseText: join('baseLine'),
    headText: join('headLine'),
  };
}

function patchOf({ path, baseText = '', headText = '' }: ChangedFile): TargetReport['diffs'][number] {
  const patch = createTwoFilesPatch(`a/${path}`, `b/${path}`, baseText, headText);
  return { path, patch: patch.slice(patch.indexOf('--- ')) };
}

const RELATION: Partial<Record<Culprits['kind'], string>> = {
  together: 'These edits break the case only together: undoing either one restores it.',
  each: 'Each of these edits breaks the case by itself: undo both.',
};

export function describeCulprits(
  { kind, groups, trials }: Culprits,
  diff: SubjectDiff,
  allowed: number,
): BlameResult {
  if (kind === 'spread') return noBlame('the case comes back only when most of the change is undone.');
  if (kind === 'elsewhere') return noBlame('undoing the edited lines does not restore the case.');
  if (allowed === 0 && groups.length === 0) return noBlame("the budget's trials for blame were spent.");
  if (groups.length === 0) return noBlame(`the evidence was still weak after ${count(trials, 'trial')}.`);

  const blamed = diff.files.flatMap((file) => {
    const own = groups.map((group) => group.filter(({ path }) => path === file.path));
    const hunks = own.flatMap((edits) => [...groupBy(edits, ({ hunk }) => hunk).values()]);
    return hunks.length > 0 ? [{ file, blame: hunks.map((edits) => toBlame(edits, file)) }] : [];
  });
  return {
    blame: blamed.flatMap(({ blame }) => blame),
    note: RELATION[kind],
    diffs: blamed.map(({ file }) => patchOf(file)),
  };
}
