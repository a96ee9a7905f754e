// promptfoo's assertions as plain data, and what grading one finds.

import type { Json, JsonObject } from '../../core/json.js';
import type { ModelSpec } from '../../suite/config.js';
import type { HonouredType } from './types.js';

export interface Assertion {
  /** Without `not-`. */
  type: HonouredType;
  isNegated: boolean;
  /** Rendered, and in the shape that its type takes. */
  value: Json;
  threshold?: number;
  /** The Unicode form in which `equals` and `contains` compare. */
  normalForm?: string;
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

/** What one assertion found, with its `not-` applied. */
export interface Result {
  holds: boolean;
  /** Usually from 0 to 1. */
  score: number;
  /** Shown when it does not hold. */
  misses: string[];
  judged?: { score: number; reason: string };
  /** The output could not be transformed, which no weight or threshold forgives. */
  isFatal?: boolean;
}

const JUDGED_TYPES = ['llm-rubric', 'g-eval', 'factuality', 'model-graded-closedqa'] as const;
export type JudgedType = (typeof JUDGED_TYPES)[number];

export function isJudged(type: string): type is JudgedType {
  return JUDGED_TYPES.some((judged) => judged === type);
}

export type SimilarType = Extract<HonouredType, `similar${string}`>;

export function isSimilar(type: HonouredType): type is SimilarType {
  return type.startsWith('similar');
}

/** promptfoo's words for a model that judges, and one that embeds. */
export type GraderKind = 'text' | 'embedding';

/** Undefined for a type that needs no model. */
export function graderKindOf(type: HonouredType): GraderKind | undefined {
  if (isSimilar(type)) return 'embedding';
  return isJudged(type) ? 'text' : undefined;
}

export function assertionsIn(item: Assertion | AssertionSet): Assertion[] {
  return 'members' in item ? item.members.flatMap(assertionsIn) : [item];
}
