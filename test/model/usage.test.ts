import { expect, it } from 'vitest';
import { costOf } from '../../src/model/cost.js';
import { httpReply } from '../support/model-server.js';
import { ask, serve, spec } from './setup.js';

const CHAT = { prompt_tokens: 100, completion_tokens: 10 };
const PLAIN = { inputTokens: 100, outputTokens: 10 };
const DETAILS = { cached_tokens: 60, cache_write_tokens: 30 };
const CACHED = { ...PLAIN, cachedInputTokens: 60, cacheWriteTokens: 30 };

it.each([
  ['Chat', { ...CHAT, prompt_tokens_details: DETAILS }, CACHED],
  ['Responses', { input_tokens: 100, output_tokens: 10, input_tokens_details: DETAILS }, CACHED],
  [
    'DeepSeek',
    { ...CHAT, prompt_cache_hit_tokens: 60, prompt_cache_miss_tokens: 40 },
    { ...PLAIN, cachedInputTokens: 60 },
  ],
  [
    'a gateway to Anthropic',
    { ...CHAT, cache_read_input_tokens: 60, cache_creation_input_tokens: 30 },
    CACHED,
  ],
  ['thinking beside the completion', { ...CHAT, total_tokens: 150 }, { ...PLAIN, outputTokens: 50 }],
  [
    'thinking inside it',
    { ...CHAT, total_tokens: 110, completion_tokens_details: { reasoning_tokens: 8 } },
    PLAIN,
  ],
  ['a total that is too small', { ...CHAT, total_tokens: 0 }, PLAIN],
  [
    'no use of the cache',
    { ...CHAT, prompt_tokens_details: { cached_tokens: 0, cache_write_tokens: null } },
    PLAIN,
  ],
  [
    'details that are no counts',
    { ...CHAT, prompt_tokens_details: { cached_tokens: -1, cache_write_tokens: 'x' } },
    PLAIN,
  ],
  [
    'more cached than sent',
    { ...CHAT, prompt_tokens_details: { ...DETAILS, cached_tokens: 500 } },
    { ...PLAIN, cachedInputTokens: 100 },
  ],
])('reads the usage of %s', async (name, usage, expected) => {
  const output = [{ type: 'message', content: 'ok' }];
  const { client } = await serve(() =>
    httpReply(200, { choices: [{ message: { content: 'ok' } }], output, usage }),
  );
  const model = spec({ api: name === 'Responses' ? 'responses' : 'chat' });
  expect((await client.complete(ask('Hi', { model }))).usage).toStrictEqual(expected);
  expect(client.spending()).toStrictEqual({ requests: 1, ...expected });
});

it('prices each kind of token, and cache tokens as input unless they have a price', () => {
  const price = { input: 3, output: 15 };
  expect(costOf(CACHED, price) * 1e6).toBeCloseTo(300 + 150);
  expect(costOf(CACHED, { ...price, cached_input: 0.3, cache_write: 3.75 }) * 1e6).toBeCloseTo(
    30 + 18 + 112.5 + 150,
  );
  expect(costOf(CACHED, { ...price, cached_input: 0 }) * 1e6).toBeCloseTo(120 + 150);
});
