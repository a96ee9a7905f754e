// The streamed replies of Anthropic's Messages API and OpenAI's Responses API, for a test double.

export type Reply = { text: string } | { tool: string; input: object };

const stream = (events: { type: string; [key: string]: unknown }[]) =>
  events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');

export function messagesStream(reply: Reply, serial: number, model: string) {
  const isText = 'text' in reply;
  const usage = { input_tokens: 100, output_tokens: 10 };
  const block = isText
    ? { type: 'text', text: '' }
    : { type: 'tool_use', id: `toolu_${serial}`, name: reply.tool, input: {} };
  const delta = isText
    ? { type: 'text_delta', text: reply.text }
    : { type: 'input_json_delta', partial_json: JSON.stringify(reply.input) };
  const message = { id: `msg_${serial}`, type: 'message', role: 'assistant', model, content: [], usage };
  return stream([
    { type: 'message_start', message },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: isText ? 'end_turn' : 'tool_use' }, usage },
    { type: 'message_stop' },
  ]);
}

export function responsesStream(reply: Reply, serial: number) {
  const item =
    'text' in reply
      ? {
          type: 'message',
          id: `msg_${serial}`,
          role: 'assistant',
          content: [{ type: 'output_text', text: reply.text }],
        }
      : {
          type: 'function_call',
          call_id: `call_${serial}`,
          name: reply.tool,
          arguments: JSON.stringify(reply.input),
        };
  const id = `resp_${serial}`;
  const usage = { input_tokens: 100, output_tokens: 10, total_tokens: 110 };
  return stream([
    { type: 'response.created', response: { id } },
    { type: 'response.output_item.done', output_index: 0, item },
    { type: 'response.completed', response: { id, usage } },
  ]);
}
