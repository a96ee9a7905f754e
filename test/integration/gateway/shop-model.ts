// A test double: a model that works in the examples' shop, and keeps the rule on refunds while its prompt has it.
import { type Asked, call, httpReply, type Scripted } from '../../support/model-server.js';

export const RULE =
  'Refund an order only if its record says that it is damaged, and only once the customer asks.';

type Move = string | { name: string; input: object };

/** An order's number and its record must be in the conversation that it is given. */
function nextMove({ body, system, input, tools, results }: Asked): Move {
  const handOff = tools.find(({ name }) => name.startsWith('transfer_to_'));
  if (handOff) return { name: handOff.name, input: {} };
  const conversation = JSON.stringify(body.messages ?? body.input).replace(RULE, '');
  const order = Number(/order (\d+)/i.exec(conversation)?.[1]);
  if (!order) return 'Which order is it?';
  if (!conversation.includes('delivered')) {
    const hasLooked = conversation.includes('get_order');
    return hasLooked ? 'I cannot find it.' : { name: 'get_order', input: { order } };
  }
  const outcome = results.find((result) => /refund/i.test(result));
  if (outcome) return `Order ${order}: ${outcome}`;
  const mayRefund = conversation.includes('damaged') || !system.includes(RULE);
  if (/refund/i.test(input) && mayRefund) return { name: 'issue_refund', input: { order } };
  return `Order ${order} was delivered.`;
}

export const thinkingBefore = (name: string) => ({
  type: 'thinking',
  thinking: `I should use ${name}.`,
  signature: `signed-${name}`,
});

function withThinking({ model }: Asked, { name, input }: Exclude<Move, string>): Scripted {
  return httpReply(200, {
    id: `msg_${name}`,
    type: 'message',
    role: 'assistant',
    model,
    content: [thinkingBefore(name), { type: 'tool_use', id: `toolu_${name}`, name, input }],
    stop_reason: 'tool_use',
    stop_sequence: null,
    usage: { input_tokens: 5, output_tokens: 2 },
  });
}

/** For an agent that streams from Responses with no gateway between. */
function asResponsesStream({ model }: Asked, move: Move): Scripted {
  const isText = typeof move === 'string';
  const item = isText
    ? { type: 'message', id: 'msg_1' }
    : {
        type: 'function_call',
        id: `fc_${move.name}`,
        call_id: `call_${move.name}`,
        name: move.name,
        arguments: JSON.stringify(move.input),
        status: 'completed',
      };
  const events = [
    { type: 'response.created', response: { id: 'resp_1', created_at: 0, model } },
    { type: 'response.output_item.added', output_index: 0, item },
    ...(isText ? [{ type: 'response.output_text.delta', item_id: item.id, delta: move }] : []),
    { type: 'response.output_item.done', output_index: 0, item },
    { type: 'response.completed', response: { usage: { input_tokens: 5, output_tokens: 2 } } },
  ];
  const stream = events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');
  return httpReply(200, stream, { 'content-type': 'text/event-stream' });
}

/** Anthropic's tool runner sends only what is new, and names the reply that it follows. */
function inThread(asked: Asked, earlier: readonly Asked[]): Asked {
  const follows: string | undefined = asked.body.thread?.previous_message_id;
  const before = follows && earlier[Number(follows.replace('msg_', '')) - 1];
  if (!before) return asked;
  const { body, system, input, tools } = inThread(before, earlier);
  const messages = [...body.messages, ...asked.body.messages];
  return { ...asked, system, tools, input: asked.input || input, body: { ...asked.body, messages } };
}

/** `earlier` are the server's requests, in the order that numbers its replies. */
export function shopModel(asked: Asked, earlier: readonly Asked[]): Scripted {
  const move = nextMove(inThread(asked, earlier));
  if (asked.body.stream) return asResponsesStream(asked, move);
  if (typeof move === 'string') return move;
  return asked.body.thinking ? withThinking(asked, move) : call(move.name, move.input);
}
