import fc from 'fast-check';
import { expect, it } from 'vitest';
import { plainJson } from '../../src/core/escape.js';
import { jsonPieces } from '../../src/report/report-files.js';
import { buildCase, buildRegression, buildReport, buildTarget } from '../support/report-builder.js';
import { awkwardText, SEEDED } from './gfm.js';

it('gives the same text as the whole report does', () => {
  fc.assert(
    fc.property(awkwardText, (text) => {
      const cases = [buildCase({ name: text, blameNote: undefined }), buildRegression({ notes: [text] })];
      const targets = [buildTarget({ tool: text, cases }), buildTarget({ cases: [] })];
      const report = buildReport({ targets, notes: [text], stop: undefined });
      expect([...jsonPieces(report)].join('')).toBe(`${plainJson(report)}\n`);
    }),
    SEEDED,
  );
});

it('cuts a large report into small pieces, each of them escaped', () => {
  const cases = Array.from({ length: 500 }, (_, index) => buildCase({ name: `##[\u202e${index}` }));
  const report = buildReport({ targets: [buildTarget({ cases })] });
  const pieces = [...jsonPieces(report)];
  expect(pieces.join('')).toBe(`${plainJson(report)}\n`);
  expect(Math.max(...pieces.map((piece) => piece.length))).toBeLessThan(50_000);
});
