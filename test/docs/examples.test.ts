import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { formatProblem, isError } from '../../src/core/errors.js';
import { validate } from '../../src/index.js';
import { createRepository, GIT_ENV } from '../support/repository.js';
import { ACTION } from '../support/runner.js';
import { completeExample } from './complete-example.js';
import { examplesOf, PAGES } from './pages.js';

const WORKFLOW_KEY = /^[ -]*(?:jobs|uses|permissions|on|with|runs-on):/m;

const examples = [
  ...PAGES.flatMap((page) => examplesOf(page, 'yaml', 'yml')),
  ...readdirSync('examples/workflows')
    .map((name) => `examples/workflows/${name}`)
    .map((place) => ({ place, text: readFileSync(place, 'utf8') })),
];

/** The inputs of every step that uses this action, or that is cut down to its `with`. */
function inputsIn(value: any): string[] {
  if (typeof value !== 'object' || value === null) return [];
  if (!Object.hasOwn(value, 'with')) return Object.values(value).flatMap(inputsIn);
  return /\/stepgate@|^\.\/$/.test(value.uses ?? './') ? Object.keys(value.with) : [];
}

async function faultsOf(text: string): Promise<string[]> {
  const example = parse(text, { merge: true });
  if (WORKFLOW_KEY.test(text)) {
    const outputs = [...text.matchAll(/steps\.stepgate\.outputs\.([\w-]+)/g)].map(([, name]) => name!);
    return [
      ...inputsIn(example).filter((name) => !Object.hasOwn(ACTION.inputs, name)),
      ...outputs.filter((name) => !Object.hasOwn(ACTION.outputs, name)),
    ].map((name) => `action.yml has no "${name}".`);
  }
  const { root } = createRepository(completeExample(example));
  const { suites, problems } = await validate({ cwd: root, env: GIT_ENV });
  return [...problems.filter(isError).map(formatProblem), ...(suites.length > 0 ? [] : ['No suite loaded.'])];
}

test.each(examples.map(({ place, text }) => [place, text]))('%s loads', async (_place, text) => {
  expect(await faultsOf(text!)).toEqual([]);
});

test('the pages have examples', () => {
  expect(examplesOf('docs/suites.md', 'yaml')).not.toEqual([]);
});

test.each([
  ['gate: {treshold: 4}', 'treshold'],
  ['target: a.md\ncontrl: false', 'contrl'],
  ['- {name: a, input: Hello, output: {contians: b}}', 'contians'],
  ['- uses: your-org/stepgate@main\n  with: {api_key: a}', 'api_key'],
])('the typo in %j is found', async (text, typo) => {
  expect((await faultsOf(text)).join('\n')).toContain(typo);
});
