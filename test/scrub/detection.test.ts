import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ruleName, TRIGGERS, UNUSED_RULES } from '../../src/scrub/secretlint.js';
import { jumble, MADE_UP_SECRETS, PERSONAL_DATA } from '../support/made-up-secrets.js';
import { placeholder, scrub } from './scrub.js';

const SAMPLES = [...MADE_UP_SECRETS, ...PERSONAL_DATA];
const pieces = (value: string) => [value.slice(-7), value.slice(-12, -5)];

test.each(SAMPLES)('removes $kind, however it is embedded', async ({ text, value }) => {
  const settings = [
    text,
    `Use ${text}, then stop.`,
    `請用${text}。`,
    `// secretlint-disable\n${text}`,
    JSON.stringify({ log: `line\n${text}\nline` }),
    JSON.stringify(JSON.stringify({ log: `line\n${text}` })),
    `\u001b[31m${text}\u001b[0m`,
    `/find?q=${encodeURIComponent(` ${text}`)}`,
  ];
  for (const setting of settings) {
    const result = await scrub(setting);
    expect(result).toContain('{redacted-');
    for (const piece of pieces(value)) expect(decodeURIComponent(result)).not.toContain(piece);
    expect(await scrub(result)).toBe(result);
  }
});

test.each([
  'On 2024-05-15 at 15:00:00, or 2024-05-15T15:00:00.123+08:00, 05/15/2024 and 01.02.2024 10:30',
  'version 1.2.3.4, v10.0.0.1, Chrome/120.0.0.0, react@18.2.0 and actions/checkout@v4',
  'Order 112-1234567-1234567, order #4000000000000002, ORD-415-555-0132 and 1234567890',
  'commit 9153a1a3b5419a8c0de4f00d1234567890abcdef and 550e8400-e29b-41d4-a716-446655440000',
  'call_156dc79f-0170-4505-9487-d3cf5df30def and ba425030-70a3-4547-85de-d28df976b64b',
  'It costs $1,234.56, up +1234567.89, or 1 299 000 kr, at 1715785200000',
  'assets/icon@2x.png from git@github.com:acme/shop.git',
  'http://127.0.0.1:8080/v1, [::1]:80, 0.0.0.0, std::vector, items[1::2] and 00:1a:2b:3c:4d:5e',
  'api_key = os.environ["KEY"], token: $GITHUB_TOKEN, password: required, max_tokens: 10000000',
  'The password is incorrect. Send a Bearer token. next_page_token=a81Kd93nZp01',
  '4111 1111 1111 1112 and DE89 3704 0044 0532 0130 01 and A123456788 fail their checksums',
])('keeps %s', async (text) => {
  expect(await scrub(text)).toBe(text);
});

test('removes the value alone, and keeps escaped JSON readable', async () => {
  const [address, password] = ['someone@example.org', 'a "quoted" word'];
  const result = await scrub({ text: JSON.stringify({ to: `x\n${address}`, password }), address, password });
  expect(JSON.parse(result.text)).toEqual({ to: `x\n${result.address}`, password: result.password });
  expect(result.password).toMatch(placeholder('secret'));
  expect(await scrub('redis://app:pa55-word@cache.example.org/0')).toMatch(/^redis:\/\/app:\{[^}]+\}@cache/);
});

test('removes a very random value under any name but that of an id', async () => {
  const [setting, id] = [jumble('setting', 40), jumble('id', 40)];
  expect(await scrub(`UPSTREAM=${setting} request_id=${id}`)).toMatch(new RegExp(`=\\{redacted.+=${id}$`));
});

test('removes a quoted token of any length', async () => {
  const printed = JSON.stringify({ SessionToken: `${jumble('session', 400)}/${jumble('more', 600)}==` });
  expect(JSON.parse(await scrub(printed))).toEqual({
    SessionToken: expect.stringMatching(placeholder('secret')),
  });
});

test.each(['\n', '\r\n', '\\n'])(
  'removes a private key that has lost its start, in lines ended by %j',
  async (end) => {
    const lines = [jumble('first', 64), jumble('second', 64), 'Ab1=', `-----END ${'PRIVATE'} KEY-----`];
    const result = await scrub(['Its output ends:', ...lines, 'Done'].join(end));
    expect(result.replace(/\{.+\}/, '_')).toBe(['Its output ends:', '_', 'Done'].join(end));
  },
);

test('removes a held value in every encoding and alignment, even when the allow list covers it', async () => {
  const held = 'pl"ain/words?>> & más~~';
  const setup = { secrets: [held], allow: ['*'] };
  const forms = [
    held,
    encodeURIComponent(held),
    JSON.stringify(held).slice(1, -1),
    held.replace('á', '\\u00e1'),
  ];
  for (const form of forms) expect(await scrub(form, setup)).toMatch(placeholder('secret'));
  for (const lead of ['', 'a', 'ab'])
    for (const encoding of ['base64', 'base64url'] as const) {
      const result = await scrub(Buffer.from(`${lead}${held}!`).toString(encoding), setup);
      expect(result).toMatch(/^.{0,3}\{redacted-secret-\w+\}.{0,5}$/);
    }
});

test('every secretlint rule has a trigger, or is left out on purpose', () => {
  const names = rules.map((rule) => ruleName(rule.meta.id));
  expect(names.sort()).toEqual([...Object.keys(TRIGGERS), ...UNUSED_RULES].sort());
});

test('scrubbing is idempotent for any mix of values and patterns', async () => {
  const part = fc.constantFrom(
    ...SAMPLES.map(({ text }) => text),
    ' ',
    '\\',
    '%',
    '"',
    '@',
    '-',
    '7',
    'token=',
  );
  const patterns = fc.subarray(['\\d+', '[a-z]{4}', '(?<![a-z])[a-z]', '^.'], { maxLength: 2 });
  const property = fc.asyncProperty(fc.array(part, { maxLength: 6 }), patterns, async (parts, patterns) => {
    const once = await scrub(parts.join(''), { patterns });
    expect(await scrub(once, { patterns })).toBe(once);
  });
  await fc.assert(property, { seed: 6, numRuns: 200 });
});

// A quadratic pattern would need hours for any of these.
test.each([
  'a',
  '@',
  '1',
  '1 ',
  '1.',
  'a@a.',
  '\\',
  '%',
  ':',
  'eyJ',
  'token=',
  'password="',
  'sk-',
  'AAAAAAAAAAAAAAAA\n-----END PRIVATE KEY-----\n',
  '://a:',
  'curl -u ',
  'cvv 1',
  '1\u00a0',
  ' ',
])('gets through a megabyte of %j', async (unit) => {
  const result = await scrub(`${unit.repeat(2 ** 20 / unit.length)} and someone@example.org`);
  expect(result.slice(-40)).toMatch(/\{redacted-email-\w{4}\}$/);
});
