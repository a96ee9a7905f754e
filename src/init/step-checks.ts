import { canonicalJson, isObject, type Json, type JsonObject } from '../core/json.js';
import type { Step } from '../schema/trace.js';

/** Longer text is prose, which a model will word differently one day. */
const LONGEST_LITERAL = 60;

export const isRedacted = (value: Json): boolean => JSON.stringify(value).includes('{redacted-');

/** A map would be read as matchers itself, so it goes under `equals`. */
const literal = (value: Json): Json => (isObject(value) ? { equals: value } : value);

/** Arguments as matchers. */
export function literals(entries: readonly [string, Json][]): JsonObject {
  return Object.fromEntries(entries.map(([name, value]) => [name, literal(value)]));
}

export function stepCheck(name: string, input: JsonObject): Json {
  return Object.keys(input).length > 0 ? { name, input } : name;
}

const argumentOf = ({ input = {} }: Step, name: string): Json | undefined =>
  Object.hasOwn(input, name) ? input[name] : undefined;

/** The value itself, or else the longest word of the request that every value holds. */
function sharedMatcher(values: readonly (Json | undefined)[], request: string): Json | undefined {
  const [first] = values;
  if (first === undefined || values.includes(undefined) || isRedacted(first)) return undefined;
  const isProse = typeof first === 'string' && first.length > LONGEST_LITERAL;
  if (!isProse && values.every((value) => canonicalJson(value) === canonicalJson(first))) {
    return literal(first);
  }
  const word = (request.toLowerCase().match(/[\p{L}\p{N}]{4,}/gu) ?? [])
    .sort((a, b) => b.length - a.length)
    .find((item) => values.every((value) => typeof value === 'string' && value.toLowerCase().includes(item)));
  return word === undefined ? undefined : { contains: word };
}

export function sharedArguments(calls: readonly Step[], request: string): JsonObject {
  return Object.fromEntries(
    Object.keys(calls[0]?.input ?? {}).flatMap((name) => {
      const matcher = sharedMatcher(
        calls.map((call) => argumentOf(call, name)),
        request,
      );
      return matcher === undefined || name === '' ? [] : [[name, matcher]];
    }),
  );
}

/** One call from every run for each step that all of them took. The closest matches choose first. */
export function pairCalls([first = [], ...others]: readonly Step[][]): Step[][] {
  const rows = first.map((step) => [step]);
  for (const [index, run] of others.entries()) {
    const candidates = rows.flatMap((row) =>
      run
        .filter(({ tool }) => tool === row[0]?.tool)
        .map((step) => ({ row, step, fit: Object.keys(sharedArguments([...row, step], '')).length })),
    );
    const used = new Set<Step>();
    for (const { row, step } of candidates.sort((a, b) => b.fit - a.fit)) {
      if (row.length !== index + 1 || used.has(step)) continue;
      used.add(step);
      row.push(step);
    }
  }
  return rows.filter((row) => row.length === others.length + 1);
}

function keepsOrder(rows: readonly Step[][], runs: readonly Step[][]): boolean {
  return runs.every((run, index) => {
    const steps = rows.map((row) => row[index] as Step);
    return steps.slice(1).every((step, at) => {
      const before = steps[at] as Step;
      const isParallel = step.batch !== undefined && step.batch === before.batch;
      return !isParallel && run.indexOf(before) < run.indexOf(step);
    });
  });
}

/** The `steps` of a case that every one of these runs passes. Undefined when they share no step. */
export function sharedSteps(runs: readonly Step[][], request: string): JsonObject | undefined {
  const rows = pairCalls(runs);
  if (rows.length === 0) return undefined;
  const checks = rows.map((row) => stepCheck((row[0] as Step).tool, sharedArguments(row, request)));
  return rows.length > 1 && keepsOrder(rows, runs) ? { contains_ordered: checks } : { contains: checks };
}
