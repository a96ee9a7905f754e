import type { StepFinding } from '../match/steps.js';
import { type CheckResult, type Dimension, TOP_SCORE } from '../schema/trial.js';
import type { JudgeScore } from './judge/question.js';

export function resultOf(
  id: string,
  dimension: Dimension,
  { label, misses, fault }: StepFinding,
): CheckResult {
  const passed = misses.length === 0;
  return { id, label, dimension, passed, explanations: misses, ...(fault && !passed && { fault }) };
}

/** A check that a judge's ruling decides alone. `miss` is the sentence for when it does not hold. */
export function judgedResult(
  id: string,
  dimension: Dimension,
  { label, miss, fault }: Omit<StepFinding, 'misses'> & { miss: string },
  judgement: JudgeScore,
): CheckResult {
  const misses = judgement.holds ? [] : [miss, describeScore(judgement)];
  const { score, reason } = judgement;
  return { ...resultOf(id, dimension, { label, misses, fault }), judged: { score, reason } };
}

export function describeScore({ score, reason }: JudgeScore): string {
  // Rounded down, so that a miss never reads as the passing score.
  return `The judge gave ${Math.floor(score * 100 + 1e-6) / 100} of ${TOP_SCORE}${reason ? `: ${reason}` : '.'}`;
}
