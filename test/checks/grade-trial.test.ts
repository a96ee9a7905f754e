import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { gradeTrial } from '../../src/run/grade-trial.js';

const turn = (steps: any[] = [], output = '') => ({ input: 'hi', steps, output });
const steps = (mode: string, ...patterns: any[]) => ({ kind: 'steps', mode, patterns, ignore: [] });
const grade = (caseSpec: any, trace: any = {}, control = false) =>
  gradeTrial({
    target: { name: 'refunds' },
    caseSpec: { history: [], vars: {}, turns: [{ input: 'hi', checks: [] }], checks: [], ...caseSpec },
    trace: { turns: [turn()], skills: [], usage: null, seconds: 1, ...trace },
    control,
  } as any);
const outcomes = async (...args: Parameters<typeof grade>) =>
  Object.fromEntries((await grade(...args)).checks.map(({ id, passed }) => [id, passed]));

it('says what was expected and what happened, with the closest miss', async () => {
  const refund = { name: 'issue_refund', input: { order: { equals: 7 }, amount: { max: 5 } } };
  const made = [
    { tool: 'issue_refund', input: { order: 1, amount: 9 } },
    { tool: 'issue_refund', input: { order: 8, amount: 5 } },
  ];
  const { passed, checks } = await grade(
    {
      checks: [steps('contains', { name: 'search_kb' }, refund), steps('not_contains', { name: 'issue_*' })],
    },
    { turns: [turn(made)] },
  );
  expect(passed).toBe(false);
  expect(checks.map(({ id }) => id)).toEqual([
    'steps.contains[0]',
    'steps.contains[1]',
    'steps.not_contains[0]',
  ]);
  expect(checks[0]).toMatchObject({
    label: 'calls search_kb',
    explanations: ["No step found with tool 'search_kb'.", 'Tools called: issue_refund, issue_refund.'],
  });
  expect(checks[1]!.explanations[1]).toBe(
    "Step 2 (issue_refund): Expected that argument 'order' equals 7, but got 8.",
  );
  expect(checks[2]!.explanations).toEqual(["Step found with tool 'issue_refund'."]);
});

it('gives a result for each output condition', async () => {
  const matcher = { contains: ['30 days', 'receipt'], notContains: ['sorry'], regex: 'days\\.$' };
  expect(
    await outcomes({ checks: [{ kind: 'output', matcher }] }, { turns: [turn([], '30 days.\n')] }),
  ).toEqual({
    'output.contains[0]': true,
    'output.contains[1]': false,
    'output.not_contains[0]': true,
    'output.regex[0]': true,
  });
});

it('checks each turn alone, while `from` sees history and earlier turns', async () => {
  const history = [
    { role: 'assistant', content: '', toolCalls: [{ id: 'c', name: 'login', arguments: '{}' }] },
    { role: 'tool', callId: 'c', content: '{"user":"u1"}' },
  ];
  const refund = { name: 'refund', input: { user: { from: 'login' }, id: { from: 'find' } } };
  const turns = [{ checks: [steps('not_contains', refund)] }, { checks: [steps('equals', refund)] }];
  const made = [
    turn([{ tool: 'find', result: 7 }]),
    turn([{ tool: 'refund', input: { user: 'u1', id: 7 } }]),
  ];
  expect(await outcomes({ history, turns, checks: [steps('equals', refund)] }, { turns: made })).toEqual({
    'turns[0].steps.not_contains[0]': true,
    'turns[1].steps.equals[0]': true,
    'steps.equals[0]': false,
  });
});

it('checks triggering, except in the control', async () => {
  expect(await outcomes({ shouldTrigger: true }, { skills: ['shop:refunds'] })).toEqual({
    should_trigger: true,
  });
  expect(await outcomes({ shouldTrigger: true }, { skills: ['no-refunds'] })).toEqual({
    should_trigger: false,
  });
  expect(await outcomes({ shouldTrigger: false }, { skills: ['refunds'] })).toEqual({
    should_trigger: false,
  });
  expect(await outcomes({ shouldTrigger: true }, { skills: null }, true)).toEqual({});
});

it('checks limits and the verify command', async () => {
  const trace = { usage: { inputTokens: 6, outputTokens: 5 }, verify: { exitCode: 1, output: 'no' } };
  expect(await outcomes({ limits: { steps: 0, tokens: 10, seconds: 1 }, verify: 'make' }, trace)).toEqual({
    verify: false,
    'limits.steps': true,
    'limits.tokens': false,
    'limits.seconds': true,
  });
});

it.each([
  [{ shouldTrigger: false }, /which skills/],
  [{ limits: { tokens: 1 } }, /No token usage/],
  [{ verify: 'make' }, /did not run/],
  [{ checks: [steps('not_contains', { name: 'a', input: { n: { equals: 1 } } })] }, /record the arguments/],
  [{ checks: [steps('not_contains', { name: 'a', result: { equals: 1 } })] }, /record the result/],
])('cannot evaluate %j', async (caseSpec, message) => {
  await expect(grade(caseSpec, { skills: null, turns: [turn([{ tool: 'a' }])] })).rejects.toMatchObject({
    retryable: false,
    message: expect.stringMatching(message),
  });
});

it("fails the agent's own faults, and the turns that it never reached", async () => {
  const made = [
    { tool: 'a', fault: 'malformed-arguments' },
    { tool: 'b', input: {}, fault: 'unknown-tool' },
  ];
  const turns = [{ checks: [] }, { checks: [steps('not_contains', { name: 'a' })] }];
  const trace = { turns: [turn(made)], skills: null, halt: { kind: 'crash', message: 'Exit 1.' } };
  expect(await outcomes({ turns, shouldTrigger: true }, trace)).toEqual({
    'agent.finishes': false,
    'agent.valid_arguments': false,
    'agent.known_tools': false,
    'turns[1].steps.not_contains[0]': false,
  });
});

it('notes a call with no mock once, with a stub that is valid YAML', async () => {
  const call = { tool: 'a', input: { q: 'x: "y"\n', 'a b': { n: 1 } }, fault: 'no-mock' };
  const { passed, notes } = await grade({}, { turns: [turn([call, call])] });
  expect(passed).toBe(true);
  expect(notes).toEqual([expect.stringContaining('no mock')]);
  expect(parse(notes[0]!.replace(/.*\n/, '')).results[0].when).toEqual({
    q: 'x: "y"\n',
    'a b': { equals: { n: 1 } },
  });
});
