import { stepsOf } from '../schema/trace.js';
import { type Dimension, type Scores, TOP_SCORE, type Trial } from '../schema/trial.js';
import type { BySide } from './case-trials.js';

/** Growth that costs no Efficiency: a quarter, plus one step or a paragraph of tokens. */
const ALLOWANCE = { ratio: 1.25, steps: 1, tokens: 500 } as const;

/** Null when there is nothing to average. */
export function mean(values: readonly (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length === 0 ? null : known.reduce((sum, value) => sum + value, 0) / known.length;
}

const rounded = (score: number | null): number | null =>
  score === null ? null : Math.round(score * 10) / 10 || 0;

/** A trial that was stopped early does not show what the whole would have taken. */
const stepCount = ({ trace }: Trial): number | null =>
  trace.stoppedAtTrigger ? null : stepsOf(trace).length;

function tokenCount({ trace: { usage, stoppedAtTrigger } }: Trial): number | null {
  return usage && !stoppedAtTrigger ? usage.inputTokens + usage.outputTokens : null;
}

function shareHeld(trials: readonly Trial[], dimension: Dimension): number | null {
  const checks = trials.flatMap(({ grade }) => grade.checks.filter((check) => check.dimension === dimension));
  return mean(checks.map((check) => (check.passed ? TOP_SCORE : 0)));
}

/** The head's steps and tokens against the baseline's. */
function efficiencyAgainstBase({ base, head }: BySide<readonly Trial[]>): number | null {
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

/** Six a side with no overlap happen by chance to at most one case in 924. */
export const TRIALS_TO_CONFIRM_DRIFT = 6;

type Trials = BySide<readonly Trial[]>;
type Measure = (trial: Trial) => number | null;

/** Whether every trial of `high` measures more than every trial of `low`. */
function isApart(low: readonly Trial[], high: readonly Trial[], measure: Measure): boolean {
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
    if (!isApart(trials.head, trials.base, score)) return [];
    return [`The judge's score fell ${describe(trials, score)}: ${label}`];
  });
}

function grownCost(trials: Trials, threshold: number): string[] {
  const hasOwnLimits = trials.head[0]?.grade.checks.some((check) => check.dimension === 'efficiency');
  if (hasOwnLimits || (efficiencyAgainstBase(trials) ?? threshold) >= threshold) return [];
  const grown = Object.entries({ steps: stepCount, tokens: tokenCount })
    .filter(([, measure]) => isApart(trials.base, trials.head, measure))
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
