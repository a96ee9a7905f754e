import { expect, it } from 'vitest';
import { evalsOf, gradeRows, loadEvals, missesOf, type Run } from './harness.js';

const turn = (keys: string) => `turns: [{input: Hi, ${keys}}]`;
const steps = (validators: string) => turn(`steps: {validators: {${validators}}}`);
const text = (validators: string) => turn(`output: {content: {validators: {${validators}}}}`);

async function expectMisses(wrap: (keys: string) => string, run: Run, table: Record<string, string>) {
  const rows = Object.keys(table);
  const misses = await missesOf(rows.map(wrap), run);
  expect(Object.fromEntries(rows.map((row, at) => [row, misses[at]]))).toEqual(table);
}

it('matches steps by Python’s str(), and explains in Timbal’s words', () =>
  expectMisses(
    steps,
    {
      steps: [
        {
          tool: 'add',
          input: { a: 5, b: 2, on: true, map: { k: [1, "it's"] }, none: null },
          inputText: { b: '2.0' },
        },
        { tool: 'say', input: { text: 'Hello Ana' } },
      ],
    },
    {
      'contains: [say, add, add]': '',
      'contains: [{name: add, input: {a: "5", b: 2.0, on: yes, map: {k: [1, "it\'s"]}}}]': '',
      'contains: [{name: add, input: {a: [4, 5]}}]': '',
      'contains: [{name: say, input: {text: {validators: {contains: ANA, regex: ^H}}}}]': '',
      'contains: [Add]': "No step found with tool 'Add'.",
      'contains: [{name: add, input: {a: 5.0}}]':
        "No step found with tool 'add' and input containing {'a': 5.0}.",
      'contains: [{name: add, input: {b: 2}}]':
        "No step found with tool 'add' and input containing {'b': 2}.",
      'contains: [{name: add, input: {on: "true"}}]':
        "No step found with tool 'add' and input containing {'on': 'true'}.",
      'contains: [{name: add, input: {none: None}}]':
        "No step found with tool 'add' and input containing {'none': 'None'}.",
      'contains: [{name: add, input: {__proto__: x}}]':
        "No step found with tool 'add' and input containing {'__proto__': 'x'}.",
      'contains: [{name: say, input: {text: Hello}}]':
        "No step found with tool 'say' and input containing {'text': 'Hello'}.",
      'not_contains: [other, {name: add, a: 6}]': '',
      'not_contains: [{name: add, a: 5}]': "Step found with tool 'add' and input containing {'a': 5}.",
      'not_contains: [{name: say, input: {text: {validators: {contains: Ana}}}}]':
        "Step found with tool 'say' and input containing {'text': {'validators': {'contains': 'Ana'}}}.",
      'contains_any: [x, say]': '',
      'contains_any: [x, z]': "No step found with any of the tools: 'x', 'z'.",
      'contains_ordered: [add, say]': '',
      'contains_ordered: [say, add]': "Expected step 'add' not found in the correct order.",
      'contains_ordered: [add, {name: add, input: {a: 5}}]':
        "Expected step 'add' with input {'a': 5} not found in the correct order.",
      'equals: [add, say]': '',
      'equals: []': 'Expected 0 step(s), but got 2 step(s).',
      'equals: [say, add]': "Step 1: expected tool 'say', but got 'add'.",
      'equals: [{name: add, input: {c: [1, 2]}}, say]':
        "Step 1 (tool 'add'): input 'c' expected '[1, 2]', but got 'None'.",
      'equals: [add, {name: say, input: {text: {validators: {equals: x}}}}]':
        "Step 2 (tool 'say'): input 'text' validation failed.",
    },
  ));

it('checks text', async () => {
  await expectMisses(
    text,
    { output: ' Café opens at 9\n' },
    {
      'contains: [CAFÉ, 9], not_contains: café, contains_any: [x, opens], equals: Café opens at 9': '',
      "regex: '^\\w{4} .*\\b\\d\\Z'": '',
      'contains: [9, 10, 11]': "Validator contains: Message does not contain '10'.",
      'not_contains: [at]': "Validator not_contains: Message contains 'at'.",
      'contains_any: [OPENS, x]': "Validator contains_any: Message does not contain any of: 'OPENS', 'x'.",
      'equals: 9':
        "Validator equals: Message does not exactly match expected output. Expected: '9', Got: 'Café opens at 9'",
      'regex: ^opens': "Validator regex: Message does not match regex '^opens'.",
    },
  );
  expect(await missesOf([text('equals: true')], { output: '1' })).toEqual(['']);
  expect(await missesOf([text('not_contains: x')], {})).toEqual([
    'Validator not_contains: Message does not contain any text to validate.',
  ]);
});

const METERED: Run = {
  output: 'Done',
  steps: [{ tool: 'add', input: {}, seconds: 0.5 }],
  meters: { 'gpt-4.1-2025:in': 10, 'gpt-4.1-2025:out': 5, 'gpt-4.1-2025:web_search_requests': 1 },
};

it('bounds time exclusively and usage inclusively', () =>
  expectMisses(turn, METERED, {
    'output: {validators: {time: {min: 0.5, max: 2}, usage: {"gpt-4.1-latest:in+out": {min: 15, max: 15}}}}':
      '',
    'output: {validators: {time: {max: 1}}}':
      'Output time: Execution time 1.000s is greater than or equal to max value 1.0s.',
    'usage: {"gpt-4.1:out": {max: 4}}':
      'Output usage: Usage gpt-4.1-2025:out value 5 is greater than max value 4.0.',
    'usage: {"gpt-4.1:x+y": {max: 4}}':
      "Output usage: Cannot validate usage for 'gpt-4.1:x+y': usage value not found in usage data.",
    'usage: {"gpt-4:out": {max: 9}}':
      "Output usage: Cannot validate usage for 'gpt-4:out': no matching model found in usage data. Expected model prefix 'gpt-4'.",
    'steps: {contains: [{name: web_search, validators: {usage: {"gpt-4.1:web_search_requests": {equals: 1}}}}]}':
      '',
    'steps: {usage: {"gpt-4.1:web_search_requests": {min: 2}}}':
      'Usage gpt-4.1-2025:web_search_requests value 1 is less than min value 2.0.',
    'steps: {contains: [{name: add, validators: {time: {min: 0.5}}}]}':
      "Step 'add' execution time 0.500s is less than or equal to min value 0.5s.",
  }));

it('counts each validator key, and keeps input checks beside input usage', async () => {
  const input =
    '{prompt: Hi, plan: {value: free, validators: {contains: pro}}, validators: {usage: {"gpt-4.1:in": {max: 10}}}}';
  const timed = '{contains: [{name: add, validators: {time: {max: 1}}}, web_search]}';
  const [grade] = await gradeRows([`turns: [{input: ${input}, steps: {validators: ${timed}}}]`], METERED);
  expect(grade!.checks.map(({ timbal, explanations }) => [timbal, explanations])).toEqual([
    [{ section: 'input', validations: 1 }, []],
    [{ section: 'input', validations: 1 }, ["Input key 'plan': Message does not contain 'pro'."]],
    [{ section: 'steps', validations: 2 }, []],
  ]);
});

it('runs no validator after a tool’s error, and holds none', async () => {
  const [grade] = await gradeRows([steps('contains: [add]')], { steps: [{ tool: 'add', error: 'boom' }] });
  expect(grade!.checks).toMatchObject([
    { passed: false, timbal: { section: 'execution' }, explanations: ["The tool 'add' failed: boom"] },
    { passed: false, timbal: { validations: 0 } },
  ]);
});

it.each([
  turn('usage: {"m:x": {max: 1}}'),
  steps('contains: [{name: add, validators: {time: {max: 1}}}]'),
  steps('not_contains: [{name: add, input: {a: 1}}]'),
])('cannot evaluate what the host did not record: %s', (row) =>
  expect(gradeRows([row], { steps: [{ tool: 'add' }] })).rejects.toThrow('cannot be evaluated'),
);

it('reads earlier turns as history, with files and keyword arguments', async () => {
  const { suite } = await loadEvals(
    `tests:
  - name: a
    turns:
      - {input: [Read, "@note.md"], output: Read it.}
      - input: {text: Compare, files: ["@./note.md", "@pic.png"], plan: {value: 3, equals: 3}}
        steps: {validators: {equals: [look]}}
`,
    { 'note.md': 'Note', 'pic.png': Buffer.from([137, 0, 1]) },
  );
  expect(suite!.cases[0]).toMatchObject({
    spec: {
      history: [
        { role: 'user', content: 'Read\n\nNote' },
        { role: 'assistant', content: 'Read it.' },
      ],
      turns: [{ input: 'Compare' }],
      files: { 'note.md': 'Note', 'pic.png': 'data:image/png;base64,iQAB' },
      attachments: ['note.md', 'pic.png'],
      params: { plan: 3 },
    },
    origin: { expected_steps: { validators: { equals_steps: [{ name: 'look' }] } }, expected_output: null },
  });
  expect(suite!.files).toContain('pic.png');
});

it('names, with its line, all that would check nothing', async () => {
  const table: [string, string][] = [
    [steps('contians: [a]'), 'Did you mean "contains"?'],
    [steps('time: {max: 1}'), 'does not time all steps'],
    [steps('contains: [{name: a, query: x}]'), 'Put arguments under "input"'],
    [
      steps('contains: [{name: a, input: {q: {validators: {semantic: x}}}}]'),
      '"semantic" is not a validator here',
    ],
    [steps('contains: [{name: a, input: {q: {contains: x}}}]'), 'as a literal'],
    [text('regex: "(a"'), "'(a' is not a valid regular expression"],
    [text('contains: []'), 'is empty'],
    [turn('output: {title: {contains: x}}, steps: {equals: []}'), '"output.title"'],
    [turn('output: {content: {contians: x}}'), 'Did you mean "contains"?'],
    [turn('step: {contains: [a]}'), 'Did you mean "steps"?'],
    [turn('output: {validators: {contains: x}}'), 'to "output.content.validators"'],
    [turn('usage: [{m: {x: {max: 1}}}]'), 'Timbal 1.0'],
    [turn('usage: {tokens: {max: 1}}'), '"model:metric"'],
    [turn('output: Hello'), 'no validators'],
    ['turns: [{input: a, steps: {equals: []}}, {input: b}]', 'only it can have validators'],
    ['turns: [{input: a}, {input: b}]', 'needs a fixed "output"'],
    ['turns: [{input: "@gone.md"}]', 'The attachment "gone.md"'],
  ];
  const { problems } = await loadEvals(evalsOf(table.map(([row]) => row)));
  for (const [at, [, message]] of table.entries())
    expect(problems.filter((problem) => problem.startsWith(`evals.yaml:${at + 1}:`))).toEqual([
      expect.stringContaining(message),
    ]);
});

it('only warns where Timbal’s own reading still runs', async () => {
  const { suite, problems } = await loadEvals(
    evalsOf([turn('output: Hello'), turn('output: Hello, steps: {equals: []}')]),
  );
  expect([suite?.cases.length, problems.length]).toEqual([2, 2]);
});
