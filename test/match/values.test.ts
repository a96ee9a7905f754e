import { describe, expect, it } from 'vitest';
import { mockApplies } from '../../src/match/mock.js';
import { regexProblem } from '../../src/match/regex.js';
import { schemaProblem } from '../../src/match/schema.js';

const argumentsMatch = (when: any, input: any) => mockApplies({ when }, input, []);
const matches = (matcher: any, value: any) => argumentsMatch({ value: matcher }, { value });
const order = { type: 'object', required: ['id'], properties: { id: { type: 'integer' } } };

describe('matchers', () => {
  it.each<[any, any, boolean]>([
    [{ equals: 7 }, '7', true],
    [{ equals: '7' }, 7, true],
    [{ equals: 7 }, 8, false],
    [{ equals: 'a' }, 'A', false],
    [{ equals: null }, null, true],
    [{ equals: null }, '', false],
    [{ equals: { a: 1, b: 2 } }, { b: 2, a: 1 }, true],
    [{ equals: [1, 2] }, [2, 1], false],
    [{ contains: ['REFUND', 'days'] }, 'refund in 30 Days', true],
    [{ contains: ['refund', 'weeks'] }, 'refund in 30 days', false],
    [{ contains: ['say "hi"'] }, { text: 'say "hi"' }, true],
    [{ containsAny: ['x', 'B'] }, 'abc', true],
    [{ notContains: ['x', 'B'] }, 'abc', false],
    [{ min: 0, max: 5 }, 5, true],
    [{ min: 1 }, '2', true],
    [{ max: 5 }, '', false],
    [{ max: 5 }, null, false],
    [{ regex: '(?i)^REFUND' }, 'refunds', true],
    [{ regex: '(?i)^(?!.*SORRY)' }, 'so sorry', false],
    [{ regex: '(?<=#)\\d+\\-\\d\\Z' }, 'order #12-3', true],
    [{ regex: '(?P<w>\\w+) (?P=w)' }, 'the the', true],
    [{ regex: '^(a+)+$' }, `${'a'.repeat(5000)}!`, false],
    [{ schema: order }, '{"id": 1}', true],
    [{ schema: order }, 'Here:\n```json\n{"id": 1}\n```\nDone.', true],
    [{ schema: order }, { id: 'x' }, false],
    [{ schema: { required: ['id'] } }, 'prose', false],
    [{ schema: { required: ['constructor'] } }, {}, false],
    [{ schema: { type: 'string', pattern: '^\\d{5}$' } }, '12345', true],
    [{ schema: { type: 'string', pattern: '^(a+)+$' } }, `${'a'.repeat(5000)}!`, false],
    [{ schema: { properties: { a: { pattern: '^a' }, b: { pattern: '^b' } } } }, { a: 'a', b: 'b' }, true],
    [{ schema: { type: ['string', 'null'], pattern: '^\\d{5}$' } }, '12345', true],
    [{ schema: { type: ['string', 'null'], pattern: '^\\d{5}$' } }, '123', false],
    [{ schema: { anyOf: [{ type: 'string' }, { type: 'null' }] } }, '12345', true],
    [{ schema: { anyOf: [{ type: 'object' }, { type: 'null' }] } }, '12345', false],
    [{ schema: { pattern: '^\\d{5}$' } }, '123', false],
    [{ schema: { maxLength: 3 } }, '12345', false],
    [{ schema: { const: '7' } }, '7', true],
    [{ schema: { enum: [7] } }, '7', true],
    [{ schema: { minimum: 5 } }, '3', false],
    [{ schema: { type: 'integer', minimum: 5 } }, '7', true],
    [{ schema: { required: ['id'] } }, '42', false],
    [{ schema: { required: ['id'] } }, '"Sorry"', false],
    [{ schema: { prefixItems: [{ type: 'number' }] } }, ['x'], false],
    [
      { schema: { $schema: 'http://json-schema.org/draft-07/schema#', items: [{ type: 'number' }] } },
      ['x'],
      false,
    ],
    [{ schema: { $async: true, type: 'number' } }, true, false],
  ])('case %#: %j', async (matcher, value, expected) => {
    expect(await matches(matcher, value)).toBe(expected);
  });

  it('keeps two versions of a schema with one $id apart', async () => {
    expect(await matches({ schema: { $id: 'order', type: 'number' } }, 1)).toBe(true);
    expect(await matches({ schema: { $id: 'order', type: 'boolean' } }, 1)).toBe(false);
  });

  it.each([{ regex: '^(?=a)(a+)+$' }, { schema: { pattern: '^(?=a)(a+)+$' } }])(
    'stops %j',
    async (matcher) => {
      await expect(matches(matcher, `${'a'.repeat(80)}!`)).rejects.toMatchObject({
        retryable: false,
        message: expect.stringContaining('did not finish'),
      });
    },
  );

  it('names what is wrong with a pattern or a schema', async () => {
    expect(await regexProblem('(?<=a)b')).toBeUndefined();
    expect(await regexProblem('(a')).toBe("'(a' is not a valid regular expression: Unterminated group.");
    expect(await schemaProblem(order)).toBeUndefined();
    expect(await schemaProblem({ type: 'objekt' })).toContain('cannot be used');
  });
});

describe('argument names', () => {
  it('reaches into objects and lists, and prefers a literal key', async () => {
    const input = { 'a.b': 1, a: { b: 2, list: [{ 'x.y': 3 }] } };
    expect(await argumentsMatch({ 'a.b': { equals: 1 }, 'a.list.0.x.y': { equals: 3 } }, input)).toBe(true);
    expect(await argumentsMatch({ 'a.b': { equals: 2 } }, input)).toBe(false);
  });

  it.each(['constructor', '__proto__', 'list.length', 'missing'])('does not find %s', async (key) => {
    expect(await argumentsMatch({ [key]: { notContains: ['zzz'] } }, { list: [] })).toBe(false);
  });

  it('refuses matchers that a mock cannot evaluate', async () => {
    await expect(matches({ from: 'search' }, 1)).rejects.toMatchObject({ retryable: false });
  });
});
