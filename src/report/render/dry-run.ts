import { formatProblem, type Problem } from '../../core/errors.js';
import { plainLine } from '../../core/escape.js';
import { count, listOf } from '../../core/wording.js';
import { costText } from '../../model/cost.js';
import { type Estimate, exceededLimit } from '../../plan/estimate.js';
import type { Scrubbed } from '../../scrub/scrubbed.js';
import type { Budget } from '../../suite/config.js';

/** What a run would do. */
export interface Preview {
  base: string | null;
  head: string;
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

function amounts({ requests, tokens, cost }: Preview['budget']): string {
  const own = [
    count(requests, 'request'),
    count(tokens, 'token'),
    ...(cost === undefined ? [] : [costText(cost)]),
  ];
  return listOf(own);
}

function spendText({ trials, tokens, ...rest }: Estimate): string {
  return `${count(trials, 'trial')}, about ${amounts({ ...rest, tokens: Number(tokens.toPrecision(2)) })}`;
}

function total({ withoutCases, untested, estimate, firstLook, budget, isOverBudget }: Preview): string[] {
  if (estimate.trials === 0)
    return withoutCases.length + untested.length > 0
      ? []
      : ['Nothing would run: this change affects no suite.'];
  const allowed = amounts(budget);
  const isCut = exceededLimit(estimate, budget) !== undefined;
  return [
    `In all: ${spendText(estimate)}, with an empty cache. A regression adds about 25 trials.`,
    isOverBudget
      ? `One look at each case takes ${spendText(firstLook)}. That is over the budget of ${allowed}, so the run would be refused.`
      : `The budget is ${allowed}${isCut ? ', so the run may stop early, and would then be FLAG at best' : ''}.`,
  ];
}

/** What `run --dry-run` prints. */
export function renderPreview(preview: Scrubbed<Preview>): string {
  const lines = [
    ...preview.suites.flatMap(({ path, target, model, why, cases, estimate }) => [
      `${path} would run, because ${why}.`,
      `\t${target}${model === null ? '' : `, on ${model}`}`,
      `\t${count(cases.length, 'case')}: ${listOf(cases, 5)}`,
      `\t${spendText(estimate)}`,
    ]),
    ...preview.withoutCases.map((target) => `${target} changed and has no cases, so it would flag.`),
    ...preview.untested.map((target) => `No case would see the edit to ${target}, so it would be untested.`),
    ...preview.problems.map((problem) => `${problem.severity}: ${formatProblem(problem)}`),
    ...total(preview),
  ];
  return lines.map((line) => `${line.startsWith('\t') ? '  ' : ''}${plainLine(line)}\n`).join('');
}
