import { TrialError } from '../core/errors.js';
import type { JsonObject } from '../core/json.js';
import type { Step } from '../schema/trace.js';
import { loadEngines, type MatchContext, type Matcher, matchersOf, type StepPattern } from './expectation.js';
import { callsOf, fitOf } from './step-fit.js';
import { argumentMisses } from './value.js';

/** When a mock answers a call. All that is given must hold. */
export interface MockConditions {
  /** On the call's arguments. */
  when?: Record<string, Matcher>;
  /** An earlier step that did not fail. Its `times` is the least number of them. */
  after?: StepPattern;
}

function refuse(): never {
  throw new TrialError('`from` and `semantic` cannot choose a mock. Move them to a step check.', false);
}

/** `earlier` holds the steps that had returned before the call was made. */
export async function mockApplies(
  { when = {}, after }: MockConditions,
  input: JsonObject,
  earlier: readonly Step[],
): Promise<boolean> {
  const matchers = [...Object.values(when), ...(after ? matchersOf(after) : [])];
  if (matchers.some(({ from, semantic }) => from !== undefined || semantic !== undefined)) refuse();
  const context: MatchContext = { engines: await loadEngines(matchers), judge: refuse, earlier: [] };
  if (argumentMisses(when, input, context).length > 0) return false;
  if (!after) return true;
  const succeeded = earlier.filter(({ error, fault }) => error === undefined && !fault);
  return fitOf(after, callsOf([succeeded]), context).matches.length >= (after.times ?? 1);
}
