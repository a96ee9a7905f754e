import { sum } from '../core/collections.js';
import { stepsOf } from '../schema/trace.js';
import { type Dimension, type Scores, TOP_SCORE, type Trial } from '../schema/trial.js';
import type { BySide } from './case-trials.js';

/** Growth that costs no Efficiency: a quarter, plus one step or a paragraph of tokens. */
const ALLOWANCE = { ratio: 1.25, steps: 1, tokens: 500 } as const;

/** Null when there is nothing to average. */
export function mean(values: readonly (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length === 0 ? null : sum(known) / known.length;
}

const rounded = (score: number | null): number | null =>
  score === null ? null : Math.round(score * 10) / 10 || 0;

/** Null when the trial does not show it. */
export type Measure = (trial: Trial) => number | null;

/** A trial that was stopped early does not show what the whole would have taken. */
export const stepCount = ({ trace }: Trial): number | null =>
  trace.stoppedAtTrigger ? null : stepsOf(trace).length;

export function tokenCount({ trace: { usage, stoppedAtTrigger } }: Trial): number | null {
  return usage && !stoppedAtTrigger ? usage.inputTokens + usage.outputTokens : null;
}

function dimensionScore(trials: readonly Trial[], dimension: Dimension): number | null {
  const checks = trials.flatMap(({ grade }) => grade.checks.filter((check) => check.dimension === dimension));
  return mean(checks.map((check) => (check.passed ? TOP_SCORE : 0)));
}

/** The head's steps and tokens against the baseline's. */
export function efficiencyAgainstBase({ base, head }: BySide<readonly Trial[]>): number | null {
  const score = (measure: Measure, slack: number): number | null => {
    const before = mean(base.map(measure));
    const after = mean(head.map(measure));
    if (before === null || after === null) return null;
    return TOP_SCORE * Math.min(1, (before * ALLOWANCE.ratio + slack) / Math.max(after, 1));
  };
  const steps = score(stepCount, ALLOWANCE.steps);
  return steps === null ? null : Math.min(steps, score(tokenCount, ALLOWANCE.tokens) ?? TOP_SCORE);
}

export function scoresOf(trials: BySide<readonly Trial[]>, hasRegressed: boolean): Scores {
  const { base, head } = trials;
  const isCompared = base.length > 0 && head.length > 0;
  return {
    triggering: rounded(dimensionScore(head, 'triggering')),
    taskCompletion: rounded(dimensionScore(head, 'taskCompletion')),
    toolCorrectness: rounded(dimensionScore(head, 'toolCorrectness')),
    efficiency: rounded(dimensionScore(head, 'efficiency') ?? efficiencyAgainstBase(trials)),
    scopeFit: rounded(mean(head.map(({ grade }) => grade.scopeFit))),
    regression: isCompared ? (hasRegressed ? 0 : TOP_SCORE) : null,
  };
}

/** The mean over cases, except that one regression makes Regression 0. */
export function combineScores(cases: readonly Scores[]): Scores {
  const over = (dimension: keyof Scores): number | null =>
    rounded(mean(cases.map((scores) => scores[dimension])));
  return {
    triggering: over('triggering'),
    taskCompletion: over('taskCompletion'),
    toolCorrectness: over('toolCorrectness'),
    efficiency: over('efficiency'),
    scopeFit: over('scopeFit'),
    regression: cases.some((scores) => scores.regression === 0) ? 0 : over('regression'),
  };
}
