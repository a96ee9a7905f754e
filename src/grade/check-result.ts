import type { Finding } from '../match/steps.js';
import type { CheckResult, Dimension } from './grade.js';

export function resultOf(id: string, dimension: Dimension, { label, misses }: Finding): CheckResult {
  return { id, label, dimension, passed: misses.length === 0, explanations: misses };
}
