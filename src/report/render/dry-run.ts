import { formatProblem, type Problem } from '../../core/errors.js';
import { plainLine } from '../../core/escape.js';
import { count, listOf } from '../../core/wording.js';
import type { Estimate } from '../../plan/estimate.js';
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
  estimate: Estimate;
  budget: Pick<Budget, 'requests' | 'tokens'>;
  isOverBudget: boolean;
  problems: Problem[];
}

function cost({ trials, requests, tokens }: Estimate): string {
  return `${count(trials, 'trial')}, about ${count(requests, 'request')} and ${count(Number(tokens.toPrecision(2)), 'token')}`;
}

function total({ suites, withoutCases, estimate, budget, isOverBudget }: Preview): string[] {
  if (suites.length === 0)
    return withoutCases.length > 0 ? [] : ['Nothing would run: this change affects no suite.'];
  const allowed = `${count(budget.requests, 'request')} and ${count(budget.tokens, 'token')}`;
  return [
    `In all: ${cost(estimate)}, with an empty cache. A suspect case adds about 15 trials.`,
    isOverBudget
      ? `That is over the budget of ${allowed}, so the run would be refused.`
      : `The budget is ${allowed}.`,
  ];
}

/** What `run --dry-run` prints. */
export function renderPreview(preview: Scrubbed<Preview>): string {
  const lines = [
    ...preview.suites.flatMap(({ path, target, model, why, cases, estimate }) => [
      `${path} would run, because ${why}.`,
      `\t${target}${model === null ? '' : `, on ${model}`}`,
      `\t${count(cases.length, 'case')}: ${listOf(cases, 5)}`,
      `\t${cost(estimate)}`,
    ]),
    ...preview.withoutCases.map((target) => `${target} changed and has no cases, so it would flag.`),
    ...preview.problems.map((problem) => `${problem.severity}: ${formatProblem(problem)}`),
    ...total(preview),
  ];
  return lines.map((line) => `${line.startsWith('\t') ? '  ' : ''}${plainLine(line)}\n`).join('');
}
