// The banner's account of what broke: the comment's title for each failure, and its blamed lines.

import { clip } from '../../core/escape.js';
import { count } from '../../core/wording.js';
import type { Blame } from '../../schema/case-report.js';
import { editRows } from '../render/diff-lines.js';
import { failureTitle } from '../render/failure-title.js';
import type { Group } from '../render/outline.js';
import { blameClaim, missTexts, placeText } from '../render/phrases.js';
import { caseLinks, type Links } from './case-links.js';
import { html, type Markup, sentence } from './markup.js';
import { KINDS, markedWords } from './prompt-diff.js';

// Small enough that the first cause fits on a phone's screen. The rest of the page has it all.
const MOST = { causes: 3, edits: 2, lines: 2, characters: 200, links: 3 };

function editView(edit: Blame): Markup {
  const rows = editRows(edit, MOST.lines, MOST.characters).map(
    ({ sign, runs }) => html`<div class="${KINDS[sign]}">${sign} ${markedWords(sign, runs)}</div>`,
  );
  return html`<p>The edit at <code>${placeText(edit.path, edit.startLine, edit.endLine)}</code>:</p>
<div class="diff">${rows}</div>`;
}

function causeView(group: Group, links: Links): Markup {
  const { result } = group[0];
  const { blame, blameNote } = result;
  const [miss] = missTexts(result);
  const rest = blame.length - MOST.edits;
  return html`<div class="card cause">
<h2>${failureTitle(group, (text, most = 80) => clip(text, most))}</h2>
${miss && html`<p>${clip(miss, MOST.characters)}</p>`}
${blame.slice(0, MOST.edits).map(editView)}
${rest > 0 && html`<p>And ${count(rest, 'more edit')}.</p>`}
<p>${blame.length > 0 && `${blameClaim(group)} `}${blameNote && html`${sentence(blameNote)} `}See ${caseLinks(group, links, MOST.links)}.</p>
</div>`;
}

export function causesView(failures: readonly Group[], links: Links): Markup {
  const rest = failures.length - MOST.causes;
  return html`${failures.slice(0, MOST.causes).map((group) => causeView(group, links))}${
    rest > 0 && html`<p>And ${count(rest, 'more failure')}, among the cases below.</p>`
  }`;
}
