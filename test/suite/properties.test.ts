import fc from 'fast-check';
import { expect, it } from 'vitest';
import { stringify } from 'yaml';
import { readToolLine } from '../../src/checks/standard/read.js';
import { readSections } from '../../src/checks/standard/sections.js';
import { isError, type Problem } from '../../src/core/errors.js';
import { loadConfig } from '../../src/load/load-config.js';
import { loadSuite } from '../../src/load/load-suite.js';
import { readYaml } from '../../src/suite/read-yaml.js';
import { damaged, filesInMemory, SEEDED, textOf } from '../support/arbitraries.js';

const STEP = { name: 'f', input: { id: { min: 1, regex: 'a' } }, result: { from: 'f' }, times: 1 };
const CHECKS = {
  steps: { contains: [STEP], ignore: 'g' },
  output: { contains: 'a' },
  standard: 'Tools:\n- f',
};
const HISTORY = [
  { role: 'assistant', tool_calls: [{ id: 'c', function: { name: 'f', arguments: '{}' } }] },
  { role: 'tool', tool_call_id: 'c', content: [{ text: 'a' }] },
];
const CASE = {
  name: 'a',
  history: HISTORY,
  files: { x: { file: 'a.md' } },
  tool_results: { f: [{ error: 'e' }] },
};
const SETTINGS = {
  target: 'a.md',
  host: { command: 'run' },
  tools: [{ name: 'f', results: [{ when: { id: 1 }, result: 'r' }] }],
  testers: { t: { prompt: '{output}' } },
};
const EVALUATORS = [
  { string: { contains: '{{a}}' } },
  { llm: { prompt: '{{completion}}', choices: [{ choice: 'y', score: 1 }] } },
];
const ASSERTIONS = ['a', { type: 'regex', pattern: 'a' }];

it.each([
  [
    'stepgate',
    'a.eval.yaml',
    { version: 1, ...SETTINGS, cases: [{ ...CASE, turns: [{ input: 'Hi', ...CHECKS }] }] },
  ],
  [
    'agent-skills',
    'evals/evals.json',
    { evals: [{ id: 1, prompt: 'Hi', assertions: ASSERTIONS, files: ['a.md'], expected_skill: 's' }] },
  ],
  [
    'github-prompt',
    'a.prompt.yml',
    { messages: [{ role: 'user', content: '{{a}}' }], testData: [{ a: 'b' }], evaluators: EVALUATORS },
  ],
  ['jsonl', 'a.eval.jsonl', { ...CASE, input: [{ role: 'user', content: 'Hi' }], ...CHECKS, vars: { a: 1 } }],
])('loads a damaged %s file, or reports an error', async (format, path, sound) => {
  const load = (value: unknown) => {
    const files = { [path]: JSON.stringify(value), 'a.md': 'A', 'SKILL.md': 'name: s' };
    return loadSuite(filesInMemory(files), { path, format }, { path: 'stepgate.yaml' });
  };
  expect((await load(sound)).suite?.cases).toHaveLength(1);
  const property = fc.asyncProperty(damaged(sound), async (value) => {
    const { suite, problems } = await load(value);
    expect(problems.some(isError)).toBe(!suite?.cases.length);
  });
  await fc.assert(property, SEEDED);
});

it('gives a usable policy for a damaged config', async () => {
  const sound = {
    version: 1,
    model: { name: 'm', price: { input: 1, output: 2 } },
    gate: { threshold: 3, max_trials: 5 },
    scrub: { patterns: ['a'] },
    ignore: ['docs'],
    suites: [{ cases: 'a.csv', ...SETTINGS }],
  };
  const property = fc.asyncProperty(damaged(sound), async (value) => {
    const { config } = await loadConfig(filesInMemory({ 'stepgate.yaml': JSON.stringify(value) }), '');
    expect(config.policy.gate.maxTrials).toBeGreaterThanOrEqual(1);
  });
  await fc.assert(property, SEEDED);
});

it('reads back any value that is written as YAML', () => {
  const value = fc.jsonValue().filter((item) => !/\d{16}|e\+|"<<"/.test(JSON.stringify(item)));
  const property = fc.property(value, (item) => {
    const plain = JSON.parse(JSON.stringify(item));
    const problems: Problem[] = [];
    const file = readYaml('a.yaml', stringify(plain), problems);
    expect([file.restoreKeys(file.value), problems]).toEqual([plain, []]);
  });
  fc.assert(property, SEEDED);
});

it('reports any other YAML on one of its lines', () => {
  const text = textOf(
    'a',
    ': ',
    '- ',
    '\n',
    '  ',
    '\t',
    '&a ',
    '*a',
    '<<',
    '!x ',
    '|',
    '---',
    ...'[]{},"\'#?',
  );
  const property = fc.property(text, (written) => {
    const problems: Problem[] = [];
    const file = readYaml('a.yaml', written, problems);
    expect(file.isReadable || problems.some(isError)).toBe(true);
    for (const { line } of problems) expect(written.split('\n')[line! - 1]).toBeDefined();
  });
  fc.assert(property, SEEDED);
});

it('loses no word of a standard, and requires only tools that it names', () => {
  const text = textOf(
    'Required tools',
    'Results',
    'get_it',
    ' when ',
    ' and ',
    '- ',
    '1. ',
    '## ',
    '**',
    '\n',
    ...' :.`()當',
  );
  const property = fc.property(text, (standard) => {
    const sections = readSections(standard);
    const items = sections.flatMap((section) => section.items.map((item) => item.text));
    const kept = [...sections.map(({ heading }) => heading), ...items].join('\n');
    const isFenceLine = /^\s*```/m.test(standard);
    if (!isFenceLine) expect(kept.split('get_it')).toHaveLength(standard.split('get_it').length);
    for (const item of items) {
      for (const { name } of readToolLine(item, new Set())?.mentions ?? [])
        expect(item.replaceAll('**', '')).toContain(name);
    }
  });
  fc.assert(property, SEEDED);
});
