import { expect, test } from 'vitest';
import { digest } from '../../src/core/json.js';
import { load, loadCase } from './load.js';

test('reads every kind of check', async () => {
  const { suite, problems } = await load({
    'a.eval.yaml': `target: a.md
vars: {shop: Acme, plan: free}
testers: {tone: {prompt: "Judge {output}", model: small}}
cases:
  - name: refund
    input: Refund?
    vars: {plan: 1.10}
    tags: money
    steps:
      contains:
        - {name: search, input: {query: {contains_any: [a, b]}, page: 2, ids: [1]}, result: {from: list}, times: 1}
      not_contains: [refund]
      equals: []
      semantic: Searches first
      ignore: [think]
    output: {contains: 30 days}
    expected_output: Says 30 days
    assertions: [No promise]
    standard: "Required tool: search"
    testers: {tone: Calm}
    limits: {steps: 4}
    verify: test -f out
    should_trigger: false
    known_failing: Old model
tools: [{name: refund}]
`,
  });
  expect(problems).toEqual([]);
  const steps = { kind: 'steps', ignore: ['think'] };
  const input = { query: { containsAny: ['a', 'b'] }, page: { equals: 2 }, ids: { equals: [1] } };
  expect(suite!.cases).toEqual([
    {
      name: 'refund',
      line: 5,
      tags: ['money'],
      knownFailing: 'Old model',
      spec: {
        history: [],
        vars: { shop: 'Acme', plan: '1.10' },
        files: {},
        mocks: {},
        turns: [{ input: 'Refund?', checks: [] }],
        checks: [
          {
            ...steps,
            mode: 'contains',
            patterns: [{ name: 'search', input, result: { from: 'list' }, times: 1 }],
          },
          { ...steps, mode: 'not_contains', patterns: [{ name: 'refund' }] },
          { ...steps, mode: 'equals', patterns: [] },
          { kind: 'steps-semantic', statement: 'Searches first' },
          { kind: 'output', matcher: { contains: ['30 days'] } },
          { kind: 'expected-output', description: 'Says 30 days' },
          { kind: 'assertion', statement: 'No promise' },
          {
            kind: 'standard',
            text: 'Required tool: search',
            tools: [{ tool: 'search' }],
            parameters: [],
            results: [],
            answer: [],
            other: [],
          },
          { kind: 'tester', tester: 'tone', rubric: 'Calm' },
        ],
        shouldTrigger: false,
        limits: { steps: 4 },
        verify: 'test -f out',
        ignoreTools: ['think'],
      },
    },
  ]);
  expect(suite!.settings.testers).toEqual({
    tone: { prompt: 'Judge {output}', scale: 5, model: { name: 'small', params: {} } },
  });
});

test("a turn has its own checks and takes on the case's ignore", async () => {
  const { suite } = await loadCase(
    'steps: {ignore: think}, turns: [{input: A, steps: {equals: [], ignore: log}}, {input: Yes}]',
  );
  expect(suite!.cases[0]!.spec).toMatchObject({
    turns: [
      { input: 'A', checks: [{ mode: 'equals', ignore: ['think', 'log'] }] },
      { input: 'Yes', checks: [] },
    ],
    checks: [],
    ignoreTools: ['think', 'log'],
  });
});

test('a number or boolean reads as written where text is expected', async () => {
  const { suite } = await loadCase(
    'input: 042, output: {contains: [1.10, True], equals: 1e3, min: 1.10}, known_failing: false, steps: {contains: {name: t, input: {id: 12345678901234567890}}}',
  );
  expect(suite!.cases[0]!.knownFailing).toBeUndefined();
  expect(suite!.cases[0]!.spec).toMatchObject({
    turns: [{ input: '042' }],
    checks: [
      { patterns: [{ input: { id: { equals: '12345678901234567890' } } }] },
      { matcher: { contains: ['1.10', 'True'], equals: '1e3', min: 1.1 } },
    ],
  });
});

test('reads history', async () => {
  const { suite } = await loadCase(`input: Hi, output: x, history: [
      {role: developer, content: [{type: text, text: Be brief}]},
      {role: assistant, content: null, tool_calls: [{id: c1, type: function, function: {name: t, arguments: {a: 1}}}]},
      {role: tool, tool_call_id: c1, content: 7}]`);
  expect(suite!.cases[0]!.spec.history).toEqual([
    { role: 'system', content: 'Be brief' },
    { role: 'assistant', content: '', toolCalls: [{ id: 'c1', name: 't', arguments: '{"a":1}' }] },
    { role: 'tool', callId: 'c1', content: '7' },
  ]);
});

test.each([
  ['{./n.md: hi, b.txt: {file: /top.txt}}', { 'n.md': 'hi', 'b.txt': 'top\n' }],
  ['[data, ../top.txt]', { 'data/x.csv': 'x', 'top.txt': 'top\n' }],
])('reads files: %s', async (written, files) => {
  const { suite } = await loadCase(`input: Hi, output: x, files: ${written}`, {
    'top.txt': 'top\r\n',
    'p/data/x.csv': 'x',
  });
  expect(suite!.cases[0]!.spec.files).toEqual(files);
  expect(suite!.files).toContain('top.txt');
});

test.each([
  ['text', [{ result: 'text' }]],
  ['{status: sent}', [{ result: { status: 'sent' } }]],
  ['{results: [{title: A}]}', [{ result: { results: [{ title: 'A' }] } }]],
  ['[1, 2]', [{ result: [1, 2] }]],
  ['{file: r.txt}', [{ result: 'read' }]],
  ['{error: down}', [{ error: 'down' }]],
  [
    '[{when: {id: 7}, result: null}, {error: 404}]',
    [{ when: { id: { equals: 7 } }, result: null }, { error: '404' }],
  ],
])('reads tool_results: %s', async (written, mocks) => {
  const { suite } = await loadCase(`input: Hi, output: x, tool_results: {t: ${written}}`, {
    'p/r.txt': 'read',
  });
  expect(suite!.cases[0]!.spec.mocks).toEqual({ t: mocks });
});

test('names that objects inherit are ordinary names', async () => {
  const { suite } = await loadCase(
    'input: Hi, vars: {__proto__: 1.0, constructor: b}, steps: {contains: {name: t, input: {__proto__: {equals: {__proto__: 1}}}}}',
  );
  const caseSpec = JSON.stringify(suite!.cases[0]!.spec);
  expect(caseSpec).toContain('"vars":{"__proto__":"1.0","constructor":"b"}');
  expect(caseSpec).toContain('"input":{"__proto__":{"equals":{"__proto__":1}}}');
});

test('anchors, layout and encoding do not change what is hashed', async () => {
  const plain = await loadCase('input: "Café €\\n", output: {contains: [1.50]}');
  const text = `# A comment
x-base: &base {input: Other, output: {contains: &price 1.50}}
target: ./a.md
cases:
  - input: |
      Café €
    <<: [*base]
    name: a
`.replaceAll('\n', '\r\n');
  const hash = ({ suite }: typeof plain) => digest(suite!.target, suite!.settings, suite!.cases[0]!.spec);
  expect(hash(await load({ 'p/a.eval.yaml': Buffer.from(`\uFEFF${text}`, 'utf16le') }))).toBe(hash(plain));
});

test('finds the line in a suite of 5,000 cases', async () => {
  const cases = Array.from({ length: 5000 }, (_, n) => `  - {name: c${n}, input: ${n}, output: *ok}\n`).join(
    '',
  );
  const { problems } = await load({
    'a.eval.yaml': `target: a.md\nx-ok: &ok fine\ncases:\n${cases}  - {name: z, input: a}\n`,
  });
  expect(problems).toEqual([expect.stringContaining('a.eval.yaml:5004: The case "z" checks nothing')]);
});
