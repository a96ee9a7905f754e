import { groupBy } from '../../core/collections.js';
import { figure } from '../../core/wording.js';
import type { Report } from '../../schema/report.js';
import { percent } from '../case-facts.js';
import { type Point, pointOf } from '../trend.js';
import { code, tableLines } from './markdown.js';
import { changeText, shortSha } from './phrases.js';
import type { Section } from './sections.js';

const HEADER = ['Target', 'Verdict', 'Cases', 'Pass rate', 'Debt', 'Lift', 'Trend'];
const BARS = '▁▂▃▄▅▆▇█';
const LEGEND =
  "A pass rate counts each case's first trial, and a benchmark's by its share of assertions, so it moves a little by chance.";

/** The bars run from 0 to 100%, so that noise does not look like a cliff. */
function trendText(points: readonly Point[], row: Point, base?: number | null): string {
  const rates = points.flatMap(({ passRate }) => passRate ?? []);
  const [first = 0] = rates;
  if (rates.length > 1) {
    const bars = rates.map((rate) => BARS.charAt(Math.round(rate * (BARS.length - 1)))).join('');
    return `${bars} ${percent(first)} → ${percent(rates.at(-1) ?? first)} in ${rates.length} runs`;
  }
  if (typeof base !== 'number' || row.passRate === null) return 'n/a';
  return `base ${percent(base)} → head ${percent(row.passRate)}`;
}

function cellsOf(
  { tool, verdict, cases, passRate, debt, lift }: Point,
  when: string,
  trend: string,
): string[] {
  return [
    code(tool),
    `${verdict}${when}`,
    figure(cases),
    passRate === null ? 'n/a' : percent(passRate),
    figure(debt),
    lift ? changeText(lift.control, lift.head) : 'n/a',
    trend,
  ];
}

/** This run's targets, then the latest result of each that it did not run. `points` include this run's. */
export function scoreboardSection(report: Report, points: readonly Point[]): Section {
  const byTool = groupBy(points, ({ tool }) => tool);
  const current = report.targets.map((target) => {
    const point = pointOf(report, target);
    return cellsOf(point, '', trendText(byTool.get(target.tool) ?? [], point, target.passRate?.base));
  });
  const earlier = [...byTool]
    .filter(([tool]) => !report.targets.some((target) => target.tool === tool))
    .map(([, own]) => {
      const latest = own.at(-1) ?? own[0];
      return cellsOf(latest, ` at ${code(shortSha(latest.commit))}`, trendText(own, latest));
    });
  const [titles, rule, ...rows] = tableLines([HEADER, ...current, ...earlier]);
  return {
    noun: 'scoreboard row',
    opening: `### Scoreboard\n\n${titles}\n${rule}\n`,
    items: rows.map((full) => ({ full })),
    separator: '\n',
    closing: `\n\n${LEGEND}`,
  };
}
