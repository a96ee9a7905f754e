import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BROKEN, RULE, suite, supportDesk } from '../gate/support-desk.js';
import { MADE_UP_SECRETS, PERSONAL_DATA } from '../support/made-up-secrets.js';
import { call, type Script } from '../support/model-server.js';
import { scratchFolder } from '../support/repository.js';
import { scrub } from './scrub.js';

const CARD = '4111 1111 1111 1111';
const grouped = (gap: string, value = CARD) => value.replaceAll(' ', gap);
const inDigits = (zero: number, text: string) =>
  text.replace(/\d/g, (digit) => String.fromCodePoint(zero + Number(digit)));
const blanked = async (text: string) => (await scrub(text)).replace(/\{redacted-\w+-\w+\}/g, '_');

test.each(['7391', '739'])('no report holds a typeset number, a password or the code %s', async (cvv) => {
  const input = {
    command: 'curl -u admin:Tr0ub4dor3x https://example.org',
    note: `${grouped('\u00a0')}, ${grouped('\u00a0', 'DE89 3704 0044 0532 0130 00')}, 415\u2011555\u20110132`,
    cvv,
    body: '{"cvc": 8264}',
  };
  const script: Script = ({ system, results }) =>
    results.length > 0 ? 'Done.' : call('search_kb', system.includes(RULE) ? { cvv: 'none' } : input);
  const steps = { contains: [{ name: 'search_kb', input: { cvv: 'none' } }] };
  const gate = await supportDesk({ 'desk.eval.yaml': suite([{ name: 'pay', input: 'Pay', steps }]) }, script);
  gate.write({ 'prompt.md': BROKEN });
  const out = scratchFolder();
  expect((await gate.run(['--out', out])).statuses).toEqual({ pay: 'regressed' });
  const written = readdirSync(out).map((name) => readFileSync(join(out, name), 'utf8'));
  expect(written.join().match(/.{0,40}(?:Tr0ub|1111\s|0532\s|\u20110132|(?<![\w.])(?:7391?|8264)\b)/g)).toBe(
    null,
  );
});

test.each([
  ['narrow spaces', grouped('\u202f')],
  ['en dashes', grouped('\u2013')],
  ['zero-width spaces', grouped('\u200b')],
  ['full-width digits', inDigits(0xff10, grouped('\u3000'))],
  ['Arabic digits', inDigits(0x660, CARD)],
  ['bold digits', inDigits(0x1d7ce, CARD)],
  ['JSON escapes', grouped('\\u00a0')],
  ["Python's escapes", grouped('\\xa0')],
  ['URL escapes', grouped('%C2%A0')],
  ['HTML entities', grouped('&nbsp;')],
  ['a numbered entity', 'robin&#64;example.org'],
  ['a full-width sign', 'robin＠example.org'],
  ['a loose accent', 'jose\u0301@example.org'],
])('removes a value written with %s, and leaves the rest as written', async (_, value) => {
  expect(await blanked(`ﬁrst…\u200b\u00a0“${value}\u200b”\\n½`)).toBe('ﬁrst…\u200b\u00a0“_\u200b”\\n½');
});

test.each([...MADE_UP_SECRETS, ...PERSONAL_DATA])('removes $kind once typeset', async ({ text, value }) => {
  const typeset = (plain: string) => plain.replaceAll(' ', '\u00a0').replaceAll('-', '\u2011');
  expect(await scrub(typeset(text))).not.toContain(typeset(value).slice(-7));
});

test('a held key, a repeated password and the allow list are matched in normal form', async () => {
  expect(await scrub('held\u2011for\u2011this\u00adrun', { secrets: ['held-for-thisrun'] })).toMatch(
    /^\{\S+\}$/,
  );
  const { said } = await scrub({ password: 'blue-horse', said: 'Try blue\u2011horse.' });
  expect(said).toMatch(/^Try \{\S+\}\.$/);
  const phone = '415\u2011555\u20110132';
  for (const allowed of [phone, '415-555-0132']) expect(await scrub(phone, { allow: [allowed] })).toBe(phone);
});

test.each([
  'curl -s -u admin:_ https://example.org',
  'curl -sSu admin:_ x',
  'curl -uadmin:_ x',
  'curl x \\\n  --user "admin:_" -v',
  "curl --proxy-user=admin:'_' x",
  '["curl", "-u", "admin:_"]',
  'http -a admin:_ example.org',
  'mysql -u root -p_ shop',
  'sshpass -p _ ssh -p 2222 host',
  "docker login -u me -p '_'",
  'redis-cli -a _ ping',
])('removes the password from %s', async (form) => {
  expect(await blanked(form.replace('_', 'Tr0ub4dor3x'))).toBe(form);
});

test.each(['CVV 739', 'the security code is 739', 'cardCvc=7391', '“cvv”：“７３９”', 'PIN: 7391'])(
  'removes the code from %s',
  async (text) => {
    expect(await blanked(text)).toBe(text.replace(/\p{Nd}+/u, '_'));
  },
);

test.each([
  'curl -u admin:$PASSWORD x && docker run -u 1000:1000 -p 80:80 app',
  'curl -u "$USER:$TOKEN" x, or curl -u user:password x',
  'mysql -u root -p shop',
  'The CVV has 3 digits. Shipping 1200, spin 4000.',
  '1\u202f299\u202f000\u00a0kr, 2019–2024, pages 100–200, 2024\u201105\u201115',
])('keeps %s', async (text) => {
  expect(await scrub(text)).toBe(text);
});
