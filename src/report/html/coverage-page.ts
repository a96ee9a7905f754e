import {
  type Coverage,
  type FileCoverage,
  type GuardStatus,
  instructionsOf,
  type TargetCoverage,
} from '../../schema/coverage.js';
import type { Scrubbed } from '../../scrub/scrubbed.js';
import { draftsText, guardedText, MEANINGS, remarksOn, startsOpen, trialsText } from '../render/coverage.js';
import { COVERAGE_STYLES } from './browser.embed.js';
import { markedPrompt, sign } from './marked-prompt.js';
import { html, list, type Markup } from './markup.js';
import { documentOf } from './shell.js';

function remarks(texts: readonly string[], title?: string): Markup {
  if (texts.length === 0) return html``;
  return html`<aside class="banner ${title ? 'ERROR' : 'FLAG'}">${title && html`<h3>${title}</h3>`}${list(texts)}</aside>`;
}

function key(): Markup {
  const rows = (Object.keys(MEANINGS) as GuardStatus[]).map(
    (status) =>
      html`<dt>${sign(status)}<mark class="${status}">${status}</mark></dt><dd>${MEANINGS[status]}</dd>`,
  );
  return html`<dl class="key">${rows}</dl>`;
}

function fileCard(file: FileCoverage, index: number): Markup {
  return html`<details class="card file"${startsOpen(file, index) && html` open`}>
<summary><code>${file.path}</code> <span class="muted">${guardedText([file])}</span></summary>
${markedPrompt(file)}</details>`;
}

function targetSection({ tool, files, notes, drafts }: TargetCoverage, isAlone: boolean): Markup {
  // A lone file's card says all that a heading would.
  const needsHeading = !isAlone || files.length !== 1 || files[0]?.path !== tool;
  const tally = instructionsOf(files).length > 0 && html` <span class="muted">${guardedText(files)}</span>`;
  return html`<section>${needsHeading && html`<h2>${tool}${tally}</h2>`}
${remarks(drafts ? [...notes, draftsText(drafts)] : notes)}
${files.map(fileCard)}</section>`;
}

/** One file that works offline, and has no script. */
export function renderCoverageHtml(coverage: Scrubbed<Coverage>): string {
  const { targets, errors, stop, usage } = coverage;
  const tally = guardedText(targets.flatMap(({ files }) => files));
  const isCutShort = errors.length > 0 || Boolean(stop);
  return documentOf({
    title: `stepgate coverage: ${tally}`,
    styles: COVERAGE_STYLES,
    body: html`<header class="card">
<h1>${tally}</h1>
<p class="muted">stepgate coverage · ${trialsText(usage)}</p>
${key()}
</header>
${remarks(remarksOn(coverage), isCutShort ? 'The run did not finish' : undefined)}
${targets.map((target) => targetSection(target, targets.length === 1))}`,
  });
}
