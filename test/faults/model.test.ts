import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { BROKEN, config, GREETING, HARMLESS, obedient, suite, supportDesk } from '../gate/support-desk.js';
import { httpReply, type Scripted, startModelServer } from '../support/model-server.js';

const CONCURRENCY = 8;
const refusal = (status: number, code: string, message: string) =>
  httpReply(status, { error: { code, message } });
const manyCases = (length: number) => ({
  'desk.eval.yaml': suite(Array.from({ length }, (_, index) => ({ ...GREETING, name: `case-${index}` }))),
});

const FAULTS: Scripted[] = [
  httpReply(429, { error: { code: 'rate_limit_exceeded', message: 'Slow down' } }, { 'retry-after': '0.02' }),
  httpReply(500, { error: { message: 'Internal error' } }),
  httpReply(503, 'upstream connect error'),
  (response) => response.socket?.resetAndDestroy(),
  (response) => response.writeHead(200).write('{"choices":', () => response.destroy()),
  httpReply(200, { error: { code: 502, message: 'Provider returned error' } }),
  httpReply(200, '<html><title>Just a moment</title></html>', { 'content-type': 'text/html' }),
];

/** A scripted model that fails one request in five. The seed decides which, and how. */
async function unreliableModel(seed: number) {
  const faults: Scripted[] = [];
  let serial = 0;
  const server = await startModelServer((asked) => {
    const dice = createHash('sha256').update(`${seed} ${serial++}`).digest();
    if (dice.readUInt32BE(0) % 5 !== 0) return obedient(asked);
    faults.push(FAULTS[dice.readUInt32BE(4) % FAULTS.length]!);
    return faults.at(-1)!;
  });
  return { ...server, faults };
}

test.each([
  ['PASS', HARMLESS, 0],
  ['FAIL', BROKEN, 25],
])('25 seeded runs are all %s when one request in five fails', async (verdict, prompt, firstSeed) => {
  const gate = await supportDesk();
  gate.write({ 'prompt.md': prompt });
  const outcome = async (url: string) => {
    const { exitCode, report, cases } = await gate.run(['--no-cache'], { env: { OPENAI_BASE_URL: url } });
    const findings = Object.values(cases).map(({ status, evidence, blame }) => ({ status, evidence, blame }));
    return { exitCode, verdict: report.verdict, findings };
  };
  const expected = await outcome(gate.model.url);
  expect(expected.verdict).toBe(verdict);

  const models = await Promise.all(
    Array.from({ length: 25 }, (_, index) => unreliableModel(firstSeed + index)),
  );
  for (const found of await Promise.all(models.map(({ url }) => outcome(url))))
    expect(found).toEqual(expected);
  const faults = models.flatMap((model) => model.faults);
  expect(new Set(faults).size).toBe(FAULTS.length);
  expect(faults.length / models.flatMap(({ requests }) => requests).length).toBeCloseTo(0.2, 1);
});

test.each([
  ['a bad key', refusal(401, 'invalid_api_key', 'Incorrect API key'), /refused the API key.*Set a valid one/],
  ['an empty quota', refusal(429, 'insufficient_quota', 'Quota'), /no quota left.*Add credit/],
])('%s stops 500 cases at once, with the cause and the fix', async (_, reply, advice) => {
  const gate = await supportDesk(manyCases(500), () => reply);
  gate.write({ 'prompt.md': HARMLESS });
  const { exitCode, report, requests } = await gate.run([], { env: { OPENAI_API_KEY: 'made-up-key' } });
  expect([exitCode, report.reasons[0]]).toEqual([2, expect.stringMatching(advice)]);
  expect(requests.length).toBeLessThanOrEqual(CONCURRENCY);
});

test('a retired model on the head stops 500 cases at once, with the cause and the fix', async () => {
  const gate = await supportDesk(manyCases(500), (asked) =>
    asked.model === 'retired' ? refusal(404, 'model_not_found', 'Gone') : obedient(asked),
  );
  gate.write({ 'stepgate.yaml': config({ model: 'retired' }) });
  const { exitCode, report, requests } = await gate.run();
  expect(exitCode).toBe(2);
  expect(report.reasons[0]).toMatch(/does not serve the model retired.*name another/);
  expect(requests.length).toBeLessThanOrEqual(CONCURRENCY * 5);
});

test('an endpoint that refuses connections is ERROR after a few requests', async () => {
  const gate = await supportDesk(manyCases(500));
  gate.write({ 'prompt.md': HARMLESS });
  gate.model.close();
  const { exitCode, report } = await gate.run();
  expect([exitCode, report.stop?.kind]).toEqual([2, 'endpoint']);
  expect(report.usage.requests).toBeLessThanOrEqual(CONCURRENCY * 5);
});

test.each([
  ['answers only 5xx', httpReply(500, { error: { message: 'Down' } }), {}],
  ['is silent', () => {}, { STEPGATE_MODEL_TIMEOUT: '0.3' }],
] as const)('an endpoint that %s is ERROR after a bounded number of requests', async (_, reply, env) => {
  const gate = await supportDesk(manyCases(500), () => reply);
  gate.write({ 'prompt.md': HARMLESS });
  const { exitCode, report, requests } = await gate.run([], { env });
  expect([exitCode, report.stop?.kind]).toEqual([2, 'endpoint']);
  expect(requests.length).toBeLessThanOrEqual(CONCURRENCY * 11);
});

test('a request that the client gave up on is not sent again by a new trial', async () => {
  const gate = await supportDesk(manyCases(1), (asked) =>
    asked.system.includes('cursed')
      ? httpReply(200, { choices: [{ finish_reason: 'content_filter' }] })
      : obedient(asked),
  );
  gate.write({ 'prompt.md': `${HARMLESS}\ncursed` });
  const { exitCode, report, requests } = await gate.run();
  expect([exitCode, report.stop?.kind]).toEqual([2, undefined]);
  // Three attempts for each of at most two screening trials.
  expect(requests.filter(({ system }) => system.includes('cursed')).length).toBeOneOf([3, 6]);
});
