import { expect, it } from 'vitest';
import type { Span } from '../../src/schema/trace.js';
import { load } from '../suite/load.js';
import { evalsOf, gradeRows, loadEvals, missesOf, type Run } from './harness.js';

const span = (name: string, start: number, end: number, rest: Partial<Span> = {}): Span => ({
  name,
  start,
  end,
  children: [],
  ...rest,
});
const RUN: Run = {
  output: 'It is  10:30 in Madrid',
  meters: {
    'openai/gpt-4.1:output_tokens': 5,
    'openai/gpt-4.1:output_tokens_fast': 2,
    'other:output_tokens': 1,
  },
  spans: [
    span('llm', 0, 10),
    span('clock', 11, 20, { input: { zone: 'Madrid', days: [1, 2] }, output: '2025-12-20T10:30:00+01:00' }),
    span('clock', 12, 15, { input: { zone: 'Oslo', to: 'ana@example.org' }, output: '```json\n{}\n```' }),
    span('helper', 25, 40, { children: [span('llm', 26, 30), span('add', 31, 32, { output: 3 })] }),
    span('llm', 41, 50),
  ],
};

/** What holds, and its nearest neighbour that does not. */
const PAIRS = [
  ['output: {contains!: Madrid}', 'output: {contains!: madrid}'],
  [
    'output: {contains!: {value: IS 10, transform: [lowercase, collapse_whitespace]}}',
    'output: {contains!: is 10}',
  ],
  ['output: {not_contains!: Oslo}', 'output: {contains!: {value: Madrid, negate: true}}'],
  ['output: {contains_all!: [It, 30]}', 'output: {contains_all!: [It, 31]}'],
  ['output: {not_contains_all!: [It, 31]}', 'output: {not_contains_any!: [It, 31]}'],
  ['output: {contains_any!: [It, 31]}', 'output: {contains_any!: [x]}'],
  ["output: {pattern!: '\\d:\\d'}", "output: {not_pattern!: '\\d:\\d'}"],
  ['output: {starts_with!: It, not_ends_with!: It}', 'output: {not_starts_with!: It}'],
  ['output: {ends_with!: rid}', 'output: {ends_with!: It}'],
  ['output: {type!: string, not_type!: number}', 'output: {type!: list}'],
  ['output: {length!: 22, min_length!: 22, max_length!: 22}', 'output: {max_length!: 21}'],
  ['output: {json!: false, email!: false, not_null!: }', 'output: {json!: true}'],
  ['elapsed: {lte!: 1000, gte!: 1000, gt!: 1}', 'elapsed: {lt!: 1000}'],
  ['elapsed: {lt!: {value: 5, negate: true}}', 'elapsed: {not_contains!: 5}'],
  ['usage.output_tokens: {eq!: 8}', 'usage: {input_tokens: {lt!: 9}}'],
  ['usage: {"openai/gpt-4.1:output_tokens": {eq!: 7}}', 'usage: {"openai/gpt-4.1:output_tokens": {ne!: 7}}'],
  ['clock.input.zone: {eq!: Madrid}', 'clock.input.zone: {eq!: Oslo}'],
  ['clock.input.days: {eq!: [1, 2.0], contains!: 2, "1": {eq!: 2}}', 'clock.input.days: {contains!: "2"}'],
  [
    'clock.output: {lt!: "2025-12-20T10:00:00Z", gt!: 2025-12-01}',
    'clock.output: {gt!: "2025-12-20T10:00:00Z"}',
  ],
  ['helper.add.output: {eq!: 3}', 'gone.output: {not_contains!: x}'],
  ['gone: {not_null!: false}', 'gone: {not_null!: true}'],
  [
    'seq!: [llm, clock, {clock: {input.to: {email!: true}, output: {json!: true}}}, ...]',
    'seq!: [llm, {clock: {input.zone: {eq!: Oslo}}}, ...]',
  ],
  ['seq!: [.., 1..3, llm]', 'seq!: [llm, ..2, llm]'],
  ['seq!: [{any!: {contains: [helper]}}, llm]', 'seq!: [{any!: {not_contains: [helper]}}, llm]'],
  ['seq!: [llm, {parallel!: [clock, clock]}, 2..]', 'seq!: [llm, {parallel!: [helper, clock, clock]}, llm]'],
  ['seq!: [..., {helper: {seq!: [llm, add]}}, llm]', 'helper: {seq!: [llm]}'],
  ['parallel!: [clock, clock]', 'parallel!: [helper, helper]'],
  ['parallel!: {spans: [clock, helper], tolerance: 5}', 'parallel!: {spans: [clock, helper], tolerance: 4}'],
];

it('tells each validator that holds from one that does not', async () => {
  const rows = PAIRS.flat();
  const grades = await gradeRows(rows, RUN);
  expect(rows.filter((_row, at) => grades[at]!.passed)).toEqual(PAIRS.map(([holds]) => holds));
});

it('says what was expected and what happened', async () => {
  expect(
    await missesOf(['clock.input.zone: {eq!: Oslo}', 'gone.output: {eq!: 1}', 'seq!: [llm, ..]'], RUN),
  ).toEqual([
    "clock.input.zone: expected eq! 'Oslo', but got 'Madrid'.",
    "gone.output: expected eq! 1, but no span 'gone' ran.",
    'seq!: expected sequence (llm -> any(1)) but got (llm -> clock -> clock -> helper -> llm).',
  ]);
});

it('derives spans from steps, and no more than they show', async () => {
  const run = {
    steps: [
      { tool: 'a', batch: 0 },
      { tool: 'b', batch: 0 },
      { tool: 'c', result: 1 },
    ],
  };
  const rows = ['seq!: [llm, {parallel!: [b, a]}, llm, {c: {output: {eq!: 1}}}, llm]', 'parallel!: [a, c]'];
  expect(await missesOf(rows, run)).toEqual(['', 'parallel!: spans a, c did not run in parallel.']);
  for (const row of ['llm.usage.input_tokens: {lt!: 9}', 'a.input.x: {ne!: 1}', 'c: {seq!: [llm]}'])
    await expect(gradeRows([row], run)).rejects.toThrow('cannot be evaluated');
});

it('takes its agents from "runnable" and evalconf.yaml, with no configuration', async () => {
  const messages = '[{role: user, content: A}, {role: assistant, content: B}, {role: user, content: C}]';
  const { suite } = await load({
    'app/evalconf.yaml': 'runnable: agent.py::agent\n',
    'app/agent.py': '',
    'app/tests/other.py': '',
    'app/tests/smoke_eval.yaml': evalsOf([
      `params: {messages: ${messages}, plan: pro}, timeout: 1500, env: {MODE: 1}, output: {eq!: x}`,
      'runnable: "other.py::b", params: {prompt: Hi}, output: {eq!: x}',
    ]),
  });
  expect(suite!.target).toMatchObject({
    host: { kind: 'timbal', path: 'app/agent.py', name: 'agent' },
    ref: { paths: ['app/agent.py', 'app/tests/other.py'] },
  });
  expect(suite!.cases.map(({ spec }) => spec)).toMatchObject([
    {
      history: [{ content: 'A' }, { content: 'B' }],
      turns: [{ input: 'C' }],
      params: { plan: 'pro' },
      limits: { seconds: 1.5 },
      env: { MODE: '1' },
    },
    { runnable: 'app/tests/other.py::b', turns: [{ input: 'Hi' }] },
  ]);
});

it('names, with its line, all that would check nothing', async () => {
  const table = {
    'output: {contians!: x}': 'Did you mean "contains!"?',
    'output: {contains: x}': 'Did you mean "contains!"?',
    'output: Hello': 'holds no validator',
    'ouptut: {ne!: x}': 'Did you mean "output"?',
    'eq!: x': 'has no target',
    'output: {eq!: {value: x, transform: lower}}': 'Did you mean "lowercase"?',
    'output: {eq!: {value: x, negated: true}}': 'Did you mean "negate"?',
    'output: {type!: text}': 'is not a type',
    'seq!: llm': 'a list of one or more spans',
    'seq!: [{a: null, input: {}}]': 'Indent its validators',
    'seq!: [3..1]': 'Correct the range',
    'runnable: agent.py, output: {eq!: x}': '"agent.py::agent"',
    'params: {prompt: Hi}': 'no validators',
  };
  const { problems } = await loadEvals(evalsOf(Object.keys(table)));
  for (const [at, message] of Object.values(table).entries())
    expect(problems.filter((problem) => problem.startsWith(`evals.yaml:${at + 1}:`))).toEqual([
      expect.stringContaining(message),
    ]);
});

it('gives a case only the keys of a case', async () => {
  const { suite } = await loadEvals(evalsOf(['output: {eq!: Hi}']));
  expect(Object.keys(suite!.cases[0]!)).toEqual(['name', 'description', 'line', 'tags', 'origin', 'spec']);
});
