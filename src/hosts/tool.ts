// How a tool call is answered, on the built-in host and at the gateway.

import { memoised } from '../core/collections.js';
import { asText, isObject, type Json, type JsonObject, parseJson } from '../core/json.js';
import { mockApplies } from '../match/mock.js';
import { loadSchemaEngine, schemaProblem } from '../match/schema.js';
import type { SchemaTest } from '../match/schema-engine.js';
import type { Step, ToolCall } from '../schema/trace.js';
import type { Mock, ToolDefinition } from '../suite/suite.js';
import { stepsInHistory } from './history.js';
import type { TrialRequest } from './host.js';
import { fitsDepth } from './transcripts/transcript.js';
import { withVariables } from './variables.js';

export type Answer =
  /** An activation is no step. Only the `first` of each skill is free of the step limit. */
  ({ result: Json; activation?: 'first' | 'repeat' } | { error: string; fault?: Step['fault'] }) & {
    /** The real paths of the repository's files whose text it holds, whole or in part. */
    files?: string[];
  };

export interface Tool {
  definition: ToolDefinition;
  /** What the suite calls it, where the model is given another name. */
  realName?: string;
  /** For a call that no mock covers, with its arguments as read and as written. A tool without it has only its mocks. */
  answer?(input: JsonObject, written: string): Promise<Answer>;
}

/** What the model is told. */
export function answerText(answer: Answer): string {
  return 'error' in answer ? `Error: ${answer.error}` : asText(answer.result);
}

export const malformed = (error: string): Answer => ({ error, fault: 'malformed-arguments' });

export const needsText = (name: string): Answer => malformed(`The argument "${name}" must be a string.`);

/** The case's come before the suite's. */
export function mocksOf({ caseSpec, settings }: TrialRequest, tool: string): Mock[] {
  return [caseSpec, settings].flatMap(({ mocks }) => (Object.hasOwn(mocks, tool) ? (mocks[tool] ?? []) : []));
}

/** The history's steps and then the trial's, under the names that the suite knows. */
function stepsBefore({ caseSpec }: TrialRequest, earlier: readonly Step[], tools: readonly Tool[]): Step[] {
  const realNames = new Map(tools.map(({ definition, realName }) => [definition.name, realName]));
  const steps = [...stepsInHistory(caseSpec.history), ...earlier];
  return steps.map((step) => ({ ...step, tool: realNames.get(step.tool) ?? step.tool }));
}

/** From the first mock whose conditions hold. */
export async function mockedAnswer(
  request: TrialRequest,
  tool: string,
  input: JsonObject,
  earlier: readonly Step[],
  tools: readonly Tool[] = [],
): Promise<Answer | undefined> {
  for (const { result = '', error, ...conditions } of mocksOf(request, tool)) {
    const before = conditions.after ? stepsBefore(request, earlier, tools) : [];
    if (await mockApplies(withVariables(conditions, request.caseSpec.vars), input, before))
      return error === undefined ? { result } : { error };
  }
  return undefined;
}

/** Undefined when the text is not a JSON object. Some servers write no arguments as nothing or `null`. */
export function readArguments(text: string): JsonObject | undefined {
  const value = text.trim() === '' ? null : parseJson(text);
  if (value === null) return {};
  return isObject(value) && fitsDepth(value) ? value : undefined;
}

const CLOSED = /"(?:additional|unevaluated)Properties":false/;

/** A schema that only the endpoint can read is no evidence against the agent. */
const testOf = memoised(async (schema: JsonObject): Promise<SchemaTest | undefined> => {
  if (!CLOSED.test(JSON.stringify(schema)) || (await schemaProblem(schema))) return undefined;
  return (await loadSchemaEngine())(schema);
});

/** What a tool's closed schema forbids in these arguments. An open one is only advice to the model. */
async function forbiddenIn(input: JsonObject, schema: JsonObject): Promise<string[]> {
  return (await testOf(schema))?.(input, { readsNumbers: true }) ?? [];
}

/**
 * Whatever the model gets wrong is answered with an error that it can act on. `earlier` holds the trial's
 * steps before the reply that made this call, so the order of parallel calls never chooses a mock.
 */
export async function answerCall(
  request: TrialRequest,
  tools: readonly Tool[],
  call: ToolCall,
  earlier: readonly Step[],
): Promise<Answer> {
  const tool = tools.find(({ definition }) => definition.name === call.name);
  if (!tool) {
    const names = tools.map(({ definition }) => definition.name).join(', ');
    const offer = names ? `The tools are: ${names}.` : 'No tools are available.';
    return { fault: 'unknown-tool', error: `There is no tool named "${call.name}". ${offer}` };
  }
  const input = readArguments(call.arguments);
  if (!input) return malformed(`The arguments are not a JSON object: ${call.arguments}`);
  const forbidden = await forbiddenIn(input, tool.definition.parameters);
  if (forbidden.length > 0) {
    const error = `The tool's schema forbids these arguments: ${forbidden.join('; ')}.`;
    return { fault: 'forbidden-arguments', error };
  }
  const answer =
    (await mockedAnswer(request, call.name, input, earlier, tools)) ??
    (await tool.answer?.(input, call.arguments));
  return answer ?? { fault: 'no-mock', error: `No result is available for this call to "${call.name}".` };
}
