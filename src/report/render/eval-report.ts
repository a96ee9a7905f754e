import { formatProblem } from '../../core/errors.js';
import type { Report, TargetReport } from '../../schema/report.js';
import type { Scores } from '../../schema/trial.js';
import type { Scrubbed } from '../../scrub/scrubbed.js';
import { caseName } from '../case-facts.js';
import { debtText, passRateText } from './answer.js';
import { bullet, code, paragraphs, prose, tableLines } from './markdown.js';
import { outlineOf } from './outline.js';
import { bannedText, DIMENSIONS, firstOf, liftText, STOP_ADVICE, scoreText, shortSha } from './phrases.js';

const COLUMNS = ['Case', 'Trigger', 'TaskCompl', 'ToolCorr', 'Effic', 'ScopeFit', 'Regression'];

const list = (texts: readonly string[], lead = ''): string[] =>
  texts.filter((text) => text.trim() !== '').map((text) => bullet(text, lead));

function header(report: Report, title: string, cases: string): string {
  const baseline = report.base === null ? 'none' : code(shortSha(report.base));
  const date = prose(report.createdAt.slice(0, 10));
  return paragraphs(`# EVAL-REPORT — ${title} — ${date}`, `- Baseline: ${baseline}   Golden cases: ${cases}`);
}

/** The rubric gives Regression a number, so here its meaning stands beside it. */
function scoreCell(scores: Scores, dimension: keyof Scores): string {
  const { regression } = scores;
  if (dimension !== 'regression' || regression === null) return scoreText(scores, dimension);
  return `${regression} (${regression === 0 ? 'regressed' : 'no regression'})`;
}

function scoreTable({ cases, scores, baseScores }: TargetReport): string {
  const cells = (of: Scores): string[] => DIMENSIONS.map(([key]) => scoreCell(of, key));
  const rows = cases.map((item) => [code(item.name), ...cells(item.scores)]);
  const baseline = baseScores ? [['**Baseline**', ...cells(baseScores)]] : [];
  return tableLines([COLUMNS, ...rows, ['**All cases**', ...cells(scores)], ...baseline]).join('\n');
}

/** A target can pass in a run that does not, and its section must not hide that. */
function runVerdict({ verdict, reasons }: Report, target: TargetReport): string | false {
  if (verdict === target.verdict && verdict !== 'ERROR') return false;
  return paragraphs(`The whole run is ${verdict}:`, list(firstOf(reasons, 5)).join('\n'));
}

function targetSection(report: Report, target: TargetReport): string {
  const { tool, type, cases, confidence, verdict } = target;
  const { banned, debt } = outlineOf({ ...report, targets: [target] });
  const calls = banned.map(
    (entry) => `${caseName(entry)} called ${entry.call.tool} ${bannedText(entry.call, entry.result)}`,
  );
  const findings = [
    ...list(target.strengths, '**Strength:** '),
    ...list(target.weaknesses, '**Weakness:** '),
    ...list(calls, '**Banned call:** '),
    ...list(debt.length > 0 ? [`${debtText(debt)}.`] : []),
  ];
  return paragraphs(
    header(report, `${code(tool)} (${type})`, `${cases.length} (${confidence})`),
    '## Scores (0–5)',
    scoreTable(target),
    'ScopeFit runs from −2 to +2, and 0 is best. n/a was not measured.',
    `Lift over the control: ${liftText(target)}.`,
    passRateText(target),
    `## Verdict: ${verdict}`,
    runVerdict(report, target),
    '## Strengths / Weaknesses',
    findings.join('\n') || 'None found.',
    '## Recommendation',
    prose(target.recommendation, 2000) || 'None.',
  );
}

function emptySection(report: Report): string {
  const { verdict, reasons, problems, stop } = report;
  const advice = verdict === 'PASS' ? 'No change is needed.' : 'Review the reasons under the verdict.';
  return paragraphs(
    header(report, 'no target', '0'),
    '## Scores (0–5)',
    'No case was run.',
    `## Verdict: ${verdict}`,
    list([...new Set([...reasons, ...problems.map(formatProblem)])]).join('\n'),
    '## Strengths / Weaknesses',
    'Nothing was evaluated.',
    '## Recommendation',
    stop ? STOP_ADVICE[stop.kind] : advice,
  );
}

/** EVAL-REPORT.md: one whole report for each target, then what concerns them all. */
export function renderEvalReport(report: Scrubbed<Report>): string {
  const sections = report.targets.map((target) => targetSection(report, target));
  const notes = list([...report.flags, ...report.notes]).join('\n');
  return `${paragraphs(sections.join('\n\n') || emptySection(report), notes && '**Notes on the run**', notes)}\n`;
}
