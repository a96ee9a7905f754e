import { count } from '../../core/wording.js';
import type { Blame } from '../../schema/case-report.js';
import { changedWords, excerptOf, type Runs } from '../render/changed-words.js';
import { placeText } from '../render/phrases.js';
import { html, type Markup } from './markup.js';

/** A blamed edit, with links to the cases that it is blamed for. */
export interface BlamedEdit {
  edit: Blame;
  cases: Markup;
}

interface Row {
  sign: ' ' | '+' | '-';
  text: string;
  /** For a deleted line, the head's line that follows it. */
  head: number;
  base: number;
}

/** Goes by each line's sign and not by the hunk's counts, which scrubbing may have made untrue. */
function readHunks(patch: string): Row[][] {
  const hunks: Row[][] = [];
  let [base, head] = [0, 0];
  for (const line of patch.split(/\r?\n/)) {
    const header = /^@@ -(\d+)(?:,\d+)? \+(\d+)/.exec(line);
    const sign = line[0];
    if (header) {
      hunks.push([]);
      [base, head] = [Number(header[1]), Number(header[2])];
    } else if (sign === ' ' || sign === '+' || sign === '-') {
      hunks.at(-1)?.push({ sign, text: line.slice(1), base, head });
      if (sign !== '+') base++;
      if (sign !== '-') head++;
    }
  }
  return hunks;
}

/** The runs of changed rows. */
function changedBlocks(hunk: readonly Row[]): Row[][] {
  const blocks: Row[][] = [[]];
  for (const row of hunk) {
    if (row.sign === ' ') blocks.push([]);
    else blocks.at(-1)?.push(row);
  }
  return blocks;
}

function rowsOf({ startLine, endLine, baseText, headText }: Blame, blocks: readonly Row[][]): Row[] {
  const [deleted, added] = [baseText, headText].map(
    (text) => new Set(text === '' ? [] : text.split('\n').map((line) => line.trimEnd())),
  );
  // A deletion is placed on a line next to it.
  const near = blocks.filter((block) =>
    block.some(({ head }) => head >= startLine - 1 && head <= endLine + 1),
  );
  return near.flat().filter(({ sign, head, text }) => {
    if (sign === '-') return deleted?.has(text.trimEnd());
    return head >= startLine && head <= endLine && added?.has(text.trimEnd());
  });
}

export const KINDS = { ' ': 'same', '+': 'added', '-': 'removed' } as const;
/** Rows that stay in sight on each side of a blamed one. */
const CONTEXT = 1;
const LONG_LINE = 400;

export function markedWords(sign: Row['sign'], runs: Runs): Markup {
  const marked = (run: string): Markup => (sign === '-' ? html`<del>${run}</del>` : html`<ins>${run}</ins>`);
  return html`${runs.map((run, index) => (index % 2 === 1 && run ? marked(run) : run))}`;
}

function blamedLine({ sign, text }: Row, runs: Runs): Markup {
  const shown = text.length > LONG_LINE ? excerptOf(runs, LONG_LINE) : runs;
  const whole = shown.join('') !== text && html`<details><summary>The whole line</summary>${text}</details>`;
  return html`<span class="tag">blamed</span><mark>${markedWords(sign, shown)}</mark>${whole}`;
}

function blameText({ edit, cases }: BlamedEdit): Markup {
  return html`<code>${placeText(edit.path, edit.startLine, edit.endLine)}</code> is blamed for ${cases}.`;
}

/** What a blamed row shows: its changed words, and under an edit's last row, that edit's cases. */
type Marks = Map<Row, { runs: Runs; ends: BlamedEdit[] }>;

function mark(marks: Marks, rows: readonly Row[], blamed: BlamedEdit): void {
  const [deleted, added] = [rows.filter(({ sign }) => sign === '-'), rows.filter(({ sign }) => sign === '+')];
  const { base, head } = changedWords(
    deleted.map(({ text }) => text),
    added.map(({ text }) => text),
  );
  const runs = [...base, ...head];
  for (const [index, row] of [...deleted, ...added].entries()) {
    const ends = [...(marks.get(row)?.ends ?? []), ...(row === rows.at(-1) ? [blamed] : [])];
    marks.set(row, { runs: runs[index] ?? [row.text], ends });
  }
}

function table(rows: readonly Row[], marks: Marks): Markup {
  const lines = rows.map((row) => {
    const { sign, text, base, head } = row;
    const { runs, ends = [] } = marks.get(row) ?? {};
    const line = runs ? blamedLine(row, runs) : text;
    const notes = ends.map(
      (blamed) => html`<tr class="blamed-for"><td colspan="4">${blameText(blamed)}</td></tr>`,
    );
    return html`<tr class="${KINDS[sign]}"><td>${sign !== '+' && base}</td><td>${sign !== '-' && head}</td><td>${sign}</td><td>${line}</td></tr>${notes}`;
  });
  return html`<table class="patch" aria-label="Base line, head line, change and text">${lines}</table>`;
}

/** A hunk in which each run of rows that are far from any blamed one is folded. */
function hunkView(hunk: readonly Row[], marks: Marks): Markup[] {
  const runs: { isNear: boolean; rows: Row[] }[] = [];
  for (const [index, row] of hunk.entries()) {
    const isNear = hunk
      .slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1)
      .some((other) => marks.has(other));
    if (runs.at(-1)?.isNear !== isNear) runs.push({ isNear, rows: [] });
    runs.at(-1)?.rows.push(row);
  }
  return runs.map(({ isNear, rows }) =>
    isNear || rows.length === 1
      ? table(rows, marks)
      : html`<details class="far"><summary>${count(rows.length, 'other line')}</summary>${table(rows, marks)}</details>`,
  );
}

/** A file's diff with its blamed lines marked, each edit with its own cases. The rest is folded. */
export function promptDiff(patch: string, edits: readonly BlamedEdit[]): Markup {
  const hunks = readHunks(patch);
  const blocks = hunks.flatMap(changedBlocks);
  const marks: Marks = new Map();
  const unplaced: Markup[] = [];
  for (const blamed of edits) {
    const rows = rowsOf(blamed.edit, blocks);
    if (rows.length > 0) mark(marks, rows, blamed);
    else unplaced.push(html`<p>${blameText(blamed)}</p>`);
  }
  const isBlamed = (hunk: readonly Row[]): boolean => hunk.some((row) => marks.has(row));
  const shown = hunks.filter(isBlamed).map((hunk) => html`<div class="hunk">${hunkView(hunk, marks)}</div>`);
  const others = hunks
    .filter((hunk) => !isBlamed(hunk))
    .map((hunk) => html`<div class="hunk">${table(hunk, marks)}</div>`);
  return html`${unplaced}${shown}${
    others.length > 0 &&
    html`<details><summary>${count(others.length, 'other hunk')}</summary>${others}</details>`
  }`;
}
