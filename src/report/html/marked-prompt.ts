// A file as it is written, with each instruction marked and its guarding cases beside it.

import { clip, plainLine } from '../../core/escape.js';
import type { FileCoverage, GuardStatus, InstructionCoverage } from '../../schema/coverage.js';
import { MARKS } from '../render/coverage.js';
import { html, type Markup } from './markup.js';

const MOST_CASES = 5;
const QUOTED_LENGTH = 32;

interface Line {
  number: number;
  pieces: (Markup | string)[];
}

/** A line, or the lines that an instruction runs across. */
interface Passage {
  lines: Line[];
  instructions: InstructionCoverage[];
}

export function sign(status: GuardStatus): Markup {
  return html`<span class="sign ${status}" role="img" aria-label="${status}" title="${status}">${MARKS[status]}</span>`;
}

function passagesOf({ parts }: FileCoverage): Passage[] {
  let line: Line = { number: 1, pieces: [] };
  let passage: Passage = { lines: [line], instructions: [] };
  const passages = [passage];
  for (const part of parts) {
    const isBetween = typeof part === 'string';
    const texts = (isBetween ? part : part.text).split(/\r\n?|\n/);
    if (!isBetween) {
      // Scrubbing may have put one line in the place of several.
      line.number = part.startLine;
      line.pieces.push(sign(part.status));
      passage.instructions.push(part);
    }
    for (const [index, text] of texts.entries()) {
      if (index > 0) {
        line = { number: line.number + 1, pieces: [] };
        if (isBetween) {
          passage = { lines: [], instructions: [] };
          passages.push(passage);
        }
        passage.lines.push(line);
      }
      if (text) line.pieces.push(isBetween ? text : html`<mark class="${part.status}">${text}</mark>`);
    }
  }
  // The file's last line break starts no line.
  return line.pieces.length > 0 ? passages : passages.slice(0, -1);
}

function guardingCases({ text, guardedBy }: InstructionCoverage, isAlone: boolean): Markup {
  if (guardedBy.length === 0) return html``;
  const names = guardedBy.map((name) => html`<span class="badge guarded">${name}</span> `);
  const rest = names.length > MOST_CASES + 1 ? names.splice(MOST_CASES) : [];
  return html`<div>${!isAlone && html`<q>${plainLine(clip(text, QUOTED_LENGTH))}</q>`}${names}${
    rest.length > 0 && html`<details><summary>${rest.length} more</summary>${rest}</details>`
  }</div>`;
}

function passageRow({ lines, instructions }: Passage): Markup {
  const written = lines.map(
    ({ number, pieces }) => html`<pre data-line="${number}"><span>${pieces}</span></pre>`,
  );
  const guards = instructions.map((instruction) => guardingCases(instruction, instructions.length === 1));
  return html`<div class="passage"><div class="lines">${written}</div><div class="guards">${guards}</div></div>\n`;
}

export function markedPrompt(file: FileCoverage): Markup {
  return html`<div class="prompt"><h4>Guarded by</h4>${passagesOf(file).map(passageRow)}</div>`;
}
