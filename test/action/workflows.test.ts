import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { examplesOf } from '../docs/pages.js';

const example = (name: string) => readFileSync(`examples/workflows/${name}.yml`, 'utf8');
const OWN = readFileSync('.github/workflows/gate.yml', 'utf8');

test('a change of base branch runs every gate again', () => {
  for (const text of [example('gate'), example('shards'), OWN, examplesOf('README.md', 'yaml')[0]!.text])
    expect(parse(text).on.pull_request?.types).toEqual(['opened', 'synchronize', 'reopened', 'edited']);
});

test("the report's upload cannot fail a gate's job", () => {
  for (const text of [example('gate'), example('shards'), example('fork'), OWN]) {
    const { steps } = Object.values<any>(parse(text).jobs).at(-1);
    const uploads = steps.filter(({ uses }: any) => uses.includes('upload-artifact'));
    expect(uploads).toMatchObject([{ 'continue-on-error': true }]);
  }
});
