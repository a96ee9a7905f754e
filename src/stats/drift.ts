// Scores that are worse in every head trial of a case that still passes.

import type { Trial } from '../schema/trial.js';
import type { BySide } from './case-trials.js';
import { efficiencyAgainstBase, type Measure, mean, stepCount, tokenCount } from './scores.js';

/** Six a side with no overlap happen by chance to at most one case in 924. */
export const TRIALS_TO_CONFIRM_DRIFT = 6;

type Trials = BySide<readonly Trial[]>;

/** Whether every trial of `high` measures more than every trial of `low`. */
function isAbove(high: readonly Trial[], low: readonly Trial[], measure: Measure): boolean {
  const lows = low.map(measure);
  return high
    .map(measure)
    .every((above) => lows.every((below) => above !== null && below !== null && above > below));
}

function describe({ base, head }: Trials, measure: Measure): string {
  const average = (trials: readonly Trial[]): number =>
    Math.round((mean(trials.map(measure)) ?? 0) * 10) / 10;
  return `from ${average(base)} to ${average(head)}`;
}

function fallenScores(trials: Trials): string[] {
  return (trials.head[0]?.grade.checks ?? []).flatMap(({ id, label, judged }) => {
    if (!judged) return [];
    const score: Measure = ({ grade }) =>
      grade.checks.find((check) => check.id === id)?.judged?.score ?? null;
    if (!isAbove(trials.base, trials.head, score)) return [];
    return [`The judge's score fell ${describe(trials, score)}: ${label}`];
  });
}

function grownCost(trials: Trials, threshold: number): string[] {
  const hasOwnLimits = trials.head[0]?.grade.checks.some((check) => check.dimension === 'efficiency');
  if (hasOwnLimits || (efficiencyAgainstBase(trials) ?? threshold) >= threshold) return [];
  const grown = Object.entries({ steps: stepCount, tokens: tokenCount })
    .filter(([, measure]) => isAbove(trials.head, trials.base, measure))
    .map(([name, measure]) => `${name} rose ${describe(trials, measure)}`);
  return grown.length > 0 ? [`Efficiency fell: ${grown.join(' and ')}.`] : [];
}

function missedScope(head: readonly Trial[]): string[] {
  if (head.every(({ grade }) => (grade.scopeFit ?? 0) > 0))
    return ['ScopeFit +1: it does more than was asked.'];
  if (head.every(({ grade }) => (grade.scopeFit ?? 0) < 0))
    return ['ScopeFit -1: it does less than was asked.'];
  return [];
}

/** What is worse in every head trial so far, although the case passes. */
export function scoreDrift(trials: Trials, threshold: number): string[] {
  if (trials.head.length === 0) return [];
  const againstBase =
    trials.base.length > 0 ? [...fallenScores(trials), ...grownCost(trials, threshold)] : [];
  return [...againstBase, ...missedScope(trials.head)];
}
