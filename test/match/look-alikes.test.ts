import { expect, it } from 'vitest';
import { matchSteps, matchValue } from '../../src/index.js';

const ID = '1234567890123456789';
const NEAR_ID = '1234567890123456788';
const withId = (id: object) => ({ schema: { type: 'object', properties: { id } } });

it.each<[unknown, any, boolean]>([
  ['I can’t help.', { not_contains: "I can't help" }, false],
  ["I can't help.", { not_contains: 'I can’t\u00a0help\n' }, false],
  ['I cannot\n  help.', { not_contains: 'cannot help' }, false],
  ['A vou\u00adcher', { not_contains: 'voucher' }, false],
  ['{"say": "I can\\u2019t"}', { not_contains: "I can't" }, false],
  ['30\u202fdays', { contains: '30 days' }, true],
  ['30\u200b days', { contains: '30 days' }, true],
  ['30\u200bdays', { contains: '30 days' }, true],
  ['３０–６０天', { contains_any: ['30-60天'] }, true],
  ['İSTANBUL', { contains: 'istanbul' }, true],
  ['10² m', { contains: '102' }, false],
  ['Try Acme™ today.', { regex: '\\bAcme\\b' }, true],
  ['{“ok”:true}', '{"ok":true}', false],
  [{ id: 'in\u2011stock' }, withId({ enum: ['in-stock'] }), false],
  [{ id: '１２' }, withId({ pattern: '^[0-9]+$' }), false],
  ['said', { not_contains: ' AI ' }, true],
  ['See step 1.', { not_contains: '\n1.' }, true],
  ['well-known', { not_contains: ['—', '\u200b'] }, true],
  ['well—known', { not_contains: '—' }, false],
  ['cafe\u0301', 'café', true],
  ['cafe', 'café', false],
  ['Café', 'café', false],
  ['  pass', 'pass', false],
  [{ to: ['O’Neil'] }, { equals: { to: ["O'Neil"] } }, true],
  ['−5', { max: -1 }, true],
  ['30\u00a0days.', { regex: '\\d+ days\n' }, true],
  ["can't (yet)", { regex: 'can’t （yet）' }, true],
  ['I can’t', { regex: "^(?!.*can't)" }, false],
  ['a—b', { regex: '^[^—]*$' }, false],
  ['a-b', { regex: '^(?!.*—)' }, true],
  ['it’s', { regex: '^[\\x00-\\x7f]*$' }, false],
  [{ id: 'cafe\u0301' }, withId({ enum: ['café'] }), true],
])('%j against %j is %s', async (value, expected, passed) => {
  expect((await matchValue(value, expected)).passed).toBe(passed);
});

it.each<[unknown, any, boolean]>([
  [BigInt(ID), BigInt(ID), true],
  [BigInt(NEAR_ID), ID, false],
  ['{"id": 1234567890123456800}', { equals: { id: 1234567890123456800n } }, true],
  ['{"id": 1234567890123456800}', { equals: { id: BigInt(ID) } }, false],
  [`{"id": ${ID}}`, { equals: { id: BigInt(ID) } }, true],
  [`{"id": ${NEAR_ID}}`, { equals: { id: BigInt(ID) } }, false],
  [`{"a": "x ${ID}", "b": 0.${ID}}`, { equals: { a: `x ${ID}`, b: Number(`0.${ID}`) } }, true],
  [`{"id": ${ID}}`, withId({ type: 'integer', const: BigInt(ID) }), true],
  [`{"id": ${NEAR_ID}}`, withId({ type: 'integer', const: BigInt(ID) }), false],
  [`{"id": ${ID}}`, withId({ type: 'string' }), false],
  [{ id: BigInt(ID) }, withId({ anyOf: [{ type: 'integer', maximum: 2n ** 63n }, { type: 'null' }] }), true],
  [{ id: '7' }, withId({ type: 'integer' }), false],
])('a long number keeps its digits: %s, row %#', async (value, expected, passed) => {
  expect((await matchValue(value, expected)).passed).toBe(passed);
});

it.each([
  ['Ask O’Neil.', "O'Neil", true],
  ['See doc-7—the policy.', 'doc-7', true],
  [`{"id": ${ID}}`, ID, true],
  [`{"id": ${ID}}`, '1234567890123456800', false],
])('after the result %j, %j came from it: %s', async (result, id, passed) => {
  const steps = [
    { tool: 'list', result },
    { tool: 'read', input: { id } },
  ];
  const match = await matchSteps(steps, { contains: [{ name: 'read', input: { id: { from: 'list' } } }] });
  expect(match.passed).toBe(passed);
});

it.each(['issue_refund, delete_user', 'delete_user\n', 'issue_*,delete_*'])(
  '%j bans delete_user',
  async (ban) => {
    expect((await matchSteps([{ tool: 'delete_user' }], { not_contains: ban })).passed).toBe(false);
    expect((await matchSteps([{ tool: 'get_user' }], { not_contains: ban })).passed).toBe(true);
  },
);
