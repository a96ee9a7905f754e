// promptfoo's assertions as plain data, and what grading one gives.

import type { Json, JsonObject } from '../../core/json.js';
import type { ModelSpec } from '../../suite/config.js';

export interface Assertion {
  /** Without `not-`. */
  type: string;
  isNegated: boolean;
  /** Rendered, and in the shape that its type takes. */
  value: Json;
  threshold?: number;
  weight: number;
  metric?: string;
  /** Code that changes the output first: the test's, and then the assertion's own. */
  transforms: string[];
  /** For its code, or for its `rubricPrompt`. */
  context?: { vars: JsonObject; config?: Json };
  grader?: ModelSpec;
  rubricPrompt?: Json;
}

/** An `assert-set`, or all the assertions of a test that has a `threshold`. */
export interface AssertionSet {
  members: (Assertion | AssertionSet)[];
  threshold?: number;
  weight: number;
  metric?: string;
}

export interface PromptfooCheck {
  kind: 'promptfoo';
  assertion: Assertion | AssertionSet;
}

export const JUDGED_TYPES = ['llm-rubric', 'g-eval', 'factuality', 'model-graded-closedqa'] as const;
export type JudgedType = (typeof JUDGED_TYPES)[number];

export function isJudged(type: string): type is JudgedType {
  return JUDGED_TYPES.some((judged) => judged === type);
}

export function assertionsIn(item: Assertion | AssertionSet): Assertion[] {
  return 'members' in item ? item.members.flatMap(assertionsIn) : [item];
}
