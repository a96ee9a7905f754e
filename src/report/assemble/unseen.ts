// Which of a target's changed files no case saw, and how that is said.

import { listOf } from '../../core/wording.js';
import type { PlannedSuite } from '../../plan/plan.js';
import type { DecidedCase } from '../../run/case-run.js';
import type { TargetBasis, TargetReport } from '../../schema/report.js';
import { allTrials } from '../../stats/case-trials.js';
import type { GatePolicy } from '../../suite/config.js';

type Edit = TargetBasis['edit'];

const VERDICTS = { fail: 'FAIL', flag: 'FLAG', ignore: 'PASS' } as const;

/** Undefined unless every case ran, and every trial says what it read. `records` are the cases of `suites`. */
export function editOf(
  suites: readonly PlannedSuite[],
  records: readonly DecidedCase[],
  policy: GatePolicy,
): Edit {
  const trials = records.flatMap((own) => [
    ...allTrials(own.trials, 'base'),
    ...allTrials(own.trials, 'head'),
  ]);
  const isKnown =
    suites.every(({ edit }) => edit) &&
    records.every((own) => !own.error && allTrials(own.trials, 'head').length > 0) &&
    trials.every(({ trace }) => trace.seen);
  if (!isKnown) return undefined;
  const read = new Set(trials.flatMap(({ trace }) => trace.seen ?? []));
  const files = suites.flatMap(({ edit }) => edit ?? []);
  const seen = files.filter(({ isShown, realPaths }) => isShown || realPaths.some((path) => read.has(path)));
  const mayFail = !suites.some(({ smoke }) => smoke);
  return {
    files: files.map(({ path }) => path),
    seen: seen.map(({ path }) => path),
    ifUntested: policy.unseen === 'fail' && !mayFail ? 'FLAG' : VERDICTS[policy.unseen],
  };
}

/** A file was seen when any shard saw it, and nothing is known when any shard cannot tell. */
export function joinEdits(edits: readonly Edit[]): Edit {
  const known = edits.filter((edit) => edit !== undefined);
  const [first] = known;
  if (!first || known.length < edits.length) return undefined;
  return { ...first, files: known.flatMap(({ files }) => files), seen: known.flatMap(({ seen }) => seen) };
}

type Unseen = Pick<TargetReport, 'unseen' | 'untested'>;

export function unseenIn(edit: Edit): Unseen {
  const seen = new Set(edit?.seen);
  const unseen = [...new Set(edit?.files)].filter((path) => !seen.has(path)).sort();
  if (unseen.length === 0) return {};
  return { unseen, untested: seen.size === 0 ? edit?.ifUntested : undefined };
}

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
