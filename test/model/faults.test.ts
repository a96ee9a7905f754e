import { expect, it } from 'vitest';
import { SideError, StopError, TrialError } from '../../src/core/errors.js';
import { httpReply, type Scripted } from '../support/model-server.js';
import { ask, chatReply, errorOf, hang, KEY, many, refusal, reset, serve, spec } from './setup.js';

const PASSING: [string, Scripted][] = [
  ['a 500', refusal(500, 'Oops')],
  ['a 429', refusal(429, 'You exceeded your current quota', { status: 'RESOURCE_EXHAUSTED' })],
  ['a reset', reset],
  ['a switch of protocols', httpReply(101, '', { connection: 'upgrade', upgrade: 'websocket' })],
  ['a 200 with an error', refusal(200, 'Upstream failed', { code: 502 })],
  ['a 200 with HTML', httpReply(200, '<html></html>', { 'content-type': 'text/html' })],
  ['a 200 with nothing', httpReply(200, '')],
  ['a 204', httpReply(204, '')],
  ['a 200 with no choices', httpReply(200, { choices: [] })],
  ['a generation that ended in error', chatReply({ content: 'par' }, 'error')],
  [
    'half a body',
    (response) => void response.writeHead(200, { 'content-length': 99 }).write('{', () => response.destroy()),
  ],
];

it.each(PASSING)('retries %s', async (_name, fault) => {
  const { client, requests } = await serve(() => (requests.length < 3 ? fault : 'ok'));
  expect((await client.complete(ask())).message.content).toBe('ok');
  expect(client.spending().requests).toBe(3);
});

it('leaves a trial that ran out of its own time to the trial runner', async () => {
  const { client } = await serve(() => hang, { budget: { requests: 1, tokens: 1e6 } });
  const error = await errorOf(client.complete(ask('a', { timeoutSeconds: 0.05 })));
  expect(error).toMatchObject({ retryable: true, message: expect.stringContaining('timeout_seconds') });
});

it('reads a reply that starts with a byte order mark', async () => {
  const { client } = await serve(() => httpReply(200, '\uFEFF{"choices":[{"message":{"content":"ok"}}]}'));
  expect((await client.complete(ask())).message.content).toBe('ok');
});

it('retries a time-out', async () => {
  const { client, requests } = await serve(() => (requests.length < 2 ? hang : 'ok'), {
    env: { STEPGATE_MODEL_TIMEOUT: '0.5' },
  });
  expect((await client.complete(ask())).message.content).toBe('ok');
});

it('serves every request when one attempt in five fails', async () => {
  let seed = 7;
  const below = (bound: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  const { client, requests } = await serve(({ input }) =>
    below(5) ? input : PASSING[below(PASSING.length)]![1],
  );
  const replies = await many(300, (index) => client.complete(ask(`${index}`)));
  expect(replies.map(({ message }) => Number(message.content))).toEqual([...replies.keys()]);
  expect(requests.length).toBeGreaterThan(340);
});

it.each([
  [refusal(401, `Incorrect API key provided: ${KEY}`), /refused the API key.*OPENAI_API_KEY/],
  [httpReply(400, [{ error: { code: 400, message: 'API key not valid.' } }]), /refused the API key/],
  [refusal(429, 'No more', { type: 'insufficient_quota' }), /no quota left.*Add credit/],
  [refusal(429, 'No more', { code: 'project_spend_limit_exceeded' }), /no quota left/],
  [refusal(200, 'No more', { code: 402 }), /no quota left/],
  [refusal(403, 'Country not supported'), /denied access/],
  [httpReply(404, '404 page not found'), /ends in \/v1/],
  [httpReply(308, '', { location: '/elsewhere' }), /redirects/],
  [httpReply(429, {}, { 'retry-after': '3600' }), /wait of 3,600 seconds/],
  [httpReply(429, {}, { 'retry-after': 'Fri, 01 Jan 2100 00:00:00 GMT' }), /Run again later/],
])('stops every queued and later request (%#)', async (fault, advice) => {
  const { client, requests } = await serve(() => fault, { concurrency: 1 });
  const errors = [
    ...(await many(50, () => errorOf(client.complete(ask())))),
    await errorOf(client.complete(ask())),
  ];
  expect(new Set(errors).size).toBe(1);
  expect(errors[0]).toBeInstanceOf(StopError);
  expect(errors[0]).toMatchObject({ kind: 'endpoint', message: expect.stringMatching(advice) });
  expect(errors[0].message).not.toContain(KEY);
  expect(requests).toHaveLength(1);
});

it.each([
  refusal(404, 'Gone', { code: 'model_not_found' }),
  refusal(404, 'model "gpt-4.1" not found, try pulling it first'),
  refusal(400, 'vendor/old is not a valid model ID'),
  refusal(403, 'Project does not have access to model old'),
])('remembers an unknown model, and serves the others (%#)', async (fault) => {
  const { client, requests } = await serve(({ model }) => (model === 'old' ? fault : 'ok'), {
    concurrency: 1,
  });
  const errors = await many(3, () => errorOf(client.complete(ask('a', { model: spec({ name: 'old' }) }))));
  expect(errors.every((error) => error instanceof SideError)).toBe(true);
  await client.complete(ask());
  expect(requests.map(({ model }) => model)).toEqual(['old', 'scripted']);
});

it.each([
  ['Function tools with reasoning_effort are not supported.', {}, '`reasoning_effort: none`'],
  ['This model is only supported in v1/responses.', {}, '`api: responses`'],
  ["Unsupported value: 'temperature' does not support 0.", { temperature: 0 }, 'remove `temperature`'],
  [
    "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'.",
    { max_tokens: 9 },
    'Rename `max_tokens`',
  ],
  ['"auto" tool choice requires --enable-auto-tool-choice', {}, 'Start vLLM'],
])('names the setting to change for: %s', async (message, params, advice) => {
  const { client } = await serve(() => refusal(400, message));
  const error = await errorOf(client.complete(ask('a', { model: spec({ params }) })));
  expect(error).toBeInstanceOf(SideError);
  expect(error.message).toContain(advice);
});

it.each([
  [refusal(400, `Odd message for ${KEY}`), 'Odd message for [hidden]', 1],
  [refusal(400, 'Too much', { code: 'context_length_exceeded' }), 'too long', 1],
  [refusal(400, 'Blocked', { code: 'content_filter' }), 'content filter', 1],
  [refusal(403, 'Your input was flagged'), 'content filter', 1],
  [chatReply({ content: '' }, 'content_filter'), 'content filter', 3],
])('loses one request only (%#)', async (fault, cause, attempts) => {
  const { client, requests } = await serve(({ input }) => (input === 'bad' ? fault : 'ok'));
  const error = await errorOf(client.complete(ask('bad')));
  expect(error).toBeInstanceOf(TrialError);
  expect(error).toMatchObject({ retryable: false, message: expect.stringContaining(cause) });
  await client.complete(ask());
  expect(requests).toHaveLength(attempts + 1);
});
