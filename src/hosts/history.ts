// Messages as steps, and steps as messages.

import { asText, objectAt, parseJson } from '../core/json.js';
import type { Message, Step, ToolCall, Turn } from '../schema/trace.js';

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

/** A finished turn, as the messages that a later one is given. `turn` counts from 0. */
export function messagesOf({ input, steps, output }: Turn, turn: number): Message[] {
  const calls = steps.flatMap((step, index): Message[] => {
    const id = `call_${turn + 1}_${index + 1}`;
    const call = { id, name: step.tool, arguments: JSON.stringify(step.input ?? {}) };
    const content = step.error === undefined ? asText(step.result ?? '') : `Error: ${step.error}`;
    return [
      { role: 'assistant', content: '', toolCalls: [call] },
      { role: 'tool', callId: id, content },
    ];
  });
  return [{ role: 'user', content: input }, ...calls, { role: 'assistant', content: output, toolCalls: [] }];
}
