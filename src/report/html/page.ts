import { groupBy } from '../../core/collections.js';
import { formatProblem } from '../../core/errors.js';
import type { Report, TargetReport } from '../../schema/report.js';
import type { Scrubbed } from '../../scrub/scrubbed.js';
import { caseName, type Entry } from '../case-facts.js';
import { answerText, debtText, fixedText, passRateText } from '../render/answer.js';
import { blameKey, type Outline, outlineOf } from '../render/outline.js';
import {
  bannedText,
  bothScoresText,
  DIMENSIONS,
  dropText,
  ERROR_ADVICE,
  gravestFirst,
  liftText,
  STOP_ADVICE,
  shortSha,
  tallyText,
  totalsText,
  usageText,
} from '../render/phrases.js';
import { unseenText } from '../unseen-text.js';
import { SCRIPT, STYLES } from './browser.embed.js';
import { caseLinks, type Links, linksOf } from './case-links.js';
import { causesView } from './causes.js';
import { html, list, Markup, sentence } from './markup.js';
import { pageData } from './page-data.js';
import { promptDiff } from './prompt-diff.js';
import { documentOf } from './shell.js';

function verdictBanner(report: Report, outline: Outline, links: Links, name: string): Markup {
  const { all, debt } = outline;
  const figures = [passRateText(report), fixedText(outline), debt.length > 0 && `${debtText(debt)}.`];
  const { verdict, reasons, stop, base, head, failOn, createdAt } = report;
  const advice = stop ? STOP_ADVICE[stop.kind] : verdict === 'ERROR' && ERROR_ADVICE;
  return html`<header class="banner ${verdict}">
<h1>${name}: <span class="verdict">${verdict}</span></h1>
<p><b>${answerText(report, outline)}</b></p>
${causesView(outline.failures, links)}
${list(reasons.map(sentence))}
${figures.map((text) => html`${text && html`<p>${text}</p>`}`)}
${advice && html`<p>${sentence(advice)}</p>`}
${verdict === 'FLAG' && failOn === 'flag' && html`<p>The check fails, because the policy is <code>fail_on: flag</code>.</p>`}
<p class="muted">${all.length > 0 && `${totalsText(all)} · `}${
    base === null ? 'no baseline' : html`base <code>${shortSha(base)}</code>`
  } · head ${report.headIsWorkingTree && 'is the working tree on '}<code>${shortSha(head)}</code>${
    report.fromFork && ' (from a fork)'
  } · ${createdAt.slice(0, 16).replace('T', ' ')} UTC</p>
<p class="muted">${usageText(report.usage)}</p>
</header>`;
}

function listSection(title: string, items: readonly (Markup | string)[]): Markup {
  if (items.length === 0) return html``;
  return html`<section><h2>${title}</h2><div class="card">${list(items)}</div></section>`;
}

function blameSection({ targets }: Report, ordered: readonly Entry[], links: Links): Markup {
  const blamed = ordered.flatMap((entry) => entry.result.blame.map((edit) => ({ ...entry, edit })));
  const cards = targets.flatMap((target) =>
    target.diffs.map(({ path, patch }) => {
      const own = blamed.filter((entry) => entry.target === target && entry.edit.path === path);
      const edits = [...groupBy(own, ({ edit }) => blameKey(edit)).values()].map((entries) => ({
        edit: entries[0].edit,
        cases: caseLinks(entries, links),
      }));
      return html`<div class="card"><h3><code>${path}</code></h3>${promptDiff(patch, edits)}</div>`;
    }),
  );
  return cards.length === 0 ? html`` : html`<section id="blame"><h2>Blamed edits</h2>${cards}</section>`;
}

function targetCard(target: TargetReport): Markup {
  const { tool, type, change, verdict, confidence, flags, recommendation } = target;
  const figures = [
    ...DIMENSIONS.map(([key, name]) => [name, bothScoresText(target, key)]),
    ['Lift', liftText(target)],
  ];
  const findings = [
    ...target.weaknesses.map((text) => html`<b>Weak:</b> ${sentence(text)}`),
    ...target.strengths.map((text) => html`<b>Strong:</b> ${sentence(text)}`),
  ];
  return html`<div class="card">
<h3><span class="badge ${verdict}">${verdict}</span> <code>${tool}</code> <span class="muted">${type}, ${change}${
    confidence === 'smoke-set' && ', smoke set'
  }</span></h3>
<dl class="scores">${figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
${target.unseen && html`<p>${unseenText(target)}</p>`}
${!flags.includes(recommendation) && !target.untested && html`<p>${sentence(recommendation)}</p>`}
${list(flags.map((flag) => html`<b>Flag:</b> ${sentence(flag)}`))}
${findings.length > 0 && html`<details><summary>Strengths and weaknesses</summary>${list(findings)}</details>`}
</div>`;
}

function targetsSection({ targets }: Report): Markup {
  if (targets.length === 0) return html``;
  return html`<section><h2>Targets</h2>${targets.map(targetCard)}
<p class="muted">Scores run from 0 to 5, and ScopeFit from −2 to +2; n/a was not measured, and an arrow leads from base to head. Lift is the pass rate with the target, less the rate without it.</p></section>`;
}

function notesSection({ flags, notes, broadDrops }: Report): Markup {
  const drops = broadDrops.map((drop) => {
    const found = drop.proved
      ? dropText(drop)
      : `Fresh rounds proved no broad drop: base ${tallyText(drop.base)}, head ${tallyText(drop.head)}.`;
    return html`<b>${drop.suite ?? 'All suites'}:</b> ${found}`;
  });
  return listSection('Notes', [
    ...drops,
    ...flags.map((flag) => html`<b>Flag:</b> ${sentence(flag)}`),
    ...notes.map(sentence),
  ]);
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
<p id="missing" class="bad" role="alert" hidden></p>
<div id="cases"></div>
<nav id="pages" aria-label="Pages of cases"><button id="previous" type="button">Previous</button> <button id="next" type="button">Next</button></nav>
<p class="muted"><kbd>/</kbd> filter · <kbd>j</kbd> <kbd>k</kbd> next and previous case · <kbd>Enter</kbd> open · <kbd>←</kbd> <kbd>→</kbd> choose a status or a trial</p>
</div></section>
<script id="data" type="application/json">${data}</script>
<script type="module">${new Markup(SCRIPT)}</script>`;
}

/** One file that works offline. `name` is the gate's. */
export function renderHtml(report: Scrubbed<Report>, { name }: { name: string }): string {
  const outline = outlineOf(report);
  const ordered = gravestFirst(outline.all);
  const links = linksOf(ordered);
  const banned = outline.banned.map(
    (entry) =>
      html`<b>${caseName(entry)}</b> called <code>${entry.call.tool}</code> ${bannedText(entry.call, entry.result)}`,
  );
  const problems = report.problems.map(
    (problem) => html`<b>${problem.severity}</b> ${sentence(formatProblem(problem))}`,
  );
  const body = html`${verdictBanner(report, outline, links, name)}
${listSection('Banned calls', banned)}
${listSection('Problems in files', problems)}
${blameSection(report, ordered, links)}
${ordered.length > 0 && casesSection(pageData(report, ordered, links))}
${targetsSection(report)}
${notesSection(report)}`;
  return documentOf({ title: `${name}: ${report.verdict}`, styles: STYLES, script: SCRIPT, body });
}
