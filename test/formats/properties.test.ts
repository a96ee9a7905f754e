import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Problem } from '../../src/core/errors.js';
import { nameCases } from '../../src/formats/outside-file.js';
import { readCsvRows } from '../../src/formats/table/rows.js';
import { readJson } from '../../src/suite/read-json.js';

const RUNS = { seed: 5, numRuns: 300 };
const awkward = fc.string({ unit: fc.constantFrom(...'ab ,;|\t\n"é{}[]:\\') });

it('reads JSON as JSON.parse does', () => {
  const value = fc.jsonValue().filter((item) => !/\d{16}/.test(JSON.stringify(item)));
  fc.assert(
    fc.property(value, awkward, fc.constantFrom('', '\t', '  '), (item, key, indent) => {
      const text = JSON.stringify({ [key]: item, last: [1] }, null, indent);
      const problems: Problem[] = [];
      const file = readJson('a.json', text, problems);
      expect([file.restoreKeys(file.value), problems]).toEqual([JSON.parse(text), []]);
      expect(file.lineAt(['last', 0])).toBe(indent ? text.split('\n').length - 2 : 1);
    }),
    RUNS,
  );
});

it('gives back every cell of a table, on its line', () => {
  const cell = awkward.map((text) => `x${text}x`);
  const quote = (text: string) => `"${text.replaceAll('"', '""')}"`;
  fc.assert(
    fc.property(
      fc.array(fc.tuple(cell, cell)),
      fc.constantFrom(',', ';', '\t'),
      fc.constantFrom('', 'Title\n\n'),
      (rows, delimiter, title) => {
        let text = `${title}Input${delimiter}Expected\n`;
        const written = rows.map((cells) => {
          const line = text.split('\n').length;
          text += `${cells.map(quote).join(delimiter)}\n${delimiter}\n`;
          return [line, cells];
        });
        const read = readCsvRows(text, (_line, message) => expect.fail(message));
        expect(read.map(({ line, cells }) => [line, cells.map(({ value }) => value)])).toEqual(written);
      },
    ),
    RUNS,
  );
});

it('reports any other text without throwing', () => {
  fc.assert(
    fc.property(awkward, (text) => {
      const reported: unknown[] = [];
      const rows = readCsvRows(`input,contains\nx${text}`, (line) => reported.push(line));
      expect(rows.length + reported.length).toBeGreaterThan(0);
      const problems: Problem[] = [];
      expect(readJson('a.json', text, problems).isReadable).toBe(problems.length === 0);
    }),
    RUNS,
  );
});

it('gives unique names that do not depend on order', () => {
  const item = fc.record({
    given: fc.constantFrom('', 'a', 'b'),
    input: fc.string({ maxLength: 90, size: 'max' }),
  });
  fc.assert(
    fc.property(fc.uniqueArray(item, { selector: ({ input }) => input }), (cases) => {
      expect(nameCases(cases.toReversed())).toEqual(nameCases(cases).toReversed());
      expect(new Set(nameCases([...cases, ...cases])).size).toBe(cases.length * 2);
    }),
    RUNS,
  );
});
