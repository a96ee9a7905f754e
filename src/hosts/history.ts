import { objectAt, parseJson } from '../core/json.js';
import type { Message, Step, ToolCall } from '../schema/trace.js';

/** A tool message has no mark of failure, so one has failed when it reads as our own errors do. */
const FAILURE = /^\s*error:/i;

/** The calls in a case's `history`, each with what came back. */
export function stepsInHistory(history: readonly Message[]): Step[] {
  const calls = new Map<string, ToolCall>();
  return history.flatMap((message): Step[] => {
    if (message.role === 'assistant') for (const call of message.toolCalls) calls.set(call.id, call);
    const call = message.role === 'tool' ? calls.get(message.callId) : undefined;
    if (!call) return [];
    const { content } = message;
    const input = objectAt(parseJson(call.arguments));
    return [{ tool: call.name, input, result: content, ...(FAILURE.test(content) && { error: content }) }];
  });
}
