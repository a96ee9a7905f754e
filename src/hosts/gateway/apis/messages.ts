import { asText, type JsonObject, objectAt, objectsIn } from '../../../core/json.js';
import { anthropicMessagesOf } from '../../../model/providers/anthropic/messages.js';
import { type Api, namedEvent } from './api.js';

/** A block as it starts, and the deltas that fill it in. */
function streamed(block: JsonObject): [start: JsonObject, deltas: JsonObject[]] {
  const { type, text = '', thinking = '', signature = '', input } = block;
  if (type === 'text') return [{ ...block, text: '' }, [{ type: 'text_delta', text }]];
  if (type === 'thinking') {
    return [
      { ...block, thinking: '', signature: '' },
      [
        { type: 'thinking_delta', thinking },
        { type: 'signature_delta', signature },
      ],
    ];
  }
  if (input === undefined) return [block, []];
  return [{ ...block, input: {} }, [{ type: 'input_json_delta', partial_json: JSON.stringify(input) }]];
}

function blockEvents(block: JsonObject, index: number): JsonObject[] {
  const [start, deltas] = streamed(block);
  return [
    { type: 'content_block_start', index, content_block: start },
    ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
    { type: 'content_block_stop', index },
  ];
}

const startsWithResult = (message: JsonObject | undefined): boolean =>
  objectsIn(message?.content)[0]?.type === 'tool_result';

/** All the results of one reply must be in one message, though the mocks gave some and the agent the rest. */
function withResultsJoined(messages: readonly JsonObject[]): JsonObject[] {
  const joined: JsonObject[] = [];
  for (const message of messages) {
    const before = startsWithResult(message) && startsWithResult(joined.at(-1)) ? joined.pop() : undefined;
    joined.push(
      before
        ? { ...message, content: [before, message].flatMap(({ content }) => objectsIn(content)) }
        : message,
    );
  }
  return joined;
}

export const MESSAGES: Api = {
  name: 'anthropic',
  path: '/messages',
  mockableTools: /^(|custom|(bash|text_editor|computer|memory)_\d+)$/,
  unsupportedIn: () => undefined,
  continuationIn({ thread }) {
    const { previous_message_id: id } = objectAt(thread);
    return id ? { id: asText(id), kept: ['system', 'tools'] } : undefined;
  },
  itemsOf: ({ messages }) => objectsIn(messages),
  // The items hold all that the thread stood for.
  withItems: ({ thread: _resolved, ...request }, messages) => ({
    ...request,
    messages: withResultsJoined(messages),
  }),
  // Only some models take a system message among the others.
  write: (messages) =>
    anthropicMessagesOf(
      messages.map((message) => (message.role === 'system' ? { ...message, role: 'user' } : message)),
    ),
  saidIn: ({ content = [] }) => [{ role: 'assistant', content }],
  withoutCalls: (reply, ids) => ({
    ...reply,
    content: objectsIn(reply.content).filter(({ id }) => !ids.has(id)),
  }),

  streamOf(reply) {
    const { stop_reason = 'end_turn', stop_sequence = null } = reply;
    const usage = objectAt(reply.usage);
    const events: JsonObject[] = [
      {
        type: 'message_start',
        message: { ...reply, content: [], stop_reason: null, usage: { ...usage, output_tokens: 0 } },
      },
      ...objectsIn(reply.content).flatMap(blockEvents),
      { type: 'message_delta', delta: { stop_reason, stop_sequence }, usage },
      { type: 'message_stop' },
    ];
    return events.map(namedEvent).join('');
  },
};
