import type { Matcher, StepExpectation } from '../match/expectation.js';

/** One thing that a case expects, as plain data. */
export type Check =
  | ({ kind: 'steps' } & StepExpectation)
  | { kind: 'output'; matcher: Matcher }
  | { kind: 'steps-semantic'; statement: string }
  | { kind: 'expected-output'; description: string }
  | { kind: 'assertion'; statement: string }
  | { kind: 'standard'; text: string }
  | { kind: 'tester'; tester: string; rubric: string };
