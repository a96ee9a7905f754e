import { type Grading, resultOf } from '../../checks/check-kind.js';
import { loaded } from '../../match/expectation.js';
import type { RegexEngine } from '../../match/regex.js';
import { stepsOf, type Trace } from '../../schema/trace.js';
import type { CheckResult } from '../../schema/trial.js';

/** A validator that is skipped must miss: left out of a grade, it would count as held. */
export const UNCHECKED = 'No validator was run, because of the execution error.';

/** Like the agent's other faults, it is in a grade only when it failed. */
export function executionResults(trace: Trace, countsToolErrors: boolean): CheckResult[] {
  const failed = countsToolErrors ? stepsOf(trace).find(({ error }) => error !== undefined) : undefined;
  const miss = trace.halt
    ? `The agent did not finish: ${trace.halt.message}`
    : failed && `The tool '${failed.tool}' failed: ${failed.error}`;
  if (!miss) return [];
  const result = resultOf('execution', 'taskCompletion', { label: 'runs without an error', misses: [miss] });
  return [{ ...result, timbal: { section: 'execution', validations: 0 } }];
}

export function regexOf({ engines }: Grading): RegexEngine {
  return (pattern) => loaded(engines.regex)(pattern);
}
