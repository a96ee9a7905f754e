import {
  type Json,
  type JsonObject,
  objectAt,
  objectsIn,
  parseToRelay,
  stringAt,
} from '../../../core/json.js';
import type { AssistantMessage, Message } from '../../../schema/trace.js';

/** The API refuses blank text. Leaving a user's turn out would make the model continue its own last one. */
export const BLANK_TURN = { role: 'user', content: '(empty message)' };

const isBlank = (text: Json | undefined): boolean => stringAt(text).trim() === '';

/**
 * A conversation in the API's form, less its system messages. The results of one reply's calls share a message.
 * Long numbers are marked, as by `parseToRelay`.
 */
export function anthropicMessagesOf(messages: readonly Message[]): JsonObject[] {
  const ids = new CallIds();
  const written: JsonObject[] = [];
  let results: JsonObject[] = [];
  for (const message of messages) {
    if (message.role === 'system') continue;
    if (message.role === 'tool') {
      if (results.length === 0) written.push({ role: 'user', content: results });
      results.push({ type: 'tool_result', tool_use_id: ids.of(message.callId), content: message.content });
      continue;
    }
    results = [];
    if (message.role === 'assistant') {
      const content = blocksOf(message, ids);
      const saysNothing = content.every(({ type, text }) => type === 'text' && isBlank(text));
      if (!saysNothing) written.push({ role: 'assistant', content });
    } else {
      written.push(isBlank(message.content) ? { ...BLANK_TURN } : { role: 'user', content: message.content });
    }
  }
  return written;
}

function blocksOf({ native, content, toolCalls }: AssistantMessage, ids: CallIds): JsonObject[] {
  if (Array.isArray(native)) {
    for (const { id } of toolCalls) ids.keep(id);
    // Endpoints send empty text, yet refuse to take it back.
    return objectsIn(native).filter(({ type, text }) => type !== 'text' || text !== '');
  }
  const calls = toolCalls.map(({ id, name, arguments: written }) => ({
    type: 'tool_use',
    id: ids.add(id),
    name,
    input: objectAt(parseToRelay(written)),
  }));
  return isBlank(content) ? calls : [{ type: 'text', text: content }, ...calls];
}

/** Written history may spell an id in any way, and use it again in a later turn. The API allows neither. */
class CallIds {
  private readonly taken = new Set<string>();
  private readonly latest = new Map<string, string>();

  add(written: string): string {
    const stem = written.replace(/[^\w-]/g, '_') || 'call';
    let id = stem;
    for (let serial = 2; this.taken.has(id); serial++) id = `${stem}_${serial}`;
    this.keep(written, id);
    return id;
  }

  keep(written: string, id = written): void {
    this.taken.add(id);
    this.latest.set(written, id);
  }

  of(written: string): string {
    return this.latest.get(written) ?? written;
  }
}
