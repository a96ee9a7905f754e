import { asText } from '../core/json.js';
import type { Message } from '../trace/message.js';
import type { WrittenCase } from './schema/case.js';
import type { At, WrittenFile } from './written-file.js';

/** Reads OpenAI messages. Endpoints refuse a call with no result and a result with no call. */
export function toHistory(file: WrittenFile, root: At, written: WrittenCase['history']): Message[] {
  const unanswered = new Map<string, At>();
  const report = (at: At, message: string): void => {
    if (!file.placeAt(root)?.damaged) file.error(at, message);
  };
  const messages = written.map(
    ({ role, content: parts, tool_calls: calls, tool_call_id: id }, index): Message => {
      const at = [...root, index];
      const content = Array.isArray(parts) ? parts.map((part) => part.text).join('') : (parts ?? '');
      if (calls?.length && role !== 'assistant')
        report([...at, 'tool_calls'], 'Only an assistant message has "tool_calls".');
      if (parts == null && !calls?.length) report(at, 'This message needs "content".');
      if (role === 'tool') {
        const callId = id ?? '';
        if (!unanswered.delete(callId))
          report(at, 'This tool message needs the "tool_call_id" of an earlier, unanswered call.');
        return { role, callId, content };
      }
      if (role !== 'assistant') return { role: role === 'user' ? role : 'system', content };
      const toolCalls = (calls ?? []).map((call, position) => {
        unanswered.set(call.id, [...at, 'tool_calls', position]);
        return { id: call.id, name: call.function.name, arguments: asText(call.function.arguments) };
      });
      return { role, content, toolCalls };
    },
  );
  for (const [id, at] of unanswered)
    report(at, `The call "${id}" has no result. Add a tool message with this "tool_call_id".`);
  return messages;
}
