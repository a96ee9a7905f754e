import { expect, it } from 'vitest';
import { parseJson } from '../../src/core/json.js';
import { gradeRows } from './harness.js';

it.each([
  ['1234567890123456789', '1234567890123456788'],
  ['1234567890123456800', '1234567890123456789'],
])('the id %s is a whole number, and is not %s', async (id, other) => {
  const spans = [{ name: 'find', start: 0, end: 1, children: [], output: parseJson(id) }];
  const tests = [`eq!: ${id}`, 'type!: int', 'gt!: 0', `eq!: ${other}`];
  const grades = await gradeRows(
    tests.map((test) => `find.output: {${test}}`),
    { spans },
  );
  expect(grades.map(({ passed }) => passed)).toEqual([true, true, true, false]);
});
