import { describe, expect, test } from 'vitest';
import { TrialError } from '../../src/core/errors.js';
import type { Json } from '../../src/core/json.js';
import { assertionFromCell } from '../../src/promptfoo/checks/cell.js';
import { readAssertions, type TestOptions } from '../../src/promptfoo/checks/read.js';
import { gradeTrial } from '../../src/run/grade-trial.js';
import type { Step } from '../../src/schema/trace.js';
import { ROWS, VARS } from './assertion-rows.js';

async function read(written: Json[], options: Partial<TestOptions> = {}) {
  const problems: string[] = [];
  const checks = await readAssertions(
    written,
    { vars: VARS, graderAt: async () => undefined, ...options },
    (at, message) => {
      problems.push(`${at.join('.')}: ${message}`);
    },
  );
  return { checks, problems };
}

type Setup = Partial<TestOptions> & { steps?: Step[]; replies?: object[] };

/** The judge is scripted (a test double). */
async function grade(output: string, written: Json[], { steps = [], replies = [], ...options }: Setup = {}) {
  const { checks, problems } = await read(written, options);
  expect(problems).toEqual([]);
  const asked: any[] = [];
  const complete = async (request: object) => ({
    message: { content: JSON.stringify(replies[(asked.push(request) - 1) % replies.length]) },
  });
  const result = await gradeTrial({
    target: { name: 'prompt' },
    caseSpec: { checks, turns: [{ input: 'Where?', checks: [] }], history: [], vars: {} },
    trace: { turns: [{ input: 'Be brief. Where?', steps, output }], skills: null, usage: null, seconds: 1 },
    threshold: 4,
    judge: { model: { complete }, spec: { name: 'judge', params: {} } },
  } as any);
  return { ...result, asked };
}

const script = (value: string) => [{ type: 'javascript', value }];

test.each(ROWS)('%j under %j passes: %j', async (...[output, written, passes, options]) => {
  expect((await grade(output, written, options)).passed).toBe(passes);
});

test('each assertion is a check that says what broke', async () => {
  const { checks } = await grade('a b', [
    { type: 'contains-all', value: ['a', 'z'] },
    { type: 'assert-set', assert: [{ type: 'not-icontains', value: 'sorry', metric: 'tone' }] },
  ]);
  expect(checks.map(({ label, explanations }) => [label, ...explanations])).toEqual([
    ['output: must contain all of "a", "z"', 'The output must contain all of "a", "z". It lacks "z".'],
    ['tone: must not contain "sorry" in any letter case'],
  ]);
});

test('a reply of only tool calls is the output', async () => {
  const code = 'JSON.parse(output[0].function.arguments).city === "Paris"';
  const steps = [{ tool: 'weather', input: { city: 'Paris' } }];
  const written = [...script(code), { type: 'contains', value: '"name":"weather"' }];
  expect((await grade('', written, { steps })).passed).toBe(true);
});

test('a reply under a JSON schema is parsed for code', async () => {
  expect((await grade('{"a": 1}', script('output.a === 1'), { parsesOutput: true })).passed).toBe(true);
});

describe('what cannot be evaluated is an error, and the next assertion still runs', () => {
  test.each([
    [script('\nwhile (true) {}'), 'did not finish in 2 seconds'],
    [script('\nconst a = []; for (;;) a.push(new ArrayBuffer(1e7))'), '64 MB'],
    [script('\ntry { new ArrayBuffer(1e9) } catch {} return true'), '64 MB'],
    [script('(function f() { return f() + 1 })()'), 'too deeply'],
    [script('new Promise(() => {})'), 'nothing can settle'],
    [script('\ntry { return !!new URL(output) } catch { return false }'), 'uses URL'],
    [script('process.env.HOME'), 'uses process'],
    [script('import("node:fs")'), 'uses import()'],
    [script('context.providerResponse.cached'), 'uses context.providerResponse'],
    [[{ type: 'not-regex', value: '^(a+)+$' }], 'did not finish in 1000 ms'],
  ])('%j', async (written, message) => {
    const error = await grade(`${'a'.repeat(50)}!`, written).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(TrialError);
    expect(error).toMatchObject({ retryable: false, message: expect.stringContaining(message) });
    expect((await grade('a', script('true'))).passed).toBe(true);
  });
});

test('one assertion leaves nothing for the next', async () => {
  const code = '\nconst isFresh = !Object.prototype.seen; Object.prototype.seen = true; return isFresh';
  expect((await grade('a', [...script(code), ...script(code)])).passed).toBe(true);
});

describe('judged assertions', () => {
  const said = (pass: boolean | undefined, score: number) => ({ reason: 'Because.', pass, score });

  test.each<[Json, object[], boolean]>([
    [{ type: 'llm-rubric', value: 'Kind' }, [said(true, 0.2)], true],
    [{ type: 'llm-rubric', value: 'Kind' }, [said(false, 1)], false],
    [{ type: 'llm-rubric', value: 'Kind' }, [said(undefined, 0)], false],
    [{ type: 'llm-rubric', value: 'Kind', threshold: 0.8 }, [said(true, 0.7)], false],
    [{ type: 'not-llm-rubric', value: 'Kind' }, [said(false, 0)], true],
    [{ type: 'g-eval', value: 'Kind' }, [said(true, 0.6)], false],
    [{ type: 'g-eval', value: ['Kind', 'Brief'] }, [said(false, 0.5), said(true, 1)], true],
    [{ type: 'factuality', value: 'Paris' }, [said(false, 0.9)], false],
    [{ type: 'model-graded-closedqa', value: 'Kind' }, [said(true, 0)], true],
  ])('%j with %j', async (written, replies, passes) => {
    const { passed, checks, scopeFit } = await grade('a', [written], { replies });
    expect([passed, scopeFit]).toEqual([passes, null]);
    expect(checks[0].judged?.reason).toContain('Because.');
  });

  test('an unreadable judge is an error, even under not-', async () => {
    const graded = grade('a', [{ type: 'not-llm-rubric', value: 'Kind' }], {
      replies: [{ verdict: 'fine' }],
    });
    await expect(graded).rejects.toThrow('gave no usable reply');
  });

  test("the judge sees the case's input and never the prompt", async () => {
    const { asked } = await grade('a', [{ type: 'factuality', value: 'Paris' }], {
      replies: [said(true, 1)],
    });
    expect(JSON.parse(asked[0].messages[1].content)).toEqual({
      input: 'Where?',
      output: 'a',
      criterion: 'Paris',
    });
  });

  test("the test's grader is asked with its rubricPrompt", async () => {
    const { asked } = await grade('{{ 1 }}', [{ type: 'llm-rubric', value: 'In {{city}}' }], {
      graderAt: async () => ({ name: 'own', params: {} }),
      rubricPrompt: [{ role: 'user', content: '{{rubric}}? {{output}} {{count}}' }],
      replies: [said(true, 1)],
    });
    expect(asked.map(({ model, messages }) => [model.name, messages[1].content])).toEqual([
      ['own', 'In Paris? {{ 1 }} 2'],
    ]);
  });
});

test.each<[Json, string]>([
  ['contains', '0: An assertion is a map'],
  [{ value: 'a' }, '0: "type" must name'],
  [{ type: 'contians', value: 'a' }, '"contains"'],
  [{ type: 'python', value: 'True' }, 'outside the sandbox'],
  [{ type: 'not-similar', value: [] }, 'or a list of texts'],
  [{ type: 'javascript', value: 'file://check.js' }, 'names code'],
  [{ type: 'equals', value: 'a', transform: 'file://cut.py' }, 'names code'],
  [{ type: 'contains', value: '{{ nothing }}' }, 'not empty'],
  [{ type: 'equals', value: '{{ env.HOME }}' }, 'cannot read "env"'],
  [{ type: 'contains', value: '{{ a' }, 'cannot be rendered'],
  [{ type: 'contains-any', value: '"a, b' }, 'quotes closed'],
  [{ type: 'is-json', value: { type: 'thing' } }, 'Schema cannot be used'],
  [{ type: 'latency' }, 'needs a "threshold"'],
  [{ type: 'llm-rubric' }, 'needs a rubric'],
  [{ type: 'factuality', value: 'a', rubricPrompt: 'Grade' }, 'only for "llm-rubric"'],
  [
    { type: 'assert-set', assert: [{ type: 'is-json', weight: 'a' }] },
    '0.assert.0.weight: "weight" must be a number',
  ],
])('%j is reported', async (written, message) => {
  expect(await read([written])).toEqual({ checks: [], problems: [expect.stringContaining(message)] });
});

test.each([
  ['Paris', { type: 'equals', value: 'Paris' }],
  ['contians: a', { type: 'equals', value: 'contians: a' }],
  ['grade', { type: 'equals', value: 'grade' }],
  ['is-json', { type: 'is-json' }],
  ['not-icontains: a: b', { type: 'not-icontains', value: 'a: b' }],
  ['contains-any: a, "b, ""c"""', { type: 'contains-any', value: ['a', 'b, "c"'] }],
  ['similar(0.8):Hello', { type: 'similar', value: 'Hello', threshold: 0.8 }],
  ['not-similar:Hello', { type: 'not-similar', value: 'Hello', threshold: 0.8 }],
  ['levenshtein:a', { type: 'levenshtein', value: 'a', threshold: 0.75 }],
  ['fn: output.length', { type: 'javascript', value: 'output.length' }],
  ['grade:Kind', { type: 'llm-rubric', value: 'Kind' }],
])('the cell %j', (cell, assertion) => {
  expect(assertionFromCell(cell)).toEqual(assertion);
});
