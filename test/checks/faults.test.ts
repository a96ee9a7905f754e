import { expect, it } from 'vitest';
import { needsJudge } from '../../src/registry.js';
import { gradeTrial } from '../../src/run/grade-trial.js';

const steps = (mode: string, ...patterns: any[]) => ({ kind: 'steps', mode, patterns, ignore: [] });
const standard = (parts: object) => ({
  ...{ kind: 'standard', text: '', tools: [], parameters: [], results: [], answer: [], other: [] },
  ...parts,
});
const caseSpecOf = (check: any): any => ({
  history: [],
  vars: {},
  turns: [{ input: 'hi', checks: [] }],
  checks: [check],
});
const MADE = [
  { tool: 'weather', input: {}, result: 'Drizzle' },
  { tool: 'list', input: {}, result: ['doc-7'] },
  { tool: 'read', input: { id: 'doc-7' }, result: 'Policy' },
];

/** Grades with a test double that gives the only question this score. */
async function grade(check: any, score = 0, made: any[] = MADE, spec: unknown = { name: 'j' }) {
  const sent: any[] = [];
  const complete = async ({ messages }: any) => {
    sent.push(JSON.parse(messages[1].content));
    return { message: { content: JSON.stringify({ score, reason: 'Scripted.' }) }, cutOff: false };
  };
  const { checks } = await gradeTrial({
    target: { name: 'desk', type: 'prompt' },
    caseSpec: caseSpecOf(check),
    trace: { turns: [{ input: 'hi', steps: made, output: 'ok' }], skills: [], usage: null, seconds: 1 },
    threshold: 4,
    judge: { model: { complete }, spec },
  } as any);
  return { last: checks.at(-1)!, sent };
}

it.each([
  [steps('contains', { name: 'search' }), 'choice'],
  [steps('contains', { name: 'read', input: { id: { equals: 1 } } }), 'arguments'],
  [steps('contains', { name: 'read', input: { id: { semantic: 'A path' } } }), 'arguments'],
  [steps('contains', { name: 'read', result: { semantic: 'A poem' } }), 'result'],
  [steps('contains_ordered', { name: 'read' }, { name: 'list' }), 'choice'],
  [steps('contains_ordered', { name: 'list' }, { name: 'read', result: { equals: 1 } }), 'result'],
  [steps('equals', { name: 'weather' }), 'choice'],
  [steps('not_contains', { name: 'read' }), 'choice'],
  [steps('not_contains', { name: 'read', input: { id: { equals: 'doc-7' } } }), 'arguments'],
  [standard({ tools: [{ tool: 'search' }] }), 'choice'],
  [standard({ tools: [{ tool: 'search', when: 'asked' }] }), 'choice'],
  [standard({ tools: [{ tool: 'search' }], results: ['Useful'] }), 'choice'],
  [standard({ tools: [{ tool: 'read' }], parameters: ['Narrow'] }), 'arguments'],
  [standard({ tools: [{ tool: 'read' }], results: ['Useful'] }), 'result'],
])('puts the miss of %j down to %s', async (check, fault) => {
  expect((await grade(check)).last).toMatchObject({ passed: false, fault });
});

it.each([
  [{ parameters: ['The id was listed'] }, ['list', 'read']],
  [{ results: ['Useful'] }, ['read']],
  [{ answer: ['Uses `weather.result`'] }, ['weather', 'read']],
  [{ other: ['No detours'] }, ['weather', 'list', 'read']],
])('gives %j the steps %j', async (parts, tools) => {
  const { sent, last } = await grade(standard({ tools: [{ tool: 'read' }], ...parts }), 5);
  expect(sent[0].material.turns[0].steps.map(({ tool }: any) => tool)).toEqual(tools);
  expect(last).toMatchObject({ passed: true, judged: { score: 5, reason: 'Scripted.' } });
});

it('asks about a conditional tool only when it was not called', async () => {
  const conditional = (tool: string) => standard({ tools: [{ tool, when: 'asked' }] });
  expect(await grade(conditional('read'))).toMatchObject({ last: { passed: true }, sent: [] });
  expect(await grade(conditional('search'), 5)).toMatchObject({ last: { passed: true }, sent: [{}] });
  expect(needsJudge(caseSpecOf(conditional('read')))).toBe(true);
  expect(needsJudge(caseSpecOf(standard({ tools: [{ tool: 'read' }] })))).toBe(false);
});

it('turns the score round for a banned step', async () => {
  const ban = steps('not_contains', { name: 'read', result: { semantic: 'Private' } });
  expect((await grade(ban, 5)).last).toMatchObject({ passed: false, judged: { score: 0 } });
  expect((await grade(ban, 0)).last).toMatchObject({ passed: true, judged: { score: 5 } });
});

it("leaves out a skill's text that a host read as a file", async () => {
  const made = [{ tool: 'Read', input: { file_path: '/skills/a/SKILL.md' }, result: 'Use teal.' }];
  const { sent } = await grade({ kind: 'assertion', statement: 'Kind' }, 5, made);
  expect(JSON.stringify(sent)).toContain('SKILL.md');
  expect(JSON.stringify(sent)).not.toContain('teal');
});

it('cannot evaluate without a judge model, or without the arguments that a standard asks about', async () => {
  const error = (message: RegExp) => ({ retryable: false, message: expect.stringMatching(message) });
  const kind = { kind: 'assertion', statement: 'Kind' };
  await expect(grade(kind, 5, MADE, null)).rejects.toMatchObject(error(/no model is named.*`judge:`/));
  const narrow = standard({ parameters: ['Narrow'] });
  await expect(grade(narrow, 5, [{ tool: 'read' }])).rejects.toMatchObject(error(/record the arguments/));
});
