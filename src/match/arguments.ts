import { TrialError } from '../core/errors.js';
import { isObject, type Json, type JsonObject } from '../core/json.js';
import { loadEngines, type MatchContext } from './context.js';
import type { Matcher } from './expectation.js';
import { valueMisses } from './value.js';

/** Whether a call's arguments meet a mock's `when`. */
export async function argumentsMatch(expected: Record<string, Matcher>, input: JsonObject): Promise<boolean> {
  const matchers = Object.values(expected);
  const refuse = (): never => {
    throw new TrialError("A mock's `when` cannot use `from` or `semantic`. Move it to a step check.", false);
  };
  if (matchers.some(({ from, semantic }) => from !== undefined || semantic !== undefined)) refuse();
  const engines = await loadEngines(matchers);
  return argumentMisses(expected, input, { engines, oracle: refuse, earlier: [] }).length === 0;
}

/** One sentence for each condition that the arguments miss. */
export function argumentMisses(
  expected: Record<string, Matcher>,
  input: JsonObject,
  context: MatchContext,
): string[] {
  return Object.entries(expected).flatMap(([key, matcher]) =>
    valueMisses(`argument '${key}'`, matcher, argumentAt(input, key), context),
  );
}

/** Follows a dotted name through objects and lists. At each level, the longest literal key wins. */
function argumentAt(value: Json | undefined, name: string): Json | undefined {
  for (let end = name.length; end > 0; end = name.lastIndexOf('.', end - 1)) {
    const child = childAt(value, name.slice(0, end));
    if (child === undefined) continue;
    const found = end === name.length ? child : argumentAt(child, name.slice(end + 1));
    if (found !== undefined) return found;
  }
  return undefined;
}

/** An own key of an object, or a position in a list. */
export function childAt(value: Json | undefined, key: string): Json | undefined {
  if (Array.isArray(value)) return /^\d+$/.test(key) ? value[Number(key)] : undefined;
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}
