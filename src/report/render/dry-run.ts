import { formatProblem, type Problem } from '../../core/errors.js';
import { plainLine } from '../../core/escape.js';
import { count, listOf } from '../../core/wording.js';
import { costText } from '../../model/cost.js';
import { type Estimate, exceededLimit } from '../../plan/estimate.js';
import type { Scrubbed } from '../../scrub/scrubbed.js';
import type { Budget } from '../../suite/config.js';
import { shortSha } from './phrases.js';

/** What a run would do. */
export interface Preview {
  base: string | null;
  head: string;
  /** The policy's keys in `stepgate.yaml` that the change edits. The run would not follow those edits. */
  pendingPolicy: string[];
  suites: {
    path: string;
    target: string;
    model: string | null;
    why: string;
    cases: string[];
    estimate: Estimate;
  }[];
  /** Changed targets that have no cases. */
  withoutCases: string[];
  /** Edited targets whose cases only check triggering, so that none would see the edit. */
  untested: string[];
  /** Files whose edit is only to formatting, and runs nothing. */
  reformatted: string[];
  /** The trials that tell whether other skills' cases use a changed one. */
  probes: Estimate;
  /** For a harmless change, with an empty cache. Smoke sets and other skills' cases are in it too. */
  estimate: Estimate;
  /** The estimate's. Null when no model has a price. */
  cost: number | null;
  /** The part of the estimate without which there is no verdict. */
  firstLook: Estimate;
  budget: Pick<Budget, 'requests' | 'tokens' | 'cost'>;
  /** The first look is, so the run would be refused unless the cache holds enough of it. */
  isOverBudget: boolean;
  problems: Problem[];
}

export function amounts({ requests, tokens, cost }: Preview['budget']): string {
  const own = [
    count(requests, 'request'),
    count(tokens, 'token'),
    ...(cost === undefined ? [] : [costText(cost)]),
  ];
  return listOf(own);
}

export function spendText({ trials, tokens, ...rest }: Estimate): string {
  return `${count(trials, 'trial')}, about ${amounts({ ...rest, tokens: Number(tokens.toPrecision(2)) })}`;
}

function budgetText({ estimate, firstLook, budget }: Preview): string {
  const refusing = exceededLimit(firstLook, budget);
  if (refusing)
    return `One look at each case takes ${spendText(firstLook)}. That is over budget.${refusing}, so the run would be refused.`;
  const cutting = exceededLimit(estimate, budget);
  if (cutting)
    return `That is over budget.${cutting}, so the run may stop early, and would then be FLAG at best.`;
  return `The budget is ${amounts(budget)}.`;
}

function total(preview: Preview): string[] {
  const { withoutCases, untested, reformatted, estimate } = preview;
  if (estimate.trials > 0)
    return [
      `In all: ${spendText(estimate)}, with an empty cache. Each case that regresses adds about 25 trials.`,
      budgetText(preview),
    ];
  const isTold = withoutCases.length + untested.length + reformatted.length > 0;
  return isTold ? [] : ['Nothing would run: this change affects no suite.'];
}

function baselineLines({ base, pendingPolicy }: Preview, baseRef: string | undefined): string[] {
  if (base === null) return ['There is no baseline, so the head would be graded alone.'];
  const keys = listOf(
    pendingPolicy.map((key) => `"${key}"`),
    pendingPolicy.length,
  );
  return [
    `The baseline is ${shortSha(base)} (${baseRef ?? 'the merge base with the default branch'}).`,
    ...(keys
      ? [`The edit to ${keys} takes effect only once it is merged, since policy comes from the baseline.`]
      : []),
  ];
}

/** What `run --dry-run` prints. `baseRef` is the baseline as the user named it. */
export function renderPreview(preview: Scrubbed<Preview>, baseRef: string | undefined): string {
  const lines = [
    ...baselineLines(preview, baseRef),
    ...preview.suites.flatMap(({ path, target, model, why, cases, estimate }) => [
      `${path} would run, because ${why}.`,
      `\t${target}${model === null ? '' : `, on ${model}`}`,
      `\t${count(cases.length, 'case')}: ${listOf(
        cases.map((name) => (/[\s,]/.test(name) ? `"${name}"` : name)),
        5,
      )}`,
      `\t${spendText(estimate)}`,
    ]),
    ...preview.withoutCases.map((target) => `${target} changed and has no cases, so it would flag.`),
    ...preview.untested.map((target) => `No case would see the edit to ${target}, so it would be untested.`),
    ...preview.reformatted.map(
      (path) => `${path} changed only in blank lines and trailing spaces, which runs nothing.`,
    ),
    ...(preview.probes.trials > 0
      ? [
          `Other skills' cases would be checked for a use of a changed skill: ${spendText(preview.probes)}. If many do use it, the run costs more than the total below.`,
        ]
      : []),
    ...preview.problems.map((problem) => `${problem.severity}: ${formatProblem(problem)}`),
    ...total(preview),
  ];
  return lines.map((line) => `${line.startsWith('\t') ? '  ' : ''}${plainLine(line)}\n`).join('');
}
