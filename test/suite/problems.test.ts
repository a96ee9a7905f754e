import { expect, test } from 'vitest';
import { load, loadCase, loadSettings, ONE_CASE } from './load.js';

test('lists every problem at once, each on its line', async () => {
  const { suite, problems } = await load({
    'a.eval.yaml': `target: a.md
tools:
  - 7: x
  - name: search kb
    result: {file: gone.txt}
cases:
  - input: Nameless
    output: x
  - name: a
    input: Hi
    steps:
      not_contain: [x]
    testers: {tone: Calm}
  - name: a
    input: Hi
    input: Again
    output:
      contains: []
      regex: "("
`,
  });
  expect(suite).toBeUndefined();
  expect(problems).toEqual(
    [
      ':3: Unknown key "7" in item 1 of "tools".',
      ':4: "search kb" cannot be a tool\'s name.',
      ':5: "gone.txt" is not a file',
      ':7: Item 1 of "cases" needs "name".',
      ':12: Unknown key "not_contain" in "steps". Did you mean "not_contains"?',
      ':13: Unknown tester "tone".',
      ':14: A case named "a" is already on line 9.',
      ':16: The key "input" is already set on line 15.',
      ':18: "contains" is empty.',
      ":19: '(' is not a valid regular expression",
    ].map((text) => expect.stringContaining(text)),
  );
});

test.each([
  ['input: Hi', 'checks nothing'],
  ['input: Hi, steps: {ignore: [x]}', 'checks nothing'],
  ['output: x', 'needs "input" or "turns"'],
  ['inptu: Hi, output: x', 'Did you mean "input"?'],
  ['input: Hi, expectedOutput: x', 'Did you mean "expected_output"?'],
  ['input: Hi, turns: [{input: a}], output: x', 'both "input" and "turns"'],
  ['input: {a: b}, output: x', '"input" must be text, but is a map.'],
  ['input: Hi, output: {}', '"output" is empty'],
  ['input: Hi, output: ""', '"output" is empty'],
  ['input: Hi, output: {contains: [a, ""]}', 'Item 2 of "contains" is empty'],
  ['input: Hi, output: {contains: }', '"contains" has no value'],
  ['input: Hi, output: {min: 2, max: 1}', 'no value can match'],
  ['input: Hi, expected_output: " "', 'Fill it in'],
  ['input: Hi, output: {schema: {type: strng}}', 'JSON Schema'],
  ['input: Hi, steps: {}', '"steps" is empty'],
  ['input: Hi, steps: {contains: []}', '"contains" is empty'],
  ['input: Hi, steps: [a]', '"steps" must be a map, but is a list.'],
  ['input: Hi, steps: {contains: [{name: t, input: {to: {city: Rome}}}]}', 'A map is always matchers'],
  ['input: Hi, steps: {contains: [{nmae: t}]}', 'Did you mean "name"?'],
  ['input: Hi, steps: {contains: [{name: t, times: 1.5}]}', 'must be a whole number, but is 1.5'],
  ['input: Hi, steps: {not_contains: [{name: shell, times: 2}]}', '"times" has no meaning'],
  ['input: Hi, limits: {}', '"limits" is empty'],
  ['input: Hi, should_trigger: yes', 'must be true or false, but is "yes"'],
  ['input: Hi, output: *nothing', 'No anchor "&nothing"'],
  ['input: Hi, output: x, files: {../up: a}', 'not a file inside the workspace'],
  ['input: Hi, output: x, files: [../../up]', 'leaves the repository'],
  ['input: Hi, output: x, files: [image.png]', 'is a binary file'],
  ['input: Hi, output: x, tool_results: {t: [{when: {a: 1}, reslt: x}]}', 'Did you mean "result"?'],
  ['input: Hi, output: x, tool_results: {t: {result: a, error: b}}', 'either "result" or "error"'],
  ['input: Hi, output: x, history: [{role: tool, content: a}]', 'needs the "tool_call_id"'],
])('case {%s}: %s', async (keys, message) => {
  const { suite, problems } = await loadCase(keys, { 'p/image.png': Buffer.from([137, 80, 0, 0, 0, 13]) });
  expect(suite).toBeUndefined();
  expect(problems).toEqual([expect.stringContaining(message)]);
  expect(problems[0]).toMatch(/^p\/a.eval.yaml:3: /);
});

test.each([
  ['version: 2\nnew_key: 1', 'Upgrade stepgate'],
  ['target: ../../a.md', 'leaves the repository'],
  ['target: {url: "http://localhost"}', 'either {render: command} or {mcp: command}'],
  ['depends_on: ../../**', 'leaves the repository'],
  ['knowledge: kb', 'is not a folder'],
  ['host: claude', 'Did you mean "claude-code"?'],
  ['host: {command: a, format: xml}', 'Use one of: stepgate, openai'],
  ['host: {command: a, timbal: b}', 'has both'],
  ['host: {timbal: agent.py}', 'must look like'],
  ['max_steps: 0', 'must be at least 1, but is 0'],
  ['tools: [{name: t}, {name: t}]', 'already defined'],
  ['model: {name: m, temperature: 0}', 'Use one of: name, api, params, price'],
  ['description: Note: this', 'not valid YAML'],
  ['---', 'second YAML document'],
  [`x-a: ${'['.repeat(70)}${']'.repeat(70)}`, 'nests more than 64'],
  ['x-a: &a [*a]', 'nests more than 64'],
  [
    `x-a: [&a0 x, ${[...Array(20).keys()].map((n) => `&a${n + 1} [*a${n}, *a${n}]`)}]`,
    'more than 10,000 aliases',
  ],
])('suite %#: $1', async (keys, message) => {
  const { suite, problems } = await loadSettings(keys);
  expect(suite).toBeUndefined();
  expect(problems).toEqual([expect.stringContaining(message)]);
  expect(problems[0]).toMatch(/^p\/a.eval.yaml:2: /);
});

test.each([
  ['target: a.md', 'has no cases'],
  ['target: a.md\ncases: []', 'has no cases'],
  [ONE_CASE, 'has no "target"'],
  ['just text', 'This file must be a map'],
  [`target: a.md\ncases: [${'a,'.repeat(50_001)}]`, 'the most is 50,000 cases'],
])('file %#', async (text, message) => {
  expect((await load({ 'a.eval.yaml': text })).problems).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['built-in', [expect.stringContaining('The ban on "other" tests nothing')]],
  ['codex', []],
])('warns of a misspelt tool, on the host %s', async (host, more) => {
  const { suite, problems } = await load({
    'a.eval.yaml': `target: a.md\nhost: ${host}\ntools: [{name: search}]\ncases: [{name: a, input: b, steps: {not_contains: [serach, other, "search*"]}}]`,
  });
  expect(suite).toBeDefined();
  expect(problems).toEqual([
    'a.eval.yaml:4: This suite defines no tool "serach". Did you mean "search"?',
    ...more,
  ]);
});

test("warns of a ban that is a slip from a mocked tool of the agent's own", async () => {
  const { problems } = await load({
    'a.eval.yaml':
      'target: a.md\nhost: {run: node a.js}\ncases: [{name: a, input: b, tool_results: {refund: Done}, steps: {not_contains: [refunds, refund, defund]}}]',
  });
  expect(problems).toEqual(['a.eval.yaml:3: This suite defines no tool "refunds". Did you mean "refund"?']);
});

test.each([
  ['```yaml\ntarget: a.md\n```', ':1: This line is a Markdown code fence'],
  ['cases:\n\t- name: a\n', ':2: This line is indented with a tab'],
  ['type: prompt\ntarget:\u00a0a.md\ncases: []', ':2: This line has a no-break space'],
])('names the cause of a syntax error: %j', async (text, message) => {
  expect((await load({ 'a.eval.yaml': text })).problems[0]).toContain(message);
});
