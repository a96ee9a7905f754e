import { isObject, type Json, type JsonObject, parseJson } from '../../core/json.js';
import { LIMITS } from '../../core/limits.js';
import type { ToolCall } from '../../trace/message.js';
import type { TrialRequest } from '../host.js';
import { mockedAnswer } from '../mocks.js';
import type { Answer, Tool } from './tool.js';

function fitsDepth(value: Json, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((item) => fitsDepth(item, levels - 1));
}

/** Undefined when the text is not a JSON object. Some servers write no arguments as nothing or `null`. */
export function readArguments(text: string): JsonObject | undefined {
  const value = text.trim() === '' ? null : parseJson(text);
  if (value === null) return {};
  return isObject(value) && fitsDepth(value, LIMITS.nesting) ? value : undefined;
}

/** Whatever the model gets wrong is answered with an error that it can act on. */
export async function answerCall(
  request: TrialRequest,
  tools: readonly Tool[],
  call: ToolCall,
  input: JsonObject | undefined,
): Promise<Answer> {
  const tool = tools.find(({ definition }) => definition.name === call.name);
  if (!tool) {
    const names = tools.map(({ definition }) => definition.name).join(', ');
    const offer = names ? `The tools are: ${names}.` : 'No tools are available.';
    return { fault: 'unknown-tool', error: `There is no tool named "${call.name}". ${offer}` };
  }
  if (!input) {
    return { fault: 'malformed-arguments', error: `The arguments are not a JSON object: ${call.arguments}` };
  }
  const answer = (await mockedAnswer(request, call.name, input)) ?? (await tool.answer?.(input));
  return answer ?? { fault: 'no-mock', error: `No result is available for this call to "${call.name}".` };
}
