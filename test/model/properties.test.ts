import fc from 'fast-check';
import { expect, it } from 'vitest';
import { StopError } from '../../src/core/errors.js';
import type { Json, JsonObject } from '../../src/core/json.js';
import { readCustomHeaders, resolveAddress, retryAfterOf } from '../../src/model/connection.js';
import { chat } from '../../src/model/providers/openai/chat.js';
import { apiErrorOf } from '../../src/model/providers/openai/errors.js';
import { OPENAI } from '../../src/model/providers/openai/openai.js';
import { responses } from '../../src/model/providers/openai/responses.js';
import { ask, proxyDetector } from './setup.js';

const RUNS = { seed: 11, numRuns: 300 };
const ADDRESS = resolveAddress(OPENAI, { baseUrl: 'http://127.0.0.1/v1' }, {});
const FIELDS =
  'choices message content tool_calls function name arguments id call_id output type text status error code usage toString';

/** JSON that is near enough to a reply to get past the first checks. */
const { value: nearReply } = fc.letrec<{ value: Json }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 5 },
    fc.constantFrom(null, 0, 404, true, '', 'a', '<html>', 'message', 'function_call'),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom(...FIELDS.split(' ')), tie('value'), { maxKeys: 6, noNullPrototype: true }),
  ),
}));

it.each([
  [
    'chat',
    chat,
    (content: Json, calls: Json) => ({ choices: [{ message: { content, tool_calls: calls } }] }),
  ],
  [
    'responses',
    responses,
    (content: Json, calls: Json) => ({
      status: content,
      output: [
        { type: 'message', content },
        ...[calls].flat().map((call) => ({ ...Object(call), type: 'function_call' })),
      ],
    }),
  ],
])('reads any %s body as text and distinct calls, or as no completion', (_api, format, wrap) => {
  const body = fc.oneof(
    nearReply.map(Object),
    fc.tuple(nearReply, nearReply).map((parts) => wrap(...parts)),
  );
  fc.assert(
    fc.property(body, (written) => {
      const message = format.read(structuredClone(written) as JsonObject, ask())?.message;
      if (!message) return;
      const { content, toolCalls } = message;
      for (const text of [content, ...toolCalls.flatMap(Object.values)]) expect(text).toBeTypeOf('string');
      expect(new Set(toolCalls.map(({ id }) => id).filter(Boolean)).size).toBe(toolCalls.length);
      const replayed = JSON.stringify(format.write(ask('', { messages: [message] }), ADDRESS.url));
      for (const { id } of toolCalls) expect(replayed).toContain(JSON.stringify(id));
    }),
    RUNS,
  );
});

it('makes an error that names the status of any reply', () => {
  fc.assert(
    fc.property(fc.integer({ min: 200, max: 599 }), nearReply, (status, body) => {
      expect(apiErrorOf({ status, body }, ask(), ADDRESS).message).toContain(`HTTP ${status}`);
    }),
    RUNS,
  );
});

it('reads a wait as seconds or a date, and never as less than nothing', () => {
  const now = Date.UTC(2026, 0, 1);
  const waitOf = (text: string) => retryAfterOf(new Headers({ 'retry-after': text }), now);
  fc.assert(
    fc.property(fc.nat(100_000), fc.string(), (seconds, noise) => {
      expect(waitOf(String(seconds))).toBe(seconds * 1000);
      expect(waitOf(new Date(now + seconds * 1000).toUTCString())).toBe(seconds * 1000);
      expect(waitOf(noise) ?? 0).toBeGreaterThanOrEqual(0);
    }),
    RUNS,
  );
});

it('reads custom headers as HTTP does, or refuses them', () => {
  const part = fc.string({ unit: fc.constantFrom(...'aB-._: \té客\r'), maxLength: 5 });
  fc.assert(
    fc.property(
      part.filter((name) => !name.includes(':')),
      part,
      (name, value) => {
        const read = () => readCustomHeaders({ HEADERS: `\n${name}:${value}\r\n` }, 'HEADERS');
        let expected: Headers;
        try {
          expected = new Headers([[name.trim(), value]]);
        } catch {
          return void expect(read).toThrow(StopError);
        }
        expect(read()).toEqual(Object.fromEntries(expected));
      },
    ),
    RUNS,
  );
});

it('never shows what a base URL holds besides its address', () => {
  const secret = fc.string({ unit: 'grapheme', minLength: 1 }).map((text) => `Zq${text}Zq`);
  fc.assert(
    fc.property(secret, secret, (password, key) => {
      const baseUrl = `http://me:${encodeURIComponent(password)}@127.0.0.1/v1/?key=${encodeURIComponent(key)}`;
      const { shown, redact } = resolveAddress(OPENAI, { baseUrl }, {});
      expect(shown).toBe('http://127.0.0.1/v1');
      expect(redact(`${baseUrl} ${password} ${key}`)).not.toContain('Zq');
    }),
    RUNS,
  );
});

it('exempts a domain in NO_PROXY, whatever stands beside it', async () => {
  const noise = fc.string({ unit: fc.constantFrom(...'x19.:/[], ') });
  const isProxied = await proxyDetector();
  await fc.assert(
    fc.asyncProperty(noise, fc.constantFrom('', '.', '*.'), async (other, lead) => {
      expect(await isProxied('https://api.model.test', `${other},${lead}model.test`)).toBe(false);
      expect(await isProxied('https://remodel.test', `${other},${lead}model.test`)).toBe(true);
      expect(await isProxied('https://192.0.2.7', `${other},192.0.2.0/24`)).toBe(false);
    }),
    RUNS,
  );
});
