import type { CaseReport } from '../../schema/case-report.js';
import type { Report } from '../../schema/report.js';
import type { Scrubbed } from '../../scrub/scrubbed.js';

/** A report of a test merge as a pull request shows it: with the branch tip's commit and line numbers. */
export function onTip(report: Scrubbed<Report>, tip: string | undefined): Scrubbed<Report> {
  if (!tip || !report.head) return report;
  const moved = new Map(report.tipLines?.map(({ path, line, tipLine }) => [`${path}:${line}`, tipLine]));
  const lineOf = (path: string, line: number): number => moved.get(`${path}:${line}`) ?? line;
  const caseOnTip = (result: CaseReport): CaseReport => ({
    ...result,
    // A removed case's line is the baseline's.
    line: result.examChange === 'removed' ? result.line : lineOf(result.suite, result.line),
    blame: result.blame.map((edit) => ({
      ...edit,
      startLine: lineOf(edit.path, edit.startLine),
      endLine: lineOf(edit.path, edit.endLine),
    })),
  });
  // A reason that quotes a problem starts with its place.
  const textOnTip = (text: string): string =>
    text.replace(
      /^(.+?):(\d+)(?=: )/,
      (_, path: string, line: string) => `${path}:${lineOf(path, Number(line))}`,
    );
  return {
    ...report,
    head: tip,
    tipLines: undefined,
    reasons: report.reasons.map(textOnTip),
    stop: report.stop && { ...report.stop, message: textOnTip(report.stop.message) },
    targets: report.targets.map((target) => ({ ...target, cases: target.cases.map(caseOnTip) })),
    problems: report.problems.map((item) => ({ ...item, line: item.line && lineOf(item.path, item.line) })),
  };
}
