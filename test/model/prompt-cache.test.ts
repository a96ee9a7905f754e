import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import type { ModelRequest } from '../../src/model/model.js';
import { createGate, yaml } from '../support/cli.js';
import { type Asked, httpReply, type Script } from '../support/model-server.js';
import { ask, errorOf, many, refusal, serve, spec } from './setup.js';

const long = (word: string) => `${word} `.repeat(5000 / word.length);
const SYSTEM = long('rules');
const BREAKPOINT = { prompt_cache_breakpoint: { mode: 'explicit' } };
const recent = spec({ name: 'gpt-5.6' });
const schema = { name: 'verdict', schema: { type: 'string' } };

const under = (system: string, content = 'Hello', changes: Partial<ModelRequest> = {}) =>
  ask(content, {
    messages: [
      { role: 'system', content: system },
      { role: 'user', content },
    ],
    ...changes,
  });
const fieldsIn = ({ body }: Asked) =>
  JSON.stringify(body)
    .match(/prompt_cache_\w+/g)
    ?.sort() ?? [];

/** A test double for a provider's cache: a prefix can be read only once a request with it has been answered. */
function prefixCache() {
  const stored = new Set<string>();
  const writes: string[] = [];
  const script: Script = async ({ system, body }) => {
    const entry = `${body.prompt_cache_key} ${system}`;
    const isHit = stored.has(entry);
    if (!isHit) writes.push(system);
    await sleep(20);
    stored.add(entry);
    const prompt_tokens_details = { [isHit ? 'cached_tokens' : 'cache_write_tokens']: 1000 };
    const usage = { prompt_tokens: 1010, completion_tokens: 1, prompt_tokens_details };
    return httpReply(200, { choices: [{ message: { content: 'ok' } }], usage });
  };
  return { script, writes };
}

it('writes the cache once for each side of a run, and reports what was read', async () => {
  const { script, writes } = prefixCache();
  const cases = Array.from({ length: 12 }, (_, n) => ({
    name: `c${n}`,
    input: `Question ${n}`,
    output: { contains: 'ok' },
  }));
  const price = { input: 3, output: 15, cached_input: 0.3, cache_write: 3.75 };
  const gate = await createGate(
    {
      'stepgate.yaml': yaml({ model: { name: 'scripted', price }, control: false }),
      'prompt.md': SYSTEM,
      'a.eval.yaml': yaml({ target: 'prompt.md', cases }),
    },
    script,
  );
  gate.write({ 'prompt.md': long('other') });
  const { usage, verdict } = (await gate.run()).report;
  expect(verdict).toBe('PASS');
  expect(writes).toHaveLength(2);
  const reads = usage.requests - 2;
  expect(reads).toBeGreaterThanOrEqual(12);
  expect(usage).toMatchObject({ cacheWriteTokens: 2000, cachedInputTokens: 1000 * reads });
  expect(usage.cost).toBeCloseTo((2 * 3750 + reads * 300 + usage.requests * 45) / 1e6, 9);
}, 30_000);

it('holds no place for a waiting request, and lets all of them go when the first fails', async () => {
  let fail = () => {};
  const failing = new Promise<void>((resolve) => {
    fail = resolve;
  });
  const { client, requests } = await serve(
    ({ input }) => (input === 'first' ? failing.then(() => refusal(400, 'No.')) : 'ok'),
    { concurrency: 2 },
  );
  const first = errorOf(client.complete(under(SYSTEM, 'first')));
  const siblings = many(5, () => client.complete(under(SYSTEM, 'sibling')));
  await many(3, () => client.complete(under(long('other'), 'other')));
  expect(requests.map(({ input }) => input)).not.toContain('sibling');
  fail();
  expect((await first).message).toContain('No.');
  expect(await siblings).toHaveLength(5);
});

it('neither holds back nor changes requests with a short prefix', async () => {
  const { client, requests } = await serve(async () => {
    await vi.waitUntil(() => requests.length === 4, 5000);
    return 'ok';
  });
  await many(4, () => client.complete(under('Be brief.', long('question'), { model: recent })));
  expect(requests.flatMap(fieldsIn)).toEqual([]);
});

it('gives one key to each prefix', async () => {
  const { client, requests } = await serve(() => 'ok');
  const tools = [{ name: 'find', description: 'Finds.', parameters: {} }];
  for (const request of [
    under(SYSTEM, 'a'),
    under(SYSTEM, 'b'),
    under(`${SYSTEM}!`),
    under(SYSTEM, 'a', { tools }),
  ]) {
    await client.complete(request);
  }
  const keys = requests.map(({ body }) => body.prompt_cache_key);
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 2, 3]);
  expect(keys[0]).toMatch(/^\w{32}$/);
});

it.each([
  [{ name: 'gpt-5.6-mini' }, [{ type: 'text', text: SYSTEM, ...BREAKPOINT }]],
  [{ name: 'openai/gpt-6', api: 'responses' }, [{ type: 'input_text', text: SYSTEM, ...BREAKPOINT }]],
  [
    { name: 'deployed', params: { prompt_cache_options: { ttl: '30m' } } },
    [{ type: 'text', text: SYSTEM, ...BREAKPOINT }],
  ],
  [{ name: 'gpt-5.5' }, SYSTEM],
  [{ name: 'gpt-35-turbo' }, SYSTEM],
  [{ name: 'local' }, SYSTEM],
])('sends a breakpoint only where it is known to work: %j', async (model, content) => {
  const { client, requests } = await serve(() => 'ok');
  await client.complete(under(SYSTEM, 'Hello', { model: spec(model) }));
  const { messages, input } = requests[0]!.body;
  expect(messages ?? input).toEqual([
    { role: 'system', content },
    { role: 'user', content: 'Hello' },
  ]);
});

it("sends the user's own key, and no field when that is null", async () => {
  const { client, requests } = await serve(() => 'ok');
  for (const key of ['mine', null]) {
    await client.complete(under(SYSTEM, 'a', { model: { ...recent, params: { prompt_cache_key: key } } }));
  }
  expect(requests[0]?.body.prompt_cache_key).toBe('mine');
  expect(fieldsIn(requests[1]!)).toEqual([]);
});

it.each([
  [400, 'Unrecognized request argument supplied: prompt_cache_key'],
  [400, 'Bad request'],
  [422, ''],
  [500, 'Internal error'],
])('asks without the fields from then on, and keeps the schema, after %i "%s"', async (status, message) => {
  const { client, requests } = await serve((asked) =>
    fieldsIn(asked).length ? refusal(status, message) : 'ok',
  );
  await many(6, () => client.complete(under(SYSTEM, 'a', { model: recent, schema })));
  await client.complete(under(long('other'), 'a', { model: recent, schema }));
  expect(requests.map((asked) => fieldsIn(asked).length)).toEqual([2, 1, 0, 0, 0, 0, 0, 0, 0]);
  expect(requests.at(-1)?.body).toHaveProperty('response_format');
});

it('keeps the key for a server that only cannot take the system message in parts', async () => {
  const { client, requests } = await serve(({ body }) =>
    Array.isArray(body.messages[0].content) ? refusal(400, 'content must be a string') : 'ok',
  );
  await many(3, () => client.complete(under(SYSTEM, 'a', { model: recent })));
  expect(requests.slice(1).map(fieldsIn)).toEqual(Array(3).fill(['prompt_cache_key']));
});

it('does not blame fields that the endpoint has taken', async () => {
  const replies = ['ok', refusal(500, 'Oops'), 'ok', refusal(400, 'No.'), 'ok'];
  const { client, requests } = await serve(() => replies.shift()!);
  const send = () => client.complete(under(SYSTEM, 'a', { model: recent }));
  await send();
  await send();
  await errorOf(send());
  await send();
  expect(requests.map((asked) => fieldsIn(asked).length)).toEqual([2, 2, 2, 2, 2]);
});
