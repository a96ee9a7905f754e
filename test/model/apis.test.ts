import { describe, expect, it } from 'vitest';
import { call, httpReply } from '../support/model-server.js';
import { ask, chatReply, errorOf, refusal, serve, spec } from './setup.js';

const tools = [{ name: 'search', description: 'Search.', parameters: { type: 'object' } }];
const closed = {
  type: 'object',
  properties: { a: { type: 'number' } },
  required: ['a'],
  additionalProperties: false,
};
const schema = { name: 'grade', schema: closed };

describe.each(['chat', 'responses'] as const)('%s', (api) => {
  const model = spec({ api });

  it('carries a tool call and its result', async () => {
    const { client } = await serve(({ results }) => results[0] ?? call('search', { q: 'é' }));
    const request = ask('Find', { model, tools });
    const { message, usage } = await client.complete(request);
    expect(message.toolCalls).toMatchObject([{ name: 'search', arguments: '{"q":"é"}' }]);
    expect(usage?.inputTokens).toBeGreaterThan(0);
    request.messages.push(message, { role: 'tool', callId: message.toolCalls[0]!.id, content: 'found' });
    expect(await client.complete(request)).toMatchObject({ message: { content: 'found' }, cutOff: false });
  });

  it('sends only the parameters that the user set', async () => {
    const { client, requests } = await serve(() => 'ok');
    await client.complete(ask('a', { model }));
    await client.complete(
      ask('a', { model: spec({ api, params: { top_k: 3, stream: true, tool_choice: 'auto' } }) }),
    );
    const basics = api === 'chat' ? ['messages', 'model'] : ['include', 'input', 'model', 'store'];
    expect(requests.map(({ body }) => Object.keys(body).sort())).toEqual([basics, [...basics, 'top_k']]);
  });

  it('writes history that has no native form', async () => {
    const { client, requests } = await serve(() => 'ok');
    const toolCalls = [{ id: 'h1', name: 'search', arguments: '{}' }];
    await client.complete({ model, messages: [{ role: 'assistant', content: '', toolCalls }] });
    expect(requests[0]!.body.messages ?? requests[0]!.body.input).toMatchObject([
      api === 'chat'
        ? { tool_calls: [{ id: 'h1', function: { name: 'search' } }] }
        : { type: 'function_call', call_id: 'h1' },
    ]);
  });

  it('goes without a refused schema, and remembers', async () => {
    const formatOf = (body: any) => body.response_format?.json_schema ?? body.text?.format;
    const { client, requests } = await serve(({ body }) =>
      formatOf(body) ? refusal(400, 'Bad request') : '{}',
    );
    await client.complete(ask('a', { model, schema }));
    await client.complete(ask('b', { model, schema }));
    expect(requests.map(({ body }) => formatOf(body)?.strict)).toEqual([true, undefined, undefined]);
  });
});

it('keeps the schema when it was not the cause of a refusal, and is strict only when it can be', async () => {
  const { client, requests } = await serve(({ input }) => (input === 'bad' ? refusal(400, 'No') : '{}'));
  await errorOf(client.complete(ask('bad', { schema })));
  await client.complete(ask('good', { schema: { name: 'open', schema: { type: 'object' } } }));
  expect(requests.at(-1)!.body.response_format.json_schema).toMatchObject({ name: 'open', strict: false });
});

it('replays a chat message with its unknown fields', async () => {
  const calls = [
    { id: 'a', type: 'function', function: { name: 'search', arguments: '' }, extra_content: { sig: 1 } },
  ];
  const native = { role: 'assistant', content: null, reasoning_content: 'hm', tool_calls: calls };
  const { client, requests } = await serve(() => chatReply(native));
  const { message } = await client.complete(ask());
  await client.complete(ask('', { messages: [message] }));
  expect(message.toolCalls[0]!.arguments).toBe('{}');
  expect(requests[1]!.body.messages).toEqual([native]);
});

it('replays reasoning items, and stores nothing', async () => {
  const output = [
    { type: 'reasoning', id: 'rs', encrypted_content: 'opaque', summary: [] },
    { type: 'message', role: 'assistant', content: [{ type: 'refusal', refusal: 'No.' }] },
  ];
  const { client, requests } = await serve(() =>
    httpReply(200, { status: 'incomplete', output, error: null }),
  );
  const model = spec({ api: 'responses' });
  const reply = await client.complete(ask('a', { model }));
  await client.complete({ model, tools, messages: [reply.message] });
  expect(reply).toMatchObject({ cutOff: true, usage: null, message: { content: 'No.' } });
  expect(requests[1]!.body).toMatchObject({ store: false, input: output, tools: [{ strict: false }] });
});

it('goes without encrypted reasoning on a model that has none', async () => {
  const { client } = await serve(({ body }) =>
    body.include ? refusal(400, 'Encrypted content is not supported with this model.') : 'ok',
  );
  expect((await client.complete(ask('a', { model: spec({ api: 'responses' }) }))).message.content).toBe('ok');
});

it('mends empty and repeated call ids, in the replay too', async () => {
  const tool_calls = ['', 'x', 'x', undefined].map((id) => ({
    id,
    function: { name: 's', arguments: { a: 1 } },
  }));
  const { client } = await serve(() => chatReply({ role: 'assistant', tool_calls }));
  const { message } = await client.complete(ask());
  const ids = message.toolCalls.map(({ id }) => id);
  expect(new Set(ids.filter(Boolean)).size).toBe(4);
  expect(message.native).toMatchObject({ tool_calls: ids.map((id) => ({ id })) });
  expect(message.toolCalls[0]!.arguments).toBe('{"a":1}');
});

it.each([
  [{ content: null, refusal: 'No.' }, 'stop', 'No.', false],
  [{ content: [{ type: 'thinking', text: 'hm' }, { type: 'text', text: 'a' }, 'b'] }, 'stop', 'ab', false],
  [{ content: null }, 'length', '', true],
])('reads %j ending in %s', async (message, ending, content, cutOff) => {
  const { client } = await serve(() => chatReply(message, ending));
  expect(await client.complete(ask())).toMatchObject({ message: { content }, cutOff, usage: null });
});

it('sees a cut-off that the endpoint calls completed', async () => {
  const usage = { input_tokens: 5, output_tokens: 40 };
  const { client } = await serve(() => httpReply(200, { status: 'completed', output: [], usage }));
  const model = spec({ api: 'responses', params: { max_output_tokens: 40 } });
  expect((await client.complete(ask('a', { model }))).cutOff).toBe(true);
});
