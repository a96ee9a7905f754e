import { groupBy } from '../core/collections.js';
import { asText, canonicalJson, isObject, type Json, type JsonObject } from '../core/json.js';
import type { Step } from '../schema/trace.js';
import type { Conversation } from './conversation.js';
import { isRedacted, literals, stepCheck } from './step-checks.js';
import { effectOf } from './tool-effect.js';

const byTool = (steps: readonly Step[]): [string, Step[]][] => [...groupBy(steps, ({ tool }) => tool)];
const argumentsOf = ({ input = {} }: Step): [string, Json][] =>
  Object.entries(input).filter(([name]) => name !== '');

function isWording(value: Json): boolean {
  if (typeof value === 'string') return /\s/.test(value);
  return typeof value === 'object' && value !== null && Object.values(value).some(isWording);
}

/** Ids, codes and numbers. A model would word free text differently, and a scrubbed value is not the real one. */
const exactArguments = (step: Step): [string, Json][] =>
  argumentsOf(step).filter(([, value]) => !isWording(value) && !isRedacted(value));

const inputKey = ({ input = {} }: Step): string => canonicalJson(input);
const isSameCall = (a: Step, b: Step): boolean => a.tool === b.tool && inputKey(a) === inputKey(b);
const exactKey = (step: Step): string => canonicalJson(Object.fromEntries(exactArguments(step)));

/** As text, so that a result such as {"file": …} is never read as a setting. */
const answerOf = ({ result = '', error }: Step): JsonObject =>
  error?.trim() ? { error } : { result: asText(result) };

function distinct<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}

const differ = (calls: readonly Step[]): boolean =>
  distinct(calls, (call) => canonicalJson(answerOf(call))).length > 1;

/** A call that got another answer than the time before, and the step that is taken for the reason. */
interface Change {
  step: Step;
  after?: Json;
}

/** Of the steps between the two calls, one that does more than read is likeliest, then one with the same id. */
function causeOf(step: Step, between: readonly Step[]): Step | undefined {
  const values = (call: Step): string[] => exactArguments(call).map(([, value]) => asText(value));
  const fit = (call: Step): number =>
    (effectOf(call.tool) === 'reads' ? 0 : 2) +
    Number(values(call).some((value) => values(step).includes(value)));
  return between.filter(({ tool }) => tool !== step.tool).sort((a, b) => fit(b) - fit(a))[0];
}

function changesIn(steps: readonly Step[]): Change[] {
  const doneIn = (start: number, end: number): Step[] =>
    steps.slice(start, end).filter(({ error }) => !error);
  return steps.flatMap((step, index): Change[] => {
    const last = steps.slice(0, index).findLastIndex((call) => isSameCall(call, step));
    if (last < 0 || !differ([steps[last] as Step, step])) return [];
    const cause = causeOf(step, doneIn(last, index));
    if (!cause) return [{ step }];
    const input = literals(exactArguments(cause));
    const earlier = doneIn(0, last).filter(
      (call) => call.tool === cause.tool && exactKey(call) === exactKey(cause),
    );
    const times = earlier.length + 1;
    return [{ step, after: times > 1 ? { name: cause.tool, input, times } : stepCheck(cause.tool, input) }];
  });
}

/** For calls that share their conditions. The latest state comes first. */
function statesOf(
  calls: readonly Step[],
  conditions: [string, Json][],
  changes: readonly Change[],
): JsonObject[] {
  const later = changes.filter(({ step, after }) => after && calls.some((call) => isSameCall(call, step)));
  return [...later.reverse(), { step: calls[0] as Step }].map(({ step, after }: Change) => ({
    ...(conditions.length > 0 && { when: literals(conditions) }),
    ...(after && { after }),
    ...answerOf(step),
  }));
}

/** The first mock that fits answers, so those with the most conditions come first. */
function mocksOf(calls: readonly Step[], changes: readonly Change[]): JsonObject[] {
  const firsts = distinct(calls, inputKey);
  return [...groupBy(firsts, exactKey).values()]
    .sort(([a], [b]) => exactArguments(b).length - exactArguments(a).length)
    .flatMap((alike) => {
      const [first] = alike;
      const general = statesOf(alike, exactArguments(first), changes);
      if (!differ(alike)) return general;
      const specific = alike
        .toSorted((a, b) => argumentsOf(b).length - argumentsOf(a).length)
        .flatMap((step) => statesOf([step], argumentsOf(step), changes));
      const hasGeneral = alike.some((step) => argumentsOf(step).length === exactArguments(step).length);
      return !hasGeneral && isRedacted(first.input ?? {}) ? [...specific, ...general] : specific;
    });
}

/** Tools that answered one and the same call in two ways, with no other tool between for a mock to wait for. */
export function statefulTools(steps: readonly Step[]): string[] {
  return changesIn(steps).flatMap(({ step, after }) => (after ? [] : [step.tool]));
}

function schemaOf(values: readonly Json[]): JsonObject {
  const known = values.filter((value) => value !== null);
  const [type, ...others] = new Set(known.map((value) => (Array.isArray(value) ? 'array' : typeof value)));
  if (type === undefined || others.length > 0) return {};
  if (type === 'array') return { type, items: schemaOf(known.flat()) };
  return type === 'object' ? objectSchema(known.filter(isObject)) : { type };
}

function objectSchema(objects: readonly JsonObject[]): JsonObject {
  const fields = [...groupBy(objects.flatMap(Object.entries), ([name]) => name)];
  const required = fields.filter(([, found]) => found.length === objects.length).map(([name]) => name);
  return {
    type: 'object',
    properties: Object.fromEntries(
      fields.map(([name, found]) => [name, schemaOf(found.map(([, value]) => value))]),
    ),
    ...(required.length > 0 && { required }),
  };
}

export function inferTools(steps: readonly Step[]): JsonObject[] {
  return byTool(steps).map(([name, calls]) => ({
    name,
    description: name.replace(/[_-]+/g, ' '),
    parameters: objectSchema(calls.flatMap(({ input }) => (input ? [input] : []))),
  }));
}

/** A call that failed, or a note to self that returns nothing, is not one to demand. */
function isWorthChecking(step: Step): boolean {
  const result = asText(step.result ?? '');
  if (step.error !== undefined || /^error\b/i.test(result)) return false;
  return step.result !== '' || exactArguments(step).length > 0 || argumentsOf(step).length === 0;
}

/** A check for each distinct call that is worth one. */
export function callChecks(steps: readonly Step[]): Json[] {
  const wanted = distinct(steps.filter(isWorthChecking), (step) => `${step.tool} ${exactKey(step)}`);
  return wanted.map((step) => stepCheck(step.tool, literals(exactArguments(step))));
}

export function historyOf({ greeting }: Conversation): JsonObject {
  return greeting ? { history: [{ role: 'assistant', content: greeting }] } : {};
}

export function toolResultsOf(steps: readonly Step[]): JsonObject {
  const changes = changesIn(steps);
  const mocks = byTool(steps).map(([tool, calls]) => [tool, mocksOf(calls, changes)]);
  return mocks.length > 0 ? { tool_results: Object.fromEntries(mocks) } : {};
}

/** The case as a suite writes it, without its mocks. With no step to check, the last answer is judged instead. */
export function recordedCase(name: string, conversation: Conversation): JsonObject {
  const { turns } = conversation;
  const written = turns.map(({ input, steps }): JsonObject => {
    const contains = callChecks(steps);
    return { input, ...(contains.length > 0 && { steps: { contains } }) };
  });
  const answer = turns.at(-1)?.output.trim();
  const judged = answer ? `Agrees in substance with this answer: ${answer}` : 'Takes up the request.';
  return {
    name,
    ...historyOf(conversation),
    ...(written.length === 1 ? written[0] : { turns: written }),
    ...(!written.some(({ steps }) => steps) && { expected_output: judged }),
  };
}
