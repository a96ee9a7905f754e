import { childOf } from '../git/repo-path.js';
import type { Report, TargetReport } from '../schema/report.js';
import type { Scrubbed } from '../scrub/scrubbed.js';

/** The place in the repository that both candidates took, and what each is really called. */
export interface Renaming {
  place: string;
  isFolder: boolean;
  base: string;
  head: string;
}

function renameInTarget(target: TargetReport, rename: (path: string) => string): TargetReport {
  const blamed = target.cases.flatMap(({ blame }) => blame.map(({ path }) => path));
  const inAdvice = (advice: string): string =>
    [...new Set([target.tool, ...blamed])].reduce(
      (text, path) => text.replaceAll(` ${path}`, () => ` ${rename(path)}`),
      advice,
    );
  return {
    ...target,
    tool: target.tool.split(' + ').map(rename).join(' + '),
    recommendation: inAdvice(target.recommendation),
    _agent_feedback: inAdvice(target._agent_feedback),
    diffs: target.diffs.map((diff) => ({ ...diff, path: rename(diff.path) })),
    cases: target.cases.map((item) => ({
      ...item,
      blame: item.blame.map((edit) => ({ ...edit, path: rename(edit.path) })),
    })),
  };
}

/** Line numbers are the head's, so they must come with the path of the file that has those lines. */
export function renameInReport(report: Scrubbed<Report>, renaming: Renaming): Scrubbed<Report> {
  const { place, isFolder, base, head } = renaming;
  const prefix = childOf(place, '');
  const rename = (path: string): string => {
    if (isFolder) return path.startsWith(prefix) ? childOf(head, path.slice(prefix.length)) : path;
    return path === place || path.startsWith(`${place}#`) ? `${head}${path.slice(place.length)}` : path;
  };
  const suites = new Set(report.targets.flatMap(({ cases }) => cases.map(({ suite }) => suite)));
  return {
    ...report,
    targets: report.targets.map((target) => renameInTarget(target, rename)),
    problems: report.problems.map((item) =>
      suites.has(item.path) ? item : { ...item, path: rename(item.path) },
    ),
    notes: [`The base is ${base || '.'}, and the head is ${head || '.'}.`, ...report.notes],
  };
}
