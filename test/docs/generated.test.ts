import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { generateReference } from '../../scripts/generate-reference.js';
import { generateSchemas } from '../../scripts/generate-schemas.js';
import { reportSchema } from '../../src/schema/report.js';
import { BREAKING, DESK, HARMLESS, searchWhenTold } from '../library/support-desk.js';
import { createGate } from '../support/cli.js';

const generated = { ...generateSchemas(), ...generateReference() };
const ajv = new Ajv({ allowUnionTypes: true });
const compile = (name: string) => ajv.compile(JSON.parse(generated[`schemas/${name}.json`]!));
const [config, suite, report] = [compile('config'), compile('suite'), compile('report')];
const fixtures = readdirSync('fixtures', { recursive: true, encoding: 'utf8' });

test.each(Object.keys(generated))('%s is up to date', (path) => {
  expect(readFileSync(path, 'utf8') === generated[path], 'Run `npm run generate`.').toBe(true);
});

test.each([
  ['.eval.yaml', suite],
  ['stepgate.yaml', config],
])("the fixtures' %s files fit their schema", (ending, fits) => {
  const paths = fixtures.filter((path) => path.endsWith(ending));
  expect(paths).not.toEqual([]);
  for (const path of paths) {
    fits(parse(readFileSync(`fixtures/${path}`, 'utf8'), { merge: true }));
    expect(fits.errors, path).toBeNull();
  }
});

test('the schemas take anchors and numbers as text, and reject typos', () => {
  const withOutput = (output: object) => ({ 'x-shared': {}, cases: [{ name: 1, input: 2, output }] });
  expect(suite(withOutput({ contains: 30 }))).toBe(true);
  expect(suite(withOutput({ contians: 30 }))).toBe(false);
  expect(config({ gate: { fail_on: 'flag' } })).toBe(true);
  expect(config({ gate: { failon: 'flag' } })).toBe(false);
  expect(config({ gate: { fail_on: 'falg' } })).toBe(false);
});

test.each([
  ['PASS', HARMLESS],
  ['FAIL', BREAKING],
  ['ERROR', { 'prompts/support.eval.yaml': 'csaes: []' }],
])('a real %s report fits, also with a field from a later version', async (verdict, changes) => {
  const desk = await createGate(DESK, searchWhenTold);
  desk.write(changes);
  const real = (await desk.run()).report;
  expect(real.verdict).toBe(verdict);
  const later = { ...real, added: true };
  report(later);
  expect(report.errors).toBeNull();
  expect(reportSchema.parse(later)).toEqual(later);
  expect(report({ ...real, verdict: 'PSAS' })).toBe(false);
  expect(report({ ...real, targets: undefined })).toBe(false);
});
