import { severityOf } from '../compare/outcome.js';
import { count, figure } from '../core/wording.js';
import type { Report } from '../gate/report.js';
import type { Item, Section } from './fit.js';
import { bullet, code, prose, tableLines } from './markdown.js';
import { type Entry, notesOf } from './outline.js';
import { DIMENSIONS, liftText, STATUS_WORDS, scoreText, tallyText, usageText } from './phrases.js';

/** `summary` is HTML, so it holds our own words only. */
export function collapsed(summary: string, noun: string, items: Item[], separator = '\n'): Section {
  const opening = `<details><summary>${summary}</summary>\n\n`;
  return { noun, opening, items, separator, closing: '\n\n</details>', minor: true };
}

function collapsedTable(summary: string, noun: string, header: string[], rows: string[][]): Section {
  const [titles, rule, ...lines] = tableLines([header, ...rows]);
  const items = lines.map((full) => ({ full }));
  const section = collapsed(summary, noun, items);
  return { ...section, opening: `${section.opening}${titles}\n${rule}\n` };
}

function scoresSection({ targets }: Report): Section {
  const header = ['Target', 'Verdict', ...DIMENSIONS.map(([, label]) => label), 'Lift'];
  const measured = targets.filter(({ scores }) => Object.values(scores).some((score) => score !== null));
  const rows = measured.map((target) => [
    `${code(target.tool)}${target.confidence === 'smoke-set' ? ' (smoke set)' : ''}`,
    target.verdict,
    ...DIMENSIONS.map(([dimension]) => scoreText(target.scores, dimension)),
    liftText(target),
  ]);
  return collapsedTable('Scores (0 to 5; ScopeFit is best at 0)', 'score row', header, rows);
}

function casesSection(entries: readonly Entry[]): Section {
  const rows = entries
    .toSorted((a, b) => severityOf(b.result.verdict) - severityOf(a.result.verdict))
    .map(({ target, result }) => [
      `${code(result.name)}${result.examChange === 'added' ? ' (new)' : ''}`,
      code(target.tool),
      STATUS_WORDS[result.status],
      ...[result.base, result.head, result.control].map(tallyText),
    ]);
  const header = ['Case', 'Target', 'Status', 'Base', 'Head', 'Control'];
  return collapsedTable(`All cases (${figure(rows.length)})`, 'case row', header, rows);
}

function notesSection(report: Report, entries: readonly Entry[]): Section {
  const advice = report.targets.filter(({ verdict, recommendation }) => verdict === 'FAIL' && recommendation);
  const items = [
    ...report.notes.map((note) => bullet(note)),
    ...advice.map(({ tool, recommendation }) => bullet(recommendation, `${code(tool)}: `)),
    ...notesOf(entries).map(({ note, names }) => {
      const others = names.length > 1 ? ` and ${count(names.length - 1, 'other case')}` : '';
      return bullet(note, `${code(names[0] ?? '')}${others}: `);
    }),
  ].map((full) => ({ full }));
  return collapsed(`Notes (${figure(items.length)})`, 'note', items);
}

/** What a reviewer opens only when curious. */
export function detailSections(report: Report, entries: readonly Entry[]): Section[] {
  const { usage } = report;
  const spent = usage.trials + usage.requests > 0 ? [{ full: prose(usageText(usage)) }] : [];
  return [
    scoresSection(report),
    notesSection(report, entries),
    casesSection(entries),
    collapsed('Usage', 'usage line', spent),
  ];
}
