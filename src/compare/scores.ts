import type { Dimension } from '../grade/grade.js';
import { TOP_SCORE } from '../grade/judge/question.js';
import { stepsOf } from '../trace/trace.js';
import type { BySide } from './history.js';
import type { Scores, Trial } from './outcome.js';

/** Growth that costs no Efficiency: a quarter, plus one step or a paragraph of tokens. */
const ALLOWANCE = { ratio: 1.25, steps: 1, tokens: 500 } as const;

/** Null when there is nothing to average. */
export function mean(values: readonly (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length === 0 ? null : known.reduce((sum, value) => sum + value, 0) / known.length;
}

const rounded = (score: number | null): number | null =>
  score === null ? null : Math.round(score * 10) / 10 || 0;

export const stepCount = ({ trace }: Trial): number => stepsOf(trace).length;

export function tokenCount({ trace: { usage } }: Trial): number | null {
  return usage && usage.inputTokens + usage.outputTokens;
}

function shareHeld(trials: readonly Trial[], dimension: Dimension): number | null {
  const checks = trials.flatMap(({ grade }) => grade.checks.filter((check) => check.dimension === dimension));
  return mean(checks.map((check) => (check.passed ? TOP_SCORE : 0)));
}

/** The head's steps and tokens against the baseline's. */
export function efficiencyAgainstBase({ base, head }: BySide<readonly Trial[]>): number | null {
  const score = (measure: (trial: Trial) => number | null, slack: number): number | null => {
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
    triggering: rounded(shareHeld(head, 'triggering')),
    taskCompletion: rounded(shareHeld(head, 'taskCompletion')),
    toolCorrectness: rounded(shareHeld(head, 'toolCorrectness')),
    efficiency: rounded(shareHeld(head, 'efficiency') ?? efficiencyAgainstBase(trials)),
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
