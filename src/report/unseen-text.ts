// How the files that no case saw are told, in the verdict and in every format.

import { listOf } from '../core/wording.js';
import type { TargetReport } from '../schema/report.js';

export type Unseen = Pick<TargetReport, 'unseen' | 'untested'>;

const SCRIPT = /\.(py|[cm]?[jt]s|sh|bash|zsh|ps1|bat|rb|pl|php|lua|r)$|(^|\/)(scripts|bin)\/[^./]+$/i;

/** What would make a case see these files. */
export function unseenAdvice({ unseen = [], untested }: Unseen): string {
  const scripts = unseen.filter((path) => SCRIPT.test(path)).length;
  return [
    untested &&
      scripts < unseen.length &&
      'Add a case that needs the edited text, and checks the steps or the output.',
    scripts > 0 &&
      'The built-in host cannot run scripts: test them on a host that runs code, such as claude-code.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** One line, or undefined when every changed file was seen. `quote` sets a path apart as a format needs. */
export function unseenText(
  target: Unseen & Pick<TargetReport, 'tool'>,
  quote = (path: string): string => path,
): string | undefined {
  const { tool, unseen, untested } = target;
  if (!unseen) return undefined;
  const files = listOf(
    unseen.map((path) => quote(path)),
    5,
  );
  const finding = untested
    ? `The edit to ${quote(tool)} is untested: no case read ${files}.`
    : `No case read part of the edit to ${quote(tool)}: ${files}.`;
  return `${finding} ${unseenAdvice(target)}`.trim();
}
