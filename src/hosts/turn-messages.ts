import { asText } from '../core/json.js';
import type { Message, Turn } from '../schema/trace.js';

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
