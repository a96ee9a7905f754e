import { asText, type JsonObject, objectsIn } from '../../../core/json.js';
import { responsesItemsOf } from '../../../model/providers/openai/responses.js';
import { type Api, namedEvent } from './api.js';

function partEvents(part: JsonObject, content_index: number): JsonObject[] {
  const [kind, key] = part.type === 'refusal' ? ['refusal', 'refusal'] : ['output_text', 'text'];
  const text = part[key] ?? '';
  const events: JsonObject[] = [
    { type: 'response.content_part.added', part: { ...part, [key]: '' } },
    { type: `response.${kind}.delta`, delta: text, logprobs: [] },
    { type: `response.${kind}.done`, [key]: text, logprobs: [] },
    { type: 'response.content_part.done', part },
  ];
  return events.map((event) => ({ ...event, content_index }));
}

/** An item as it starts, and the events that fill it in. */
function streamed(item: JsonObject): [start: JsonObject, filling: JsonObject[]] {
  const started = { ...item, status: 'in_progress' };
  if (item.type === 'message')
    return [{ ...started, content: [] }, objectsIn(item.content).flatMap(partEvents)];
  if (item.type !== 'function_call') return [item, []];
  const { name = '', arguments: written = '' } = item;
  return [
    { ...started, arguments: '' },
    [
      { type: 'response.function_call_arguments.delta', delta: written },
      { type: 'response.function_call_arguments.done', name, arguments: written },
    ],
  ];
}

function itemEvents(item: JsonObject, output_index: number): JsonObject[] {
  const [start, filling] = streamed(item);
  return [
    { type: 'response.output_item.added', output_index, item: start },
    ...filling.map((event) => ({ ...event, output_index, item_id: item.id ?? '' })),
    { type: 'response.output_item.done', output_index, item },
  ];
}

export const RESPONSES: Api = {
  name: 'responses',
  path: '/responses',
  mockableTools: /^function$/,
  unsupportedIn: (request) => ['conversation', 'background', 'prompt'].find((field) => request[field]),
  continuationIn: ({ previous_response_id: id }) => (id ? { id: asText(id), kept: [] } : undefined),
  itemsOf: ({ input }) => (typeof input === 'string' ? [{ role: 'user', content: input }] : objectsIn(input)),
  // The items hold all that the earlier response stood for.
  withItems: ({ previous_response_id: _resolved, ...request }, input) => ({ ...request, input }),
  write: (messages) => objectsIn(messages.flatMap(responsesItemsOf)),
  saidIn: ({ output }) => objectsIn(output),
  withoutCalls: (reply, ids) => ({
    ...reply,
    output: objectsIn(reply.output).filter(({ call_id }) => !ids.has(call_id)),
  }),

  streamOf(reply) {
    const started = { ...reply, status: 'in_progress', output: [], usage: null };
    const events: JsonObject[] = [
      { type: 'response.created', response: started },
      { type: 'response.in_progress', response: started },
      ...objectsIn(reply.output).flatMap(itemEvents),
      { type: reply.status === 'incomplete' ? 'response.incomplete' : 'response.completed', response: reply },
    ];
    return events.map((event, sequence_number) => namedEvent({ ...event, sequence_number })).join('');
  },
};
