import { describe, expect, it } from 'vitest';
import { load } from '../suite/load.js';
import { createGate } from '../support/cli.js';
import { call, type Script } from '../support/model-server.js';
import { CONFIG, json, skill, validate } from './validate.js';

const SKILL = 'skills/refunds/SKILL.md';
const EVALS = 'skills/refunds/evals/evals.json';
const ONE = { prompt: 'A refund?', expected_output: 'Says 30 days.' };
const typed = (type: string, operand: object) => ({ text: 'A note.', type, ...operand });
const read = (evals: unknown, more = {}) =>
  load({ [SKILL]: skill('refunds'), [EVALS]: json(evals), ...more });

/** A test double: it activates the skill when both the request and the catalog speak of refunds, and repeats it. */
const model: Script = ({ system, input, results }) =>
  results[0] ??
  (/refund/.test(input) && /Handles refunds/.test(system)
    ? call('activate_skill', { name: 'refunds' })
    : 'No idea.');

describe('shapes', () => {
  it.each([
    ['the documented one', { skill_name: 'refunds', evals: [{ id: 1, ...ONE, assertions: ['Polite'] }] }],
    ['expectations', { evals: [{ ...ONE, _note: 'x', expectations: [{ id: 'a', text: 'Polite' }] }] }],
    [
      'a bare list',
      [
        {
          task: ONE.prompt,
          expected_output: ONE.expected_output,
          trap: 'x',
          assertions: [{ text: 'Polite', type: 'semantic' }],
        },
      ],
    ],
    ['described assertions', [{ ...ONE, assertions: [{ name: 'tone', description: 'Polite' }] }]],
    [
      'cases',
      {
        skill: 'refunds',
        cases: [{ question: ONE.prompt, ground_truth: ONE.expected_output, expected_behavior: ['Polite'] }],
      },
    ],
    ['one case alone', { ...ONE, expected_behavior: 'Polite' }],
  ])('reads %s', async (_name, evals) => {
    const { suite, problems } = await read(evals);
    expect(problems).toEqual([]);
    expect(suite?.isBenchmark).toBe(true);
    expect(suite?.cases.map(({ spec }) => [spec.turns[0]?.input, spec.checks])).toEqual([
      [
        ONE.prompt,
        [
          { kind: 'expected-output', description: ONE.expected_output },
          { kind: 'assertion', statement: 'Polite' },
        ],
      ],
    ]);
  });

  it('says when "critical" is neither true nor false', async () => {
    const { suite, problems } = await read([false, 'high'].map((critical, id) => ({ ...ONE, id, critical })));
    expect(suite?.cases.map(({ isCritical }) => isCritical)).toEqual([false, undefined]);
    expect(problems).toEqual([expect.stringContaining('"critical" is "high", so this case is not critical')]);
  });

  it('reads expected_skill as triggering, and must_not as a ban', async () => {
    const { suite, problems } = await read(
      ['refunds', null, 'billing'].map((name) => ({
        question: `q ${name}`,
        expected_skill: name,
        must_not: ['Promise'],
      })),
      { 'skills/billing/SKILL.md': skill('billing') },
    );
    expect(suite?.cases.map(({ spec }) => spec.shouldTrigger)).toEqual([true, false, false]);
    expect(suite?.cases[0]?.spec.checks).toEqual([
      { kind: 'assertion', statement: 'The agent does not do or say this: Promise' },
    ]);
    expect(problems).toEqual([expect.stringContaining('"billing" is another skill')]);
  });

  it('names what it cannot honour, with its line', async () => {
    const { problems } = await read([
      { ...ONE, asertions: ['x'], expectations: [typed('file_exists', {})], files: ['gone.txt'] },
    ]);
    expect(problems).toEqual([
      expect.stringMatching(/:5: "asertions" is not read/),
      expect.stringMatching(/:9: There is no rule for the type "file_exists"/),
      expect.stringMatching(/:15: "gone.txt" is not a file/),
    ]);
  });

  it("copies input files from the skill's root, but not its own text or its cases", async () => {
    const { suite } = await read([{ ...ONE, files: ['evals', 'SKILL.md'] }], {
      'skills/refunds/evals/files/order.txt': 'Order 7',
    });
    expect(suite?.cases[0]?.spec.files).toEqual({ 'evals/files/order.txt': 'Order 7' });
    expect(suite?.cases[0]?.spec.turns[0]?.input).toContain('Attached files: evals/files/order.txt');
  });
});

it.each([
  [{ [EVALS]: '[\n  {"prompt": "Hi"},\n]' }, 'a comma before a closing bracket'],
  [{ [EVALS]: '// Cases\n[]' }, 'it has a comment'],
  [
    { [SKILL]: skill('refunds').replace('description: ', 'description:\u00a0') },
    ':3: This line has a no-break space',
  ],
])('names the slip in %j', async (files, message) => {
  const { problems } = await validate({ [SKILL]: skill('refunds'), [EVALS]: json([ONE]), ...files });
  expect(problems).toEqual([expect.stringContaining(message)]);
});

describe('finding the skill', () => {
  it.each([
    ['testing/refunds/evals/evals.json', [ONE]],
    ['testing/refunds/trigger-eval.json', [{ prompt: 'Hi', should_trigger: false }]],
    ['evals/evals.json', { skill_name: 'money-back', evals: [ONE] }],
    ['skills/refunds/eval_queries.json', [{ query: 'Hi', should_trigger: false }]],
  ])('from %s', async (path, evals) => {
    const { suites } = await validate({
      [SKILL]: skill('money-back'),
      '.claude/skills/refunds/SKILL.md': skill('refunds'),
      [path]: json(evals),
    });
    expect(suites).toEqual([{ path, target: SKILL, cases: 1 }]);
  });
});

describe('the gate', () => {
  const assertions = [
    typed('contains_phrase', { phrase: '30 DAYS' }),
    typed('contains_pattern', { pattern: '\\d+ days' }),
    typed('not_contains', { phrase: 'never' }),
    typed('not_contains_pattern', { pattern: '(?i)SK-\\w+' }),
  ];
  const files = {
    ...CONFIG,
    [SKILL]: skill('refunds'),
    [EVALS]: json([{ id: 1, prompt: 'A refund?', assertions }]),
  };

  it('runs typed assertions with no judge', async () => {
    const gate = await createGate(files, model);
    gate.write({ [SKILL]: skill('refunds', undefined, 'Refunds take 30 days at most.') });
    expect((await gate.run()).statuses).toEqual({ 1: 'passed' });
    gate.write({ [SKILL]: skill('refunds', undefined, 'Refunds take 30 days.\nUse sk-abc.') });
    const { statuses, report } = await gate.run();
    expect(statuses).toEqual({ 1: 'regressed' });
    expect(report.targets[0]?.cases[0]?.explanations[0]).toContain('the output does not match /(?i)SK-\\w+/');
  });

  it('catches a description that stops firing', async () => {
    const queries = [
      { query: 'A refund?', should_trigger: true },
      { query: 'Weather?', should_trigger: false },
    ];
    const gate = await createGate(
      { ...CONFIG, [SKILL]: skill('refunds'), 'skills/refunds/evals/trigger_eval.json': json(queries) },
      model,
    );
    gate.write({ [SKILL]: skill('refunds', 'Handles things.') });
    expect((await gate.run()).statuses).toEqual({ 'A refund?': 'regressed', 'Weather?': 'passed' });
  });

  it('is blocked by a broken or orphaned file only when the change touches it', async () => {
    const broken = {
      'evals/evals.json': json([ONE]),
      'skills/other/SKILL.md': skill('other', 'Other.'),
      'skills/other/evals/evals.json': '{"evals": [',
    };
    const gate = await createGate({ ...files, ...broken }, model);
    gate.write({ [SKILL]: skill('refunds', undefined, 'Refunds take 30 days at most.'), 'README.md': 'Hi' });
    expect((await gate.run()).report.verdict).toBe('PASS');
    gate.write({ 'evals/evals.json': json([ONE, ONE]) });
    const { exitCode, stdout } = await gate.run();
    expect([exitCode, stdout]).toEqual([2, expect.stringContaining('No skill was found')]);
  });

  it('never shows the agent a file of cases', async () => {
    const hidden = ['evals/evals.json', 'trigger-evals.json', 'more.eval.csv'];
    const gate = await createGate(
      {
        ...files,
        'skills/refunds/trigger-evals.json': json([{ query: 'Q', should_trigger: true, note: 'MARKER' }]),
        'skills/refunds/more.eval.csv': 'input,contains,notes\nQ,days,MARKER\n',
        'skills/refunds/notes.md': 'VISIBLE',
      },
      ({ results }) =>
        results.length === 0
          ? call('activate_skill', { name: 'refunds' })
          : results.length === 1
            ? { calls: [...hidden, 'notes.md'].map((path) => ({ name: 'read_file', input: { path } })) }
            : '30 days',
    );
    const sent = JSON.stringify((await gate.run(['--all'])).requests.map(({ body }) => body));
    expect(sent).toContain('VISIBLE');
    expect(sent).not.toMatch(/MARKER|contains_phrase/);
  });

  it("refuses listed cases that the skill's folder would show", async () => {
    const { problems } = await validate({
      [SKILL]: skill('refunds'),
      'skills/refunds/cases.csv': 'input,contains\nQ,days\n',
      'stepgate.yaml': 'suites: [{cases: skills/refunds/cases.csv}]',
    });
    expect(problems).toEqual([expect.stringContaining('The agent could read these cases')]);
  });
});
