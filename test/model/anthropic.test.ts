import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { RefusedError, SideError, StopError, TrialError } from '../../src/core/errors.js';
import type { JsonObject } from '../../src/core/json.js';
import type { ModelRequest } from '../../src/model/model.js';
import { REGISTRY } from '../../src/registry.js';
import type { Message } from '../../src/schema/trace.js';
import { httpReply, type Script, type Scripted, startModelServer } from '../support/model-server.js';
import { ask, clientFor, errorOf, KEY, listen, reset, spec } from './setup.js';

const claude = (params: JsonObject = {}) => spec({ api: 'anthropic', params });
const TOOLS = [{ name: 'search', description: 'Searches.', parameters: { type: 'object' } }];
const SCHEMA = { name: 'verdict', schema: { type: 'object', additionalProperties: false } };
const MARK = { type: 'ephemeral' };
const user = (content: string): Message => ({ role: 'user', content });
const LONG: Message[] = [{ role: 'system', content: 'Be brief. '.repeat(500) }, user('Hi')];

function completerAt(ANTHROPIC_BASE_URL: string, env = {}) {
  const client = clientFor(undefined, {
    providers: REGISTRY.providers,
    endpoint: {},
    env: { ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL, ...env },
  });
  return (changes: Partial<ModelRequest> = {}) => client.complete(ask('Hi', { model: claude(), ...changes }));
}

async function serve(script: Script, env = {}) {
  const { origin, requests } = await startModelServer(script);
  return { requests, complete: completerAt(origin, env) };
}

/** Answers with these in turn, and then with "ok". */
const inTurn =
  (...replies: Scripted[]): Script =>
  () =>
    replies.shift() ?? 'ok';
const bodyOf = (content: object[], stop_reason: string) => ({
  id: 'msg_1',
  content,
  stop_reason,
  usage: { input_tokens: 3, output_tokens: 2 },
});
const message = (content: object[], ending = 'end_turn') => httpReply(200, bodyOf(content, ending));
const failure = (status: number, said: string, headers = {}, fields = {}) =>
  httpReply(status, { type: 'error', error: { type: 'some_error', message: said, ...fields } }, headers);

describe('a request', () => {
  it("has the API's form, the key and a token cap", async () => {
    const { complete, requests } = await serve(() => 'ok');
    await complete({ messages: [{ role: 'system', content: 'Help.' }, user('Hi')], tools: TOOLS });
    expect(requests[0]!.headers).toMatchObject({ 'x-api-key': KEY, 'anthropic-version': '2023-06-01' });
    expect(Object.keys(requests[0]!.headers).join()).not.toMatch(/stainless|authorization/);
    expect(requests[0]!.body).toEqual({
      model: 'scripted',
      max_tokens: 16_000,
      system: [{ type: 'text', text: 'Help.' }],
      tools: [{ name: 'search', description: 'Searches.', input_schema: { type: 'object' } }],
      messages: [user('Hi')],
    });
  });

  it.each([
    ['', '/v1/messages'],
    ['/v1/', '/v1/messages'],
    ['/proxy?team=a', '/proxy/v1/messages?team=a'],
  ])('goes from the base path "%s" to %s', async (base, path) => {
    const echo = createServer((request, response) =>
      response.end(JSON.stringify(bodyOf([{ type: 'text', text: request.url }], 'end_turn'))),
    );
    expect((await completerAt((await listen(echo)) + base)()).message.content).toBe(path);
  });

  it('mends written history that the API would refuse', async () => {
    const { complete, requests } = await serve(() => 'ok');
    const calling = (...ids: string[]): Message[] => [
      {
        role: 'assistant',
        content: ' ',
        toolCalls: ids.map((id) => ({ id, name: 'search', arguments: '{' })),
      },
      ...ids.map((callId): Message => ({ role: 'tool', callId, content: '' })),
    ];
    const silent: Message = { role: 'assistant', content: '', toolCalls: [] };
    await complete({ messages: [user('Hi'), ...calling('a.1', 'a:1'), ...calling('a.1'), silent, user('')] });
    const sent = (...ids: string[]) => [
      { role: 'assistant', content: ids.map((id) => ({ type: 'tool_use', id, name: 'search', input: {} })) },
      { role: 'user', content: ids.map((id) => ({ type: 'tool_result', tool_use_id: id, content: '' })) },
    ];
    expect(requests[0]!.body.messages).toEqual([
      user('Hi'),
      ...sent('a_1', 'a_1_2'),
      ...sent('a_1_3'),
      user('(empty message)'),
    ]);
  });

  it('replays thinking and long numbers untouched, and keeps thinking out of the answer', async () => {
    const content =
      '[{"type":"thinking","thinking":"Hmm","signature":"c2ln"},{"type":"redacted_thinking","data":"eA"},' +
      '{"type":"text","text":"Looking."},{"type":"tool_use","id":"t1","name":"search","input":{"id":12345678901234567891}}]';
    const sent: string[] = [];
    const server = createServer(async (request, response) => {
      sent.push(await text(request));
      response.end(`{"content":${content},"stop_reason":"tool_use"}`);
    });
    const complete = completerAt(await listen(server));
    const { message: said } = await complete();
    expect(said).toMatchObject({
      content: 'Looking.',
      toolCalls: [{ arguments: '{"id":12345678901234567891}' }],
    });
    await complete({ messages: [user('Hi'), said, { role: 'tool', callId: 't1', content: 'Found' }] });
    expect(sent[1]).toContain(`{"role":"assistant","content":${content}}`);
  });

  it("leaves room for a thinking budget, and words a prompt file's settings anew", async () => {
    const { complete, requests } = await serve(() => 'ok');
    await complete({ model: claude({ thinking: { type: 'enabled', budget_tokens: 20_000 } }) });
    const response_format = { type: 'json_schema', json_schema: SCHEMA };
    await complete({
      model: claude({ max_completion_tokens: 9, response_format, tool_choice: { type: 'any' } }),
    });
    expect(requests[0]!.body.max_tokens).toBe(36_000);
    expect(requests[1]!.body).toEqual({
      model: 'scripted',
      messages: [user('Hi')],
      max_tokens: 9,
      output_config: { format: { type: 'json_schema', schema: SCHEMA.schema } },
    });
  });

  it('asks for a schema beside the effort, and goes without one that is refused', async () => {
    const { complete, requests } = await serve(inTurn(failure(400, 'output_config.format: not supported')));
    const request = { model: claude({ output_config: { effort: 'low' } }), schema: SCHEMA };
    await complete(request);
    await complete(request);
    expect(requests.map(({ body }) => body.output_config)).toEqual([
      { effort: 'low', format: { type: 'json_schema', schema: SCHEMA.schema } },
      { effort: 'low' },
      { effort: 'low' },
    ]);
  });
});

describe('the prompt cache', () => {
  const marksOf = ({ body }: { body: any }) => [body.system[0].cache_control, body.cache_control];
  const HOUR = { ...MARK, ttl: '1h' };

  it.each([
    ['the prefix and a tool loop', { tools: TOOLS }, [MARK, MARK]],
    ['only the prefix without tools', {}, [MARK, undefined]],
    ["with the user's lifetime", { model: claude({ cache_control: HOUR }) }, [HOUR, HOUR]],
    [
      'nothing when told so',
      { tools: TOOLS, model: claude({ cache_control: null }) },
      [undefined, undefined],
    ],
  ])('marks %s', async (_, changes, marks) => {
    const { complete, requests } = await serve(() => 'ok');
    await complete({ messages: LONG, ...changes });
    expect(requests.map(marksOf)).toEqual([marks]);
  });

  it('keeps the mark that a proxy takes, and drops the other for good', async () => {
    const { complete, requests } = await serve(({ body }) =>
      body.cache_control ? failure(400, 'Bad request') : 'ok',
    );
    await complete({ messages: LONG, tools: TOOLS });
    await complete({ messages: LONG, tools: TOOLS });
    expect(requests.map(marksOf)).toEqual([
      [MARK, MARK],
      [MARK, undefined],
      [MARK, undefined],
    ]);
  });

  it('counts as input', async () => {
    const usage = {
      input_tokens: 1,
      output_tokens: 2,
      cache_read_input_tokens: 30,
      cache_creation_input_tokens: 400,
    };
    const { complete } = await serve(() => httpReply(200, { content: [], stop_reason: 'end_turn', usage }));
    expect((await complete()).usage).toEqual({
      inputTokens: 431,
      outputTokens: 2,
      cachedInputTokens: 30,
      cacheWriteTokens: 400,
    });
  });
});

describe('a fault', () => {
  it.each(['max_tokens', 'model_context_window_exceeded'])('is not what %s is', async (ending) => {
    const { complete } = await serve(() => message([{ type: 'text', text: 'So' }], ending));
    expect(await complete()).toMatchObject({ cutOff: true, message: { content: 'So' } });
  });

  it.each([
    ['an overload', failure(529, 'Overloaded')],
    ['a rate limit', failure(429, 'Slow down', { 'retry-after': '0' })],
    ['a 400 that asks for it', failure(400, 'Try again', { 'x-should-retry': 'true' })],
    ['a broken schema', message([{ type: 'text', text: '{' }], 'schema_enforcement_failed')],
    ['a page', httpReply(200, '<html></html>')],
    ['a reset', reset],
  ])('is tried again after %s', async (_, fault) => {
    const { complete, requests } = await serve(inTurn(fault));
    expect((await complete()).message.content).toBe('ok');
    expect(requests).toHaveLength(2);
  });

  const capped = { details: { error_code: 'enforced_spend_limit_reached' } };
  it.each([
    [failure(401, `invalid x-api-key ${KEY}`), StopError, /\[hidden\].*`anthropic-api-key` input/],
    [failure(400, 'You have reached your specified workspace API usage limits.'), StopError, /no quota left/],
    [failure(429, 'Capped', { 'x-should-retry': 'true' }, capped), StopError, /no quota left/],
    [failure(429, 'Capped', { 'x-should-retry': 'false' }), StopError, /a wait will not lift/],
    [failure(500, 'Broken', { 'x-should-retry': 'false' }), RefusedError, /another try will not help/],
    [
      httpReply(404, 'Not here'),
      StopError,
      /no Messages API \(HTTP 404: Not here\)\. Check ANTHROPIC_BASE_URL/,
    ],
    [httpReply(307, '', { location: '/elsewhere' }), StopError, /redirects \(HTTP 307: an empty body\)/],
    [failure(404, 'model: scripted'), SideError, /does not serve the model scripted/],
    [failure(400, '`temperature` is deprecated for this model.'), SideError, /remove `temperature`/],
    [failure(400, 'max_tokens: 16000 > 8192, which is the maximum'), SideError, /lower `max_tokens`/],
    [failure(400, 'prompt is too long: 9 tokens > 8 maximum'), RefusedError, /too long for scripted/],
  ])('is final, with its cause: %#', async (fault, kind, said) => {
    const { complete, requests } = await serve(() => fault);
    const error = await errorOf(complete({ model: claude({ temperature: 0 }) }));
    expect(error).toBeInstanceOf(kind);
    expect(error.message).toMatch(said);
    expect(requests).toHaveLength(1);
  });

  it("is what a classifier's refusal is", async () => {
    const { complete } = await serve(() => message([], 'refusal'));
    const error = await errorOf(complete());
    expect(error).toBeInstanceOf(TrialError);
    expect(error.message).toContain('content filter');
  });
});

describe('a verbatim request', () => {
  const body = { model: 'own', messages: [{ role: 'user', content: 'Mine' }], temperature: 1 };

  it.each(['end_turn', 'pause_turn', 'refusal'])(
    'goes as it is, and comes back whole after %s',
    async (ending) => {
      const { complete, requests } = await serve(() => message([], ending), {
        ANTHROPIC_CUSTOM_HEADERS: 'anthropic-beta: ours',
      });
      const headers = {
        'Anthropic-Version': '2026-10-21',
        'anthropic-beta': 'its',
        'X-Api-Key': 'no',
        authorization: 'no',
      };
      const reply = await complete({ messages: LONG, tools: TOOLS, verbatim: { body, headers } });
      expect(reply.body).toEqual(bodyOf([], ending));
      expect(requests[0]!.body).toEqual(body);
      expect(requests[0]!.headers).toMatchObject({
        'anthropic-version': '2026-10-21',
        'anthropic-beta': 'ours,its',
        'x-api-key': KEY,
      });
      expect(requests[0]!.headers.authorization).toBeUndefined();
    },
  );

  it('is refused once, with no word of params', async () => {
    const { complete, requests } = await serve(() => failure(400, '`temperature` is deprecated'));
    const changes = { model: claude({ temperature: 1 }), messages: LONG, schema: SCHEMA };
    const error = await errorOf(complete({ ...changes, verbatim: { body, headers: {} } }));
    expect(error.message).toBe('The endpoint refused the request (HTTP 400: `temperature` is deprecated).');
    expect(requests).toHaveLength(1);
  });
});
