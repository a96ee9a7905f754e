import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allowList } from '../../src/scrub/policy.js';
import { spanMapper, unescaped } from '../../src/scrub/readings.js';
import { placeholder, scrub } from './scrub.js';

const RUNS = { seed: 13, numRuns: 300 };
const madeOf = (...pieces: string[]) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 8 });

test('an entry of the allow list matches as its regular expression does', () => {
  fc.assert(
    fc.property(madeOf('a', 'B', '*', '?'), madeOf('A', 'b'), (glob, value) => {
      const regex = new RegExp(`^${glob.replaceAll('?', '.').replaceAll('*', '.*')}$`, 'i');
      expect(allowList([glob])(value)).toBe(regex.test(value));
    }),
    { ...RUNS, numRuns: 2000 },
  );
});

test('each character that is read from escapes maps back to what spelt it', () => {
  const written = madeOf('a', '4', '\\', '\\n', '\\"', '\\u00e9', '%', '%40', '%2540', '\x1b[31m');
  fc.assert(
    fc.property(written, (text) => {
      const plain = unescaped(text);
      const toWritten = spanMapper(text);
      const spellings = plain.split('').map((_, start) => {
        const span = toWritten({ start, end: start + 1 });
        return text.slice(span.start, span.end);
      });
      expect(spellings.join('')).toBe(text);
      expect(spellings.map(unescaped).join('')).toBe(plain);
    }),
    RUNS,
  );
});

test('any held value is removed, as it is and encoded', async () => {
  const held = fc.string({ unit: 'grapheme', minLength: 6 }).map((text) => `k${text}k`);
  const property = fc.asyncProperty(held, async (secret) => {
    for (const form of [secret, encodeURIComponent(secret), JSON.stringify(secret).slice(1, -1)])
      expect(await scrub(form, { secrets: [secret] })).toMatch(placeholder('secret'));
  });
  await fc.assert(property, { ...RUNS, numRuns: 100 });
});
