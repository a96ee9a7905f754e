import { createHash } from 'node:crypto';
import type { Report } from '../../schema/report.js';
import type { Scrubbed } from '../../scrub/scrubbed.js';
import { entriesOf } from '../render/outline.js';
import { html, Markup } from './markup.js';
import { blameSection, notesSection, problemsSection, targetsSection, verdictBanner } from './overview.js';
import { orderCases, pageData } from './page-data.js';
import { CASE_DETAIL } from './script/case-detail.js';
import { CASE_LIST } from './script/case-list.js';
import { CHART } from './script/chart.js';
import { DATA } from './script/data.js';
import { ELEMENTS } from './script/elements.js';
import { TRIAL } from './script/trial.js';
import { STYLES } from './styles.js';

// The script is text, not functions, so that no bundler or test transform can rewrite it.
const SCRIPT = [ELEMENTS, DATA, CHART, TRIAL, CASE_DETAIL, CASE_LIST].join('');

function hashOf(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}

/** Only our script and styles run, nothing is fetched, and no string can be parsed as markup. */
function securityPolicy(): string {
  return [
    "default-src 'none'",
    `script-src ${hashOf(SCRIPT)}`,
    `style-src ${hashOf(STYLES)}`,
    // For the empty icon, without which a browser asks the server for one.
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ].join('; ');
}

function casesSection(data: Markup): Markup {
  return html`<section><h2>Cases</h2>
<noscript><p>The cases need JavaScript. EVAL-REPORT.md and report.json list them too.</p></noscript>
<div id="browser" hidden>
<div class="filters">
<div id="statuses" class="choices" role="radiogroup" aria-label="Status"></div>
<input id="search" type="search" aria-label="Filter by text" placeholder="Filter by name, tool or text">
</div>
<div class="legend"><span id="shown" role="status"></span><span id="key"></span><span class="axis" aria-hidden="true"><span>0</span><span>50</span><span>100%</span></span></div>
<div id="cases"></div>
<nav id="pages" aria-label="Pages of cases"><button id="previous" type="button">Previous</button> <button id="next" type="button">Next</button></nav>
<p class="muted"><kbd>/</kbd> filter · <kbd>j</kbd> <kbd>k</kbd> next and previous case · <kbd>Enter</kbd> open · <kbd>←</kbd> <kbd>→</kbd> choose a status or a trial</p>
</div></section>
<script id="data" type="application/json">${data}</script>
<script type="module">${new Markup(SCRIPT)}</script>`;
}

/** One file that works offline. `name` is the gate's. */
export function renderHtml(report: Scrubbed<Report>, { name }: { name: string }): string {
  const ordered = orderCases(entriesOf(report));
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${securityPolicy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${name}: ${report.verdict}</title>
<link rel="icon" href="data:,">
<style>${new Markup(STYLES)}</style>
</head>
<body><main>
${verdictBanner(report, ordered, name)}
${problemsSection(report)}
${blameSection(report, ordered)}
${ordered.length > 0 && casesSection(pageData(report, ordered))}
${targetsSection(report)}
${notesSection(report)}
</main></body>
</html>
`.source;
}
