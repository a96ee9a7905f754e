import { TrialError } from '../../core/errors.js';
import { asText, isObject, type Json, objectsIn } from '../../core/json.js';
import type { Step } from '../../schema/trace.js';
import { argumentsOf, errorText, infrastructureFailure, type Reading, useOf } from './transcript.js';
import { callsNamedIn } from './unread.js';

function malformed(field: string, expected: string): TrialError {
  return new TrialError(`In the agent's transcript, ${field} must be ${expected}.`, false);
}

function toStep(written: Json, index: number): Step {
  if (!isObject(written) || typeof written.tool !== 'string' || written.tool === '') {
    throw malformed(`steps[${index}]`, 'an object that names its "tool"');
  }
  const { tool, input, result, error, batch } = written;
  const known = argumentsOf(input);
  if (input != null && typeof input !== 'string' && !known.input) {
    throw malformed(`steps[${index}].input`, 'an object of arguments');
  }
  return {
    tool,
    ...known,
    ...(result !== undefined && !(error && result === null) && { result }),
    ...(error ? { error: errorText(error) } : {}),
    ...(typeof batch === 'number' && { batch }),
  };
}

/** `{"output", "steps", "skills", "usage"}`, or `{"error"}` when the agent's own machinery failed. */
export function readStepgate(values: readonly Json[]): Reading | undefined {
  const objects = objectsIn(values);
  const last = objects.at(-1);
  const isFailure = last?.error && Object.keys(last).every((key) => key === 'error' || key === 'usage');
  const printed = isFailure
    ? last
    : objects.findLast((item) => 'output' in item || Array.isArray(item.steps));
  if (!printed) return undefined;
  const { output, steps, skills, usage, error, ...rest } = printed;
  if (error) throw infrastructureFailure('The agent', errorText(error), useOf(usage));
  if (steps != null && !Array.isArray(steps)) throw malformed('"steps"', 'a list');
  if (skills != null && !(Array.isArray(skills) && skills.every((name) => typeof name === 'string'))) {
    throw malformed('"skills"', 'a list of names');
  }
  return {
    steps: (steps ?? []).map(toStep),
    output: asText(output ?? ''),
    skills: skills ?? null,
    ...useOf(usage),
    // An agent that lists no steps may have printed its calls in a form of its own, anywhere.
    alsoNamed: callsNamedIn(steps ? rest : [...values]),
  };
}
