import { expect, it } from 'vitest';
import { httpReply } from '../support/model-server.js';
import { ask, chatReply, clientFor, errorOf, serve, spec } from './setup.js';

const metered = httpReply(200, {
  choices: [{ message: { content: 'ok' } }],
  usage: { prompt_tokens: 100, completion_tokens: 10 },
});
const priced = spec({ price: { input: 2, output: 10 } });

it('sends no more requests than the budget, and keeps those in flight', async () => {
  const { client, requests } = await serve(() => 'ok', { budget: { requests: 3, tokens: 1e6 } });
  const results = await Promise.allSettled(Array.from({ length: 9 }, () => client.complete(ask())));
  expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(3);
  expect(results.at(-1)).toMatchObject({
    reason: { kind: 'budget', message: expect.stringContaining('budget.requests') },
  });
  expect(requests).toHaveLength(3);
});

it('sums tokens and cost, and stops at the token budget', async () => {
  const { client } = await serve(() => metered, { budget: { requests: 9, tokens: 200 } });
  await client.complete(ask());
  expect(client.spending()).toStrictEqual({ requests: 1, inputTokens: 100, outputTokens: 10 });
  await client.complete(ask('a', { model: priced }));
  expect(client.spending().cost).toBeCloseTo(0.0003, 9);
  expect((await errorOf(client.complete(ask()))).message).toContain('budget.tokens');
});

it('counts the tokens of replies that a filter withheld', async () => {
  const usage = { prompt_tokens: 100, completion_tokens: 10 };
  const { client } = await serve(() =>
    httpReply(200, { choices: [{ finish_reason: 'content_filter' }], usage }),
  );
  await errorOf(client.complete(ask()));
  expect(client.spending()).toStrictEqual({ requests: 3, inputTokens: 300, outputTokens: 30 });
});

it('estimates missing usage for the budget alone', async () => {
  const { client } = await serve(() => chatReply({ content: 'word '.repeat(100) }), {
    budget: { requests: 9, tokens: 100 },
  });
  await client.complete(ask());
  expect((await errorOf(client.complete(ask()))).message).toContain('by estimate');
  expect(client.spending().outputTokens).toBe(0);
});

it("charges a user's own agent, with no key", () => {
  const client = clientFor(undefined, { endpoint: {}, budget: { requests: 9, tokens: 100 } });
  client.charge({ usage: { inputTokens: 90, outputTokens: 10 } }, priced);
  expect(() => client.charge({ usage: { inputTokens: 1, outputTokens: 0 } })).toThrow('100 tokens');
  expect(client.spending().inputTokens).toBe(91);
});

it('stops once the cost is spent', async () => {
  const { client, requests } = await serve(() => metered, {
    budget: { requests: 9, tokens: 1e6, cost: 0.0005 },
  });
  const send = () => client.complete(ask('a', { model: priced }));
  await send();
  await send();
  expect(await errorOf(send())).toMatchObject({
    kind: 'budget',
    message: expect.stringMatching(
      /^The budget of \$0\.00050 is spent\. Split the change, or raise `budget\.cost`/,
    ),
  });
  expect(requests).toHaveLength(2);
});

it('holds the cost by estimate when the endpoint reports no usage', async () => {
  const { client } = await serve(() => chatReply({ content: 'word '.repeat(100) }), {
    budget: { requests: 9, tokens: 1e6, cost: 0.001 },
  });
  await client.complete(ask('a', { model: priced }));
  expect((await errorOf(client.complete(ask('a', { model: priced })))).message).toMatch(
    /by estimate.*budget\.cost/,
  );
  expect(client.spending().cost).toBeUndefined();
});

it('sends nothing to a model with no price when the cost is limited', async () => {
  const { client, requests } = await serve(() => metered, { budget: { requests: 9, tokens: 1e6, cost: 5 } });
  expect((await errorOf(client.complete(ask()))).message).toContain('without a price for scripted');
  expect(requests).toEqual([]);
});
