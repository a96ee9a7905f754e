import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonicalJson } from '../../src/core/json.js';
import { figure } from '../../src/core/wording.js';

test('canonical JSON keeps the form that names recordings', () => {
  const value = JSON.parse('{"b":[{"z":1,"a":null}],"10":0,"9":0,"__proto__":{"y":1,"x":2},"B":"é"}');
  expect(canonicalJson({ ...value, gone: undefined, day: new Date(0) })).toBe(
    '{"9":0,"10":0,"B":"é","__proto__":{"x":2,"y":1},"b":[{"a":null,"z":1}],"day":"1970-01-01T00:00:00.000Z"}',
  );
});

test('a figure reads as it does in American English', () => {
  const amounts = fc.oneof(fc.integer(), fc.maxSafeInteger(), fc.double({ min: 0.1 }));
  fc.assert(
    fc.property(amounts, (amount) => figure(amount) === amount.toLocaleString('en-US')),
    { seed: 1 },
  );
});
