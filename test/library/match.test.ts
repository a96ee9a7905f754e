import { expect, test } from 'vitest';
import { diffSteps, type ExpectedSteps, type Matcher, matchSteps, matchValue } from '../../src/index.js';

const search = { tool: 'search_kb', input: { query: 'Refund policy' }, result: { id: 'page-17' } };
const read = { tool: 'read_page', input: { id: 'page-17' }, result: 'Refunds are accepted for 30 days.' };

test.each<[ExpectedSteps, boolean]>([
  [{ contains: 'search_kb' }, true],
  [{ contains: [{ name: 'search_*', input: { query: { contains: 'refund', regex: 'cy$' } } }] }, true],
  [{ contains: { name: 'read_page', input: { id: { from: 'search_kb' } }, times: 1 } }, true],
  [{ equals: ['read_page'], ignore: 'search_*' }, true],
  [{ equals: [] }, false],
  [{ contains_ordered: ['read_page', 'search_kb'] }, false],
  [{ contains: 'search_kb', not_contains: 'read_page' }, false],
])('steps under %j pass: %s', async (expected, passed) => {
  const match = await matchSteps([search, read], expected);
  expect(match.passed).toBe(passed);
  expect(match.explanations.length > 0).toBe(!passed);
});

test.each<[unknown, Matcher, boolean]>([
  ['7', 7, true],
  [null, null, true],
  [{ a: 1 }, { equals: { a: 1 } }, true],
  ['{"id": 1}', { schema: { type: 'object', required: ['id'] } }, true],
  [3, { min: 4 }, false],
  [undefined, { not_contains: 'x' }, false],
])('%j under %j passes: %s', async (value, expected, passed) => {
  expect((await matchValue(value, expected)).passed).toBe(passed);
});

test('a miss says why', async () => {
  expect((await matchSteps([read], { contains: 'search_kb' })).explanations).toContain(
    "No step found with tool 'search_kb'.",
  );
  expect((await matchValue('14 days', { contains: '30 days' })).explanations).toEqual([
    expect.stringMatching(/30 days.*14 days/),
  ]);
});

test.each<[any, RegExp]>([
  [{ contians: 'search_kb' }, /Did you mean "contains"/],
  [{}, /checks nothing/],
  [undefined, /no value/],
  [{ ignore: 'think' }, /checks nothing/],
  [{ semantic: 'Searches first' }, /needs a judge/],
  [{ not_contains: { name: 'other', result: { semantic: 'Is rude' } } }, /needs a judge/],
])('the expectation %j is refused, not passed', async (expected, message) => {
  await expect(matchSteps([search], expected)).rejects.toThrow(message);
});

test.each<[any, RegExp]>([
  [{ id: 1 }, /under "equals"/],
  [{ regex: '(' }, /not a valid regular expression/],
  [{ regex: /a/ }, /must be text/],
  [/a/, /checks nothing/],
  [undefined, /Give a literal/],
  [{ from: 'search_kb' }, /earlier steps/],
])('the matcher %o is refused', async (expected, message) => {
  await expect(matchValue('a', expected)).rejects.toThrow(message);
});

test('steps of another shape, or without the arguments that are asked about, do not pass a ban', async () => {
  await expect(matchSteps([{ name: 'refund' }] as any, { not_contains: 'refund' })).rejects.toThrow(
    'steps.0.tool',
  );
  const ban = { not_contains: { name: 'refund', input: { id: 7 } } };
  await expect(matchSteps([{ tool: 'refund' }], ban)).rejects.toThrow(/record/);
});

test('a diff names what was removed and changed, less what is ignored', async () => {
  const head = [{ ...search, input: { query: 'shipping' } }];
  expect(await diffSteps([search, read], head)).toMatchObject([
    { op: 'changed', tool: 'search_kb', changes: [{ key: 'query', head: 'shipping' }] },
    { op: 'removed', tool: 'read_page' },
  ]);
  const options = { ignore: ['read_*'], ignoreArguments: ['query'] };
  expect(await diffSteps([search, read], head, options)).toMatchObject([{ op: 'same' }]);
});
