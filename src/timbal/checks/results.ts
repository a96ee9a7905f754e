import { type Finding, type Grading, resultOf } from '../../checks/check-kind.js';
import { loaded, NotRecordedError } from '../../match/expectation.js';
import type { RegexEngine } from '../../match/regex.js';
import type { Trace } from '../../schema/trace.js';
import type { CheckResult } from '../../schema/trial.js';

/** What a validator's result is called, and where summary.json counts it. */
export interface ValidatorName extends Pick<CheckResult, 'id' | 'label' | 'dimension'> {
  section: 'input' | 'steps' | 'output';
}

export interface ValidatorOutcome extends Omit<Finding, 'label'> {
  /** How many of its steps' own `time` and `usage` validators were reached. */
  measured?: number;
}

/** A validator that is skipped must miss: left out of a grade, it would count as held. */
const SKIPPED: ValidatorOutcome = { misses: ['No validator was run, because of the execution error.'] };

/** One result for each validator. As in Timbal, none is run after an execution error. */
export function validatorResults<Validator>(
  validators: readonly Validator[],
  error: string | undefined,
  nameOf: (validator: Validator) => ValidatorName,
  run: (validator: Validator) => ValidatorOutcome,
): CheckResult[] {
  const results = validators.map((validator): CheckResult => {
    const { id, label, dimension, section } = nameOf(validator);
    const { measured = 0, ...finding } = error ? SKIPPED : run(validator);
    const timbal = { section, validations: error ? 0 : 1 + measured };
    return { ...resultOf(id, dimension, { label, ...finding }), timbal };
  });
  // Like the agent's other faults, the error is in a grade only when there was one.
  if (!error) return results;
  const failed = resultOf('execution', 'taskCompletion', { label: 'runs without an error', misses: [error] });
  return [{ ...failed, timbal: { section: 'execution', validations: 0 } }, ...results];
}

export function haltError({ halt }: Trace): string | undefined {
  return halt && `The agent did not finish: ${halt.message}`;
}

export function notMeasured(what: string): NotRecordedError {
  return new NotRecordedError(
    `The host does not report ${what}, so the validator cannot be evaluated. ` +
      'Run the agent with `host: {timbal: …}`, or remove the validator.',
  );
}

export function regexOf({ engines }: Grading): RegexEngine {
  return (pattern) => loaded(engines.regex)(pattern);
}
