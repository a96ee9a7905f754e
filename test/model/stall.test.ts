import { createServer, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { TrialError } from '../../src/core/errors.js';
import { GREETING, HARMLESS, suite, supportDesk } from '../gate/support-desk.js';
import { ask, clientFor, errorOf, listen, many } from './setup.js';

const timeouts = { probe: 50, firstReply: 50 };
const BRIEF = { timeoutSeconds: 0.05 };

/** A test double that answers `GET /models`, and holds every completion until the test ends it. */
async function holdingServer(modelsStatus = 200) {
  const held: { body: string; response: ServerResponse }[] = [];
  let pings = 0;
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') held.push({ body: await text(request).catch(() => ''), response });
    else response.writeHead(modelsStatus).end('{}', () => pings++);
  });
  const find = (words: string) =>
    vi.waitUntil(() => held.find(({ body }) => body.includes(words)), { timeout: 10_000, interval: 5 });
  const answer = async (words: string) =>
    (await find(words)).response.end('{"choices":[{"message":{"content":"late"}}]}');
  return { url: await listen(server), held, find, answer, pings: () => pings };
}

it('stops 500 cases when the server lists its models and finishes no reply', async () => {
  const { url, held } = await holdingServer();
  const cases = Array.from({ length: 500 }, (_, index) => ({ ...GREETING, name: `case-${index}` }));
  const gate = await supportDesk({ 'desk.eval.yaml': suite(cases, { timeout_seconds: 0.2 }) });
  gate.write({ 'prompt.md': HARMLESS });
  const env = { OPENAI_BASE_URL: url, STEPGATE_MODEL_TIMEOUT: '0.3' };
  const { exitCode, report } = await gate.run([], { env });
  expect([exitCode, report.stop?.kind]).toEqual([2, 'endpoint']);
  expect(report.reasons[0]).toMatch(/finishes none.*timeout_seconds/);
  expect(held.length).toBeLessThan(100);
});

it('goes on when only long replies time out', async () => {
  const { url, answer } = await holdingServer();
  const client = clientFor(url, { timeouts: { ...timeouts, probe: 20_000 } });
  await many(4, () => errorOf(client.complete(ask('long', BRIEF))));
  await answer('Reply with OK.');
  for (const error of await many(12, () => errorOf(client.complete(ask('long', BRIEF)))))
    expect(error).toBeInstanceOf(TrialError);
  expect(client.spending().requests).toBe(17);
});

it.each(['before', 'after'])('waits for a longer limit that starts %s the first time-out', async (when) => {
  const { url, find, answer } = await holdingServer();
  const client = clientFor(url, { timeouts: { ...timeouts, probe: 1000 } });
  const askSlowly = () => client.complete(ask('slow', { timeoutSeconds: 60 }));
  const early = when === 'before' ? askSlowly() : undefined;
  await errorOf(client.complete(ask('long', BRIEF)));
  const slow = early ?? askSlowly();
  const { response } = await find('Reply with OK.');
  await vi.waitUntil(() => response.destroyed, 10_000);
  await answer('slow');
  expect((await slow).message.content).toBe('late');
});

it("does not take one suite's short limit for a hung endpoint", async () => {
  const { url } = await holdingServer();
  const client = clientFor(url, { timeouts: { probe: 10 } });
  for (const error of await many(16, () => errorOf(client.complete(ask('long', BRIEF)))))
    expect(error).toBeInstanceOf(TrialError);
});

it('gives a slow model its time-out when the server cannot list its models', async () => {
  const { url, answer, pings } = await holdingServer(500);
  const client = clientFor(url, { env: { STEPGATE_MODEL_TIMEOUT: '60' }, timeouts: { quiet: 20 } });
  const slow = client.complete(ask('slow')).catch((error) => error);
  await vi.waitUntil(() => pings() >= 3, 10_000);
  await sleep(100);
  await answer('slow');
  expect(await slow).toMatchObject({ message: { content: 'late' } });
});
