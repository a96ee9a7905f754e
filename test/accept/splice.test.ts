import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { withValue } from '../../src/accept/splice.js';
import type { Json } from '../../src/core/json.js';

const { value } = fc.letrec<{ value: Json }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom<Json>(
      'a',
      'b',
      'true',
      '7',
      'x: y',
      'a #b',
      "it's",
      'two\nlines',
      '',
      'é',
      1,
      true,
      null,
    ),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('k', 'l', '7', 'm n'), tie('value'), { maxKeys: 3, noNullPrototype: true }),
  ),
}));

const LAYOUTS: Record<string, (data: Json) => string> = {
  block: (data) => stringify(data),
  'unindented lists with CRLF': (data) => stringify(data, { indentSeq: false }).replaceAll('\n', '\r\n'),
  flow: (data) => stringify(data, { collectionStyle: 'flow', lineWidth: 0 }),
  JSON: (data) => JSON.stringify(data, null, '\t'),
  'comments on every line': (data) =>
    stringify(data, { defaultStringType: 'QUOTE_DOUBLE', doubleQuotedAsJSON: true }).replaceAll(
      '\n',
      ' # note\n',
    ),
};

test.each(Object.keys(LAYOUTS))('any value can replace any other in %s, and no comment is lost', (layout) => {
  const notes = (text: string) => text.split('# note').length;
  fc.assert(
    fc.property(value, value, (before, after) => {
      const text = LAYOUTS[layout]!({ first: 1, steps: before, last: 2 });
      const edited = withValue(text, ['steps'], after);
      expect((layout === 'JSON' ? JSON.parse : parse)(edited)).toEqual({ first: 1, steps: after, last: 2 });
      expect(notes(edited)).toBe(notes(text));
    }),
    { numRuns: 400, seed: 1 },
  );
});
