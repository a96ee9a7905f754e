import type { Matcher, StepExpectation } from '../match/expectation.js';
import type { SpanValidator } from '../match/timbal/span-rules.js';
import type { TurnValidator } from '../match/timbal/turn-rules.js';

/** A plain-text standard, and the requirements that it was read as. */
export interface StandardCheck {
  kind: 'standard';
  text: string;
  /** By the name that steps carry. One with `when` is required only if that holds. */
  tools: { tool: string; when?: string }[];
  parameters: string[];
  results: string[];
  answer: string[];
  /** Requirements under any other heading, or under none. */
  other: string[];
}

/** One thing that a case expects, as plain data. */
export type Check =
  | ({ kind: 'steps' } & StepExpectation)
  | { kind: 'output'; matcher: Matcher }
  | { kind: 'steps-semantic'; statement: string }
  | { kind: 'expected-output'; description: string }
  | { kind: 'assertion'; statement: string }
  | StandardCheck
  | { kind: 'timbal-spans'; validators: SpanValidator[] }
  | { kind: 'timbal-turn'; validators: TurnValidator[] }
  | { kind: 'tester'; tester: string; rubric: string };
