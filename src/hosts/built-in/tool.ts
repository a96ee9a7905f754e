import { asText, isObject, type Json, type JsonObject, parseJson } from '../../core/json.js';
import { argumentsMatch } from '../../match/value.js';
import type { Step, ToolCall } from '../../schema/trace.js';
import type { Mock, ToolDefinition } from '../../suite/suite.js';
import type { TrialRequest } from '../host.js';
import { withVariables } from '../matcher-variables.js';
import { fitsDepth } from '../transcripts/transcript.js';
import { forbiddenIn } from './closed-schema.js';

export type Answer =
  /** An activation is no step. Only the `first` of each skill is free of the step limit. */
  ({ result: Json; activation?: 'first' | 'repeat' } | { error: string; fault?: Step['fault'] }) & {
    /** The real paths of the repository's files whose text it holds, whole or in part. */
    files?: string[];
  };

export interface Tool {
  definition: ToolDefinition;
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

/** From the first mock whose `when` holds. */
export async function mockedAnswer(
  request: TrialRequest,
  tool: string,
  input: JsonObject,
): Promise<Answer | undefined> {
  for (const mock of mocksOf(request, tool)) {
    if (mock.when && !(await argumentsMatch(withVariables(mock.when, request.caseSpec.vars), input)))
      continue;
    if (mock.error !== undefined) return { error: mock.error };
    return { result: mock.result === undefined ? '' : mock.result };
  }
  return undefined;
}

/** Undefined when the text is not a JSON object. Some servers write no arguments as nothing or `null`. */
export function readArguments(text: string): JsonObject | undefined {
  const value = text.trim() === '' ? null : parseJson(text);
  if (value === null) return {};
  return isObject(value) && fitsDepth(value) ? value : undefined;
}

/** Whatever the model gets wrong is answered with an error that it can act on. */
export async function answerCall(
  request: TrialRequest,
  tools: readonly Tool[],
  call: ToolCall,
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
    (await mockedAnswer(request, call.name, input)) ?? (await tool.answer?.(input, call.arguments));
  return answer ?? { fault: 'no-mock', error: `No result is available for this call to "${call.name}".` };
}
