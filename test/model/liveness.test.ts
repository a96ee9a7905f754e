import { createServer, type RequestListener } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { TrialError } from '../../src/core/errors.js';
import { httpReply } from '../support/model-server.js';
import { ask, clientFor, errorOf, hang, listen, many, refusal, reset, serve } from './setup.js';

const timeouts = { quiet: 100, probe: 500 };
const STOPPED = { kind: 'endpoint' };

it('stops when connections are refused, however long the queue', async () => {
  const { client, close } = await serve(() => 'ok');
  close();
  const errors = await many(2000, () => errorOf(client.complete(ask())));
  expect(new Set(errors).size).toBe(1);
  expect(errors[0]).toMatchObject({ ...STOPPED, message: expect.stringContaining('ECONNREFUSED') });
  expect(client.spending().requests).toBeLessThanOrEqual(20);
});

it.each([
  ['5xx', refusal(503, 'Down')],
  ['5xx and a wait', httpReply(503, '', { 'retry-after-ms': '30' })],
  ['resets', reset],
  ['silence', hang],
  ['a rate limit that never lifts', refusal(429, 'Slow down')],
])('stops when a working endpoint turns to %s', async (_name, fault) => {
  const { client, requests } = await serve(() => (requests.length === 1 ? 'ok' : fault), { timeouts });
  await client.complete(ask());
  const errors = await many(200, () => errorOf(client.complete(ask())));
  expect(errors.at(-1)).toMatchObject(STOPPED);
  expect(requests.length).toBeLessThan(100);
});

it('stops when a server accepts connections and answers nothing', async () => {
  const client = clientFor(await listen(createServer(() => {})), { timeouts });
  expect(await errorOf(client.complete(ask()))).toMatchObject({
    ...STOPPED,
    message: expect.stringContaining('STEPGATE_MODEL_TIMEOUT'),
  });
});

it('waits for a slow model whose server answers pings', async () => {
  let pings = 0;
  let finish = () => {};
  const slow: RequestListener = (request, response) => {
    if (request.method === 'POST')
      finish = () => response.end('{"choices":[{"message":{"content":"late"}}]}');
    else response.end('{}', () => ++pings >= 3 && finish());
  };
  const client = clientFor(await listen(createServer(slow)), { timeouts: { quiet: 30 } });
  expect((await client.complete(ask())).message.content).toBe('late');
});

it('does not blame the endpoint for one request that always fails', async () => {
  const { client } = await serve(({ input }) => (input === 'bad' ? refusal(500, 'Cannot parse') : 'ok'));
  await client.complete(ask());
  const error = await errorOf(client.complete(ask('bad')));
  expect(error).toBeInstanceOf(TrialError);
  expect(error.message).toMatch(/10 times.*Cannot parse/);
  expect(error.retryable).toBe(false);
  expect((await client.complete(ask())).message.content).toBe('ok');
});

it('sends fewer at once under a rate limit, and recovers', async () => {
  let running = 0;
  const seen: number[] = [];
  const { client, requests } = await serve(
    async () => {
      if (requests.length <= 8) return httpReply(429, {}, { 'retry-after-ms': '200' });
      seen.push(++running);
      await sleep(40);
      running--;
      return 'ok';
    },
    { concurrency: 8 },
  );
  await many(60, () => client.complete(ask()));
  expect(Math.max(...seen.slice(0, 6))).toBeLessThanOrEqual(4);
  expect(Math.max(...seen)).toBeGreaterThan(4);
  expect(Math.max(...seen)).toBeLessThanOrEqual(8);
});

it.each(['in flight', 'paused'])(
  'rejects requests that are %s or queued with the reason of an abort',
  async (state) => {
    const run = new AbortController();
    const reason = new Error('Interrupted');
    const { client, requests } = await serve(
      () => {
        setTimeout(() => run.abort(reason), 100);
        return state === 'paused' ? httpReply(429, {}, { 'retry-after': '200' }) : hang;
      },
      { signal: run.signal, concurrency: 1 },
    );
    expect(await many(3, () => errorOf(client.complete(ask())))).toEqual([reason, reason, reason]);
    expect(await errorOf(client.complete(ask()))).toBe(reason);
    expect(requests).toHaveLength(1);
  },
);

it('cancels one request by its own signal, and frees its place', async () => {
  const own = new AbortController();
  const { client } = await serve(({ input }) => (input === 'doomed' ? () => own.abort('Not needed') : 'ok'), {
    concurrency: 1,
  });
  const [error, reply] = await Promise.all([
    errorOf(client.complete(ask('doomed', { signal: own.signal }))),
    client.complete(ask()),
  ]);
  expect([error, reply.message.content]).toEqual(['Not needed', 'ok']);
});
