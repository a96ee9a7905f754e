import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { StepgateError } from '../../src/core/errors.js';
import { jumble } from '../support/made-up-secrets.js';
import { scratchFolder } from '../support/repository.js';
import { placeholder, scrub, scrubberWith } from './scrub.js';

const like = (kind: string) => expect.stringMatching(placeholder(kind));

test('equal values share a placeholder across runs, and different values do not', async () => {
  const [first, second] = await scrub(['a@example.org', 'b@example.org']);
  expect(await scrub('To a@example.org.')).toBe(`To ${first}.`);
  expect(first).not.toBe(second);
});

test('very many phone numbers fit one placeholder', async () => {
  expect(await scrub('415-555-0132')).toMatch(/^\{redacted-phone-[\da-f]{4}\}$/);
});

test('scrubs keys, numbers and entries, and loses none', async () => {
  const input = JSON.parse('{"__proto__": {"a@example.org": 1}, "n": 4111111111111111, "phone": 2025550143}');
  const result = await scrub({ input, changes: [{ key: 'user.password', base: 'swordfish', head: 123456 }] });
  expect(Object.entries(result.input)).toEqual([
    ['__proto__', { [await scrub('a@example.org')]: 1 }],
    ['n', like('card')],
    ['phone', like('phone')],
  ]);
  expect(result.changes).toEqual([{ key: 'user.password', base: like('secret'), head: like('secret') }]);
  expect(input.n).toBe(4111111111111111);
});

test('a value goes by the name that stands beside it', async () => {
  const [setting, key] = [jumble('setting', 40), jumble('key', 12)];
  const result = [
    { name: 'password', value: 'swordfish' },
    { Value: key, Key: 'X-Api-Key' },
    { name: 'phone', value: 2025550143 },
    { name: 'key', value: setting },
    { name: 'Stripe', key: 'Admin password', value: 'marlin' },
    { name: 'region', value: 'eu-west-1' },
    { name: 'DB_PASSWORD', value: '$FROM_VAULT' },
  ];
  expect(await scrub({ result, output: 'It is swordfish.' })).toEqual({
    result: [
      { name: 'password', value: like('secret') },
      { Value: like('secret'), Key: 'X-Api-Key' },
      { name: 'phone', value: like('phone') },
      { name: 'key', value: like('secret') },
      { name: 'Stripe', key: 'Admin password', value: like('secret') },
      ...result.slice(-2),
    ],
    output: `It is ${(await scrub({ password: 'swordfish' })).password}.`,
  });
});

test.each([
  '[{"name":"password","value":"_"}]',
  '{\n  "Name": "X-Api-Key",\n  "Value": "_"\n}',
  "{'key': 'token', 'value': '_'}",
  '{"Name" : "/prod/db/password", "Value" : "_"}',
  'name = "DB_PASS"\nvalue = "_"',
  '{"field":"Admin password","value":"_"}',
  '- name: DB_PASSWORD\r\n  value: _\r\n- name: REGION\r\n  value: eu-west-1',
])('a name and its value are a pair in text too: %j', async (text) => {
  const result = await scrub(text.replace(/\b_\b/, 'sw0rd-Fish7'));
  expect(result.replace(/\{redacted-secret-\w+\}/, '_')).toBe(text);
});

test.each([
  '{"name":"db-secret","value":"Server=db.internal; Database=orders; User Id=app; Password=_; Encrypt=true"}',
  '{"name":"Cookie","value":"theme=dark; locale=en-GB; consent=analytics; other=something; password=_"}',
  '{"DB_CREDENTIALS":"host=db.internal port=5432 dbname=orders user=application password=_"}',
])('a long value that is no secret is searched for one: %j', async (text) => {
  const result = await scrub(text.replace(/\b_\b/, 'sw0rd-Fish7'));
  expect(result.replace(/\{redacted-secret-\w+\}/, '_')).toBe(text);
});

test.each(['db-pass', 'smtp.pass', '/prod/db/pass', 'DB_PASS'])(
  'a pair named %s holds a password',
  async (name) => {
    const pair = { name, value: 'sw0rd-Fish7' };
    for (const result of [pair, JSON.stringify(pair), `- name: ${name}\n  value: ${pair.value}`])
      expect(JSON.stringify(await scrub({ result }))).not.toContain(pair.value);
  },
);

test.each([
  '{"status":"pass","value":"120 ms"}',
  'result: pass\nvalue: 0.9731',
  '{"name":"Boarding pass","value":"Seat 14C, gate 22"}',
  '{"name":"Pass","value":"1204"}',
  { name: 'Day pass', value: 2500 },
  { name: 'Pass', value: 1204 },
])('an ordinary pair stays: %j', async (result) => {
  expect(await scrub({ result })).toEqual({ result });
});

test("a span's output is a tool's, like a step's result", async () => {
  const returned = { phone: 2025550143, password: 73915824 };
  const { spans } = await scrub({ spans: [{ output: returned, start: 1715785200000 }] });
  expect(spans).toEqual([
    { output: { phone: like('phone'), password: like('secret') }, start: 1715785200000 },
  ]);
});

test('a value found by its context goes from the whole trial, and from no other', async () => {
  const scrubber = scrubberWith();
  const [first, second] = await Promise.all([
    scrubber.scrub({ output: 'I typed swordfish.', input: { password: 'swordfish' } }),
    scrubber.scrub({ output: 'I typed swordfish.' }),
  ]);
  expect(first.output).toBe(`I typed ${first.input.password}.`);
  expect(first.input.password).toEqual(like('secret'));
  expect(second.output).toBe('I typed swordfish.');
});

test('our fields survive any pattern, and the same names from a model do not', async () => {
  const own = {
    verdict: 'PASS',
    status: 'passed',
    head: 'a1'.repeat(20),
    createdAt: '2025-01-02T03:04:05.000Z',
  };
  const check = { id: 'steps.contains[0]', dimension: 'toolCorrectness', passed: true, line: 12 };
  const result = await scrub({ ...own, checks: [check], input: own }, { patterns: ['.+'] });
  expect(result).toMatchObject({ ...own, checks: [check] });
  expect(Object.entries(result.input).flat()).toEqual(Array(8).fill(like('custom')));
});

test('patterns take flags and look-around, and the allow list takes globs', async () => {
  const setup = { patterns: ['(?i)emp-\\d+', '(?<=room )\\w+'], allow: ['*@example.org', 'EMP-?'] };
  const text = 'EMP-12 EMP-1 room B7 a@example.org a@example.org.uk';
  expect((await scrub(text, setup)).replace(/\{.+?\}/g, '_')).toBe('_ EMP-1 room _ a@example.org _');
});

test('an object that was returned is not scanned again', async () => {
  const scrubber = scrubberWith();
  const trial = await scrubber.scrub({ output: 'a@example.org' });
  expect((await scrubber.scrub({ trials: [trial] })).trials[0]).toBe(trial);
});

test('a pattern that runs away fails this call and every later one', async () => {
  const scrubber = scrubberWith({ patterns: ['(?=a)(a+)+$'] });
  const error = await scrubber.scrub(`${'a'.repeat(60)}!`).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StepgateError);
  expect(error.message).toMatch(/^Pattern 1 of scrub.patterns did not finish/);
  for (const text of ['fine', 'also fine']) await expect(scrubber.scrub(text)).rejects.toThrow(error.message);
});

test.each([
  ['/bin/cat >&2; exit 3', 'gitleaks failed (exit code 3)'],
  ['/bin/cat', 'gitleaks gave no readable report'],
])('a broken gitleaks (%s) is a failure that quotes nothing', async (script, message) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'gitleaks'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const error = await scrub('private words', { env: { PATH: folder } }).catch((thrown) => thrown);
  expect(error.message).toContain(message);
  expect(error.message).not.toContain('private words');
});
