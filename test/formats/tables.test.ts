import { describe, expect, it } from 'vitest';
import { load } from '../suite/load.js';
import { createGate } from '../support/cli.js';
import { CONFIG, validate } from './validate.js';

const PROMPT = { 'support.md': 'Refunds take 30 days on {{plan}}.' };
const read = (text: string | Buffer, ending = 'csv') => load({ ...PROMPT, [`support.eval.${ending}`]: text });
const casesOf = async (...args: Parameters<typeof read>) => {
  const { suite, problems } = await read(...args);
  expect(problems).toEqual([]);
  return suite?.cases.map(({ line: _line, ...item }) => item);
};

describe('one case, saved in many ways', () => {
  const own = `target: support.md
cases:
  - {name: a, input: "Café,\\nplease", expected_output: Agrees, output: {contains: 30 days}, should_trigger: true,
     steps: {contains: [search, read], not_contains: [shell]}, vars: {plan: pro}}`;
  const header = [
    'Name',
    'Question',
    'Ground Truth',
    'CONTAINS',
    'Should trigger',
    'Steps',
    'not_steps',
    'Plan',
  ];
  const cells = ['a', '"Café,\nplease"', 'Agrees', '30 days', 'TRUE', '"search, read"', 'shell', 'pro'];
  const table = (delimiter: string) => `${header.join(delimiter)}\n${cells.join(delimiter)}\n`;
  it.each([
    ['commas', table(','), 'csv'],
    ['semicolons, a title and empty rows', `Golden cases;;\n;;\n${table(';')};;;\n\n`, 'csv'],
    ['a sep line', `\uFEFFsep=;\n${table(';')}`.replaceAll('\n', '\r\n'), 'csv'],
    ['UTF-16 with tabs', Buffer.from(`\uFEFF${table('\t')}`, 'utf16le'), 'csv'],
    [
      'JSON Lines',
      `\n${JSON.stringify({ id: 'a', query: 'Café,\nplease', answer: 'Agrees', contains: ['30 days'], shouldTrigger: 1, steps: { contains: ['search', 'read'], not_contains: 'shell' }, vars: { plan: 'pro' } })}\n`,
      'jsonl',
    ],
  ])('%s', async (_name, text, ending) => {
    expect(await casesOf(text, ending)).toEqual(await casesOf(own, 'yaml'));
  });
});

it.each([
  [
    'input,contains,contians\nHi,a,b\n',
    ':1: The column "contians" checks nothing, and the target does not use it. Did you mean "contains"?',
  ],
  ['input,contains\n"Hi\nthere",a\nHi, you,a\n', ':4: This row has 3 cells, and the header has 2.'],
  ['input,contains\nHi,a\n"Bye,b\nMore,c\n', ':3: A quote in this row is never closed.'],
  ['input,should_trigger\nHi,maybe\n', ':2: "should_trigger" must be true or false'],
  ['input,contains\nHi,\n', ':2: The case "Hi" checks nothing.'],
  ['a,b\n1,2\n', ':1: No header row was found.'],
  ['input,contains\n', ':1: This file has no cases.'],
])('names the fault in %j', async (text, message) => {
  expect((await read(text)).problems).toEqual([expect.stringContaining(message)]);
});

it('reads messages as history, and reports a broken line', async () => {
  const input = [
    { role: 'assistant', content: 'Hello' },
    { role: 'user', content: 'Hi' },
  ];
  const line = JSON.stringify({ input, ideal: 'Greets' });
  expect((await casesOf(line, 'jsonl'))?.[0]?.spec).toMatchObject({
    history: [input[0]],
    turns: [{ input: 'Hi' }],
  });
  expect((await read(`${line}\n{"input": \n`, 'jsonl')).problems).toEqual([
    expect.stringContaining(':2: This is not readable JSON'),
  ]);
});

it('reads JSON Lines that were saved as one list', async () => {
  const rows = [{ input: 'Hi', contains: 'a' }, { item: { input: 'Bye', contains: 'b' } }];
  const lines = rows.map((row) => JSON.stringify(row)).join('\n');
  expect(await casesOf(JSON.stringify(rows, null, 2), 'jsonl')).toEqual(await casesOf(lines, 'jsonl'));
});

it('gates a listed table', async () => {
  const gate = await createGate(
    {
      ...PROMPT,
      'qa/golden.csv': 'prompt,contains,plan\nRefund?,30 days on pro,pro\n',
      'stepgate.yaml': `${CONFIG['stepgate.yaml']}suites: [{cases: qa/golden.csv, target: support.md}]`,
    },
    ({ system }) => system,
  );
  gate.write({ 'support.md': 'Refunds take a while.' });
  expect((await gate.run()).statuses).toEqual({ 'Refund?': 'regressed' });
});

describe('files that other tools name alike', () => {
  it('ignores them', async () => {
    const files = {
      'eval.yaml': 'batch: 4',
      'eval_b.yaml': '- {name: a, turns: 3}',
      'retrieval.yaml': '[',
      'data/evals.json': '{}',
      'data/evals.csv': 'a,b',
    };
    expect(await validate(files)).toMatchObject({ suites: [], problems: [] });
  });

  it('shows the entry that would make cases run', async () => {
    const { problems } = await validate({
      'evals.yaml': '- {name: a, turns: [{input: Hi}]}',
      'x.eval.csv': 'input,contains\nHi,a',
    });
    expect(problems).toEqual([
      expect.stringContaining('suites: [{cases: "/evals.yaml", host: {timbal: "agent.py::agent"}}]'),
      expect.stringContaining('suites: [{cases: "/x.eval.csv", target: PROMPT_FILE}]'),
    ]);
  });

  it.each([
    ['evals.csv', '"Question";Expected\nHi;a'],
    ['data/evals.jsonl', '{"input": "Hi", "contains": "a"}'],
  ])('says that the cases of %s have no target', async (path, text) => {
    expect((await validate({ [path]: text })).problems).toEqual([
      expect.stringContaining(`suites: [{cases: "/${path}", target: PROMPT_FILE}]`),
    ]);
  });

  it.each([
    ['tests: [{name: a, turns: [{input: Hi}]}]', 'timbal'],
    ['- {name: a, output: {contains!: x}}', 'timbal'],
    ['cases: [{name: a, turns: [{input: Hi}]}]', 'stepgate'],
  ])('routes a listed %s to %s', async (text, format) => {
    const { sources } = await load({ 'x.yaml': text, 'stepgate.yaml': 'suites: [{cases: x.yaml}]' });
    expect(sources.map((source) => source.format)).toEqual([format]);
  });
});
