import { expect, test } from 'vitest';
import { CANONICAL_TOOLS } from '../../src/suite/canonical-tools.js';
import { load, loadSettings } from './load.js';

const WEB = 'consultant_search_web';

test.each(['name', 'english', 'chinese'] as const)(
  'all eleven tools are defined by their %s alone',
  async (key) => {
    const { suite, problems } = await loadSettings(
      `tools: ${JSON.stringify(CANONICAL_TOOLS.map((tool) => ({ name: tool[key] })))}`,
    );
    expect(suite?.target.tools).toEqual(
      CANONICAL_TOOLS.map(({ name, description, parameters }) => ({ name, description, parameters })),
    );
    expect(problems).toHaveLength(key === 'name' ? 0 : 11);
  },
);

test('a suite may say when to use a canonical tool, and keeps its schema', async () => {
  const { suite } = await loadSettings(`tools: [{name: ${WEB}, description: Only for news.}]`);
  expect(suite?.target.tools).toMatchObject([
    { description: 'Only for news.', parameters: { required: ['question'] } },
  ]);
});

const suiteWith = (tool: string) => ({
  'a.eval.yaml': `target: a.md
tools: [${tool}]
tool_results: {search_web: A}
cases:
  - name: a
    input: Hi
    tool_results: {search_web: B}
    steps: {equals: {name: search_web, input: {question: {from: search_web}}}, ignore: search_web}`,
});

test.each([
  ['{name: search_web}', WEB],
  ['{name: search_web, description: Mine.}', 'search_web'],
])('with the tool %s, checks and mocks mean %s', async (tool, name) => {
  const { suite, problems } = await load(suiteWith(tool));
  expect(problems).toEqual([]);
  expect(suite?.target.tools).toMatchObject([{ name }]);
  expect(suite?.settings.mocks).toEqual({ [name]: [{ result: 'A' }] });
  expect(suite?.cases[0]?.spec).toMatchObject({
    mocks: { [name]: [{ result: 'B' }] },
    checks: [{ patterns: [{ name, input: { question: { from: name } } }], ignore: [name] }],
  });
});

test('"from" means the same tool in a result and in the output', async () => {
  const { suite } = await load({
    'a.eval.yaml': `target: a.md
tools: [{name: search_web}, {name: open}]
cases:
  - {name: a, input: Hi, steps: {contains: {name: open, result: {from: search_web}}}, output: {from: search_web}}`,
  });
  expect(suite?.cases[0]?.spec.checks).toMatchObject([
    { patterns: [{ result: { from: WEB } }] },
    { matcher: { from: WEB } },
  ]);
});

test('a mock cannot be chosen by "from"', async () => {
  const { problems } = await loadSettings('tool_results: {open: {when: {id: {from: search}}, result: A}}');
  expect(problems).toEqual([expect.stringContaining('"from" cannot choose a mock')]);
});

test('one tool mocked under two of its names is an error', async () => {
  const { problems } = await loadSettings(`tool_results: {search_web: A, ${WEB}: B}`);
  expect(problems).toEqual([expect.stringContaining('already mocked')]);
});

const loadTester = (line: string) =>
  loadSettings(`testers:\n  tone:\n    prompt: |\n      Be fair.\n      ${line}`);

test.each([
  ['{outptu}', '{output}'],
  ['{Output}', '{output}'],
  ['{ output }', '{output}'],
  ['{tool_step}', '{tool_steps}'],
  ['{output} {expectedOutput}', '{expected_output}'],
])('a Tester prompt with %s is told of %s', async (written, meant) => {
  const { suite, problems } = await loadTester(written);
  expect(suite).toBeUndefined();
  expect(problems).toEqual([expect.stringContaining(`Did you mean "${meant}"?`)]);
  expect(problems[0]).toContain('a.eval.yaml:6');
});

test('other braces in a Tester prompt are left alone', async () => {
  expect(
    (await loadTester('{tool_steps} as {"output": 1}, {score}, {output_format} or {}')).problems,
  ).toEqual([]);
});

test('a Tester that sees neither the answer nor the steps is an error', async () => {
  expect((await loadTester('Judge {input} by {rubric}')).problems).toEqual([
    expect.stringContaining('sees nothing'),
  ]);
});

test('a suite knows the line of its target', async () => {
  expect((await loadSettings('description: A\ntarget: b.md')).suite?.targetLine).toBe(3);
});
