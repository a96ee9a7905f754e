import { count } from '../../core/wording.js';
import type { Blame } from '../../schema/case-report.js';
import { html, type Markup } from './markup.js';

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

function blamedRows(hunk: readonly Row[], blames: readonly Blame[]): Set<Row> {
  const blamed = new Set<Row>();
  const blocks = changedBlocks(hunk);
  for (const { startLine, endLine, baseText, headText } of blames) {
    const [deleted, added] = [baseText, headText].map(
      (text) => new Set(text === '' ? [] : text.split('\n').map((line) => line.trimEnd())),
    );
    for (const block of blocks) {
      // A deletion is placed on a line next to it.
      const isNear = block.some(({ head }) => head >= startLine - 1 && head <= endLine + 1);
      for (const row of isNear ? block : []) {
        const isInRange = row.sign === '-' || (row.head >= startLine && row.head <= endLine);
        if (isInRange && (row.sign === '-' ? deleted : added)?.has(row.text.trimEnd())) blamed.add(row);
      }
    }
  }
  return blamed;
}

const KINDS = { ' ': 'same', '+': 'added', '-': 'removed' } as const;

function hunkTable(hunk: readonly Row[], blamed: ReadonlySet<Row>): Markup {
  const rows = hunk.map((row) => {
    const { sign, text, base, head } = row;
    const line = blamed.has(row) ? html`<span class="tag">blamed</span><mark>${text}</mark>` : text;
    return html`<tr class="${KINDS[sign]}"><td>${sign !== '+' && base}</td><td>${sign !== '-' && head}</td><td>${sign}</td><td>${line}</td></tr>`;
  });
  return html`<table class="patch" aria-label="Base line, head line, change and text">${rows}</table>`;
}

/** A file's diff with its blamed lines marked. Hunks that hold none are folded. */
export function promptDiff(patch: string, blames: readonly Blame[]): Markup {
  const hunks = readHunks(patch).map((rows) => ({ rows, blamed: blamedRows(rows, blames) }));
  const tables = (isBlamed: boolean): Markup[] =>
    hunks
      .filter(({ blamed }) => blamed.size > 0 === isBlamed)
      .map(({ rows, blamed }) => hunkTable(rows, blamed));
  const others = tables(false);
  return html`${tables(true)}${
    others.length > 0 &&
    html`<details><summary>${count(others.length, 'other hunk')}</summary>${others}</details>`
  }`;
}
