// The agent and the judge are scripted test doubles. An answer says how many of its case's trials came before it.
import { expect, test } from 'vitest';
import { createGate, yaml } from '../support/cli.js';
import { isJudgeRequest, judgeReply } from '../support/judge.js';
import { call } from '../support/model-server.js';

const ASSERTIONS = [0, 1, 2, 3, 4, 5, 6].map((index) => `Point ${index}`);
const skill = (body: string) => `---\nname: notes\ndescription: Takes notes.\n---\n${body}\n`;
const EVALS = JSON.stringify({
  evals: [1, 2, 3, 4].map((id) => ({ id, prompt: `Task ${id}`, assertions: ASSERTIONS })),
});
const FILES = { 'notes/SKILL.md': skill('old'), 'notes/evals/evals.json': EVALS };

type Holds = (point: number, trial: { body: string; nth: number }) => boolean;

function benchmark(holds: Holds, files: Record<string, string> = FILES, gate: object = {}) {
  const seen = new Map<string, number>();
  return createGate({ 'stepgate.yaml': yaml({ model: 'scripted', gate }), ...files }, (asked) => {
    if (isJudgeRequest(asked)) {
      return judgeReply(asked, (statement, material) => {
        const [, body = '', nth] = /<(\w+) (\d+)>/.exec(material) ?? [];
        return body !== 'none' && holds(Number(statement.at(-1)), { body, nth: Number(nth) }) ? 5 : 1;
      });
    }
    const isOffered = asked.tools.some(({ name }) => name === 'activate_skill');
    if (isOffered && asked.results.length === 0) return call('activate_skill', { name: 'notes' });
    const body = /\b(old|new)\b/.exec(asked.results.join())?.[1] ?? 'none';
    const nth = seen.get(body + asked.input) ?? 0;
    seen.set(body + asked.input, nth + 1);
    return `<${body} ${nth}>`;
  });
}

/** No trial holds all seven, and each holds six times in seven. */
const missesInTurn: Holds = (point, { nth }) => point !== nth % 7;

test.each([{}, { already_failing: 'fail' }])(
  'assertions that each mostly hold are no failing case, under %j',
  async (policy) => {
    const gate = await benchmark(missesInTurn, FILES, policy);
    gate.write({ 'notes/SKILL.md': skill('new') });
    const { report, cases } = await gate.run();
    expect([report.verdict, cases[1]?.byAssertion, cases[1]?.head.passed]).toEqual(['PASS', true, 0]);
    expect(report.targets[0]?.lift).toMatchObject({
      head: expect.closeTo(6 / 7),
      base: expect.closeTo(6 / 7),
      control: 0,
    });
  },
);

test.each([
  [{}, [], 'PASS'],
  [{}, ['--all'], 'FLAG'],
  [{ fail_on: 'flag' }, [], 'FLAG'],
  [{ already_failing: 'flag' }, [], 'FLAG'],
  [{ already_failing: 'fail' }, [], 'FAIL'],
  [{}, ['--base', 'none'], 'FAIL'],
])('an assertion that never holds, under %j %j, is %s', async (policy, args, verdict) => {
  const gate = await benchmark((point) => point !== 3, FILES, policy);
  gate.write({ 'notes/SKILL.md': skill('new') });
  const { report, cases } = await gate.run(args);
  expect(report.verdict).toBe(verdict);
  expect(cases[1]?.missedChecks).toMatchObject([{ label: expect.stringContaining('Point 3') }]);
});

test('an edit flags when no assertion holds on either side', async () => {
  const gate = await benchmark(() => false);
  gate.write({ 'notes/SKILL.md': skill('new') });
  const { report } = await gate.run();
  expect([report.verdict, report.reasons]).toEqual(['FLAG', [expect.stringContaining('Every case fails')]]);
});

test('one assertion regresses beside another that never held', async () => {
  const gate = await benchmark((point, { body }) => point !== 3 && (point !== 5 || body === 'old'));
  gate.write({ 'notes/SKILL.md': skill('new') });
  const { cases } = await gate.run();
  expect(cases[1]).toMatchObject({ status: 'regressed', evidence: expect.stringContaining('Point 5') });
  expect(cases[1]?.explanations.join()).not.toContain('Point 3');
});

test("a skill's name picks its cases out of those of the same name", async () => {
  const other = { 'todo/SKILL.md': skill('old').replace('notes', 'todo'), 'todo/evals/evals.json': EVALS };
  const gate = await benchmark(() => true, { ...FILES, ...other });
  const suitesOf = async (glob: string) =>
    (await gate.run(['--all', '--case', glob])).report.targets.flatMap(({ cases }) =>
      cases.map(({ suite }) => suite),
    );
  expect(await suitesOf('notes/{1,2}')).toEqual(Array(2).fill('notes/evals/evals.json'));
  expect(await suitesOf('1')).toEqual(['notes/evals/evals.json', 'todo/evals/evals.json']);
});

test.each([
  ['six of seven', (point: number) => point < 6, [], 'PASS', /pass/],
  ['three of seven', (point: number) => point < 3, [], 'FAIL', /fail/],
  [
    'three of seven, in too few trials',
    (point: number) => point < 3,
    [{ max_trials: 1 }],
    'FLAG',
    /holds 42%.*80%/,
  ],
])('a new skill that holds %s assertions', async (_name, holds, [policy], verdict, reason) => {
  const gate = await benchmark(holds, {}, policy);
  gate.write(FILES);
  const { report } = await gate.run();
  expect([report.verdict, report.reasons[0]]).toEqual([verdict, expect.stringMatching(reason)]);
});

test("a new skill's cases stay in one shard, since they are judged together", async () => {
  const gate = await benchmark(() => true, {});
  gate.write(FILES);
  const sizes = [];
  for (const index of [1, 2, 3])
    sizes.push(Object.keys((await gate.run(['--shard', `${index}/3`])).cases).length);
  expect(sizes.sort()).toEqual([0, 0, 4]);
});

test('an assertion that broke comes before a long description that restates it', async () => {
  const expected_output = `${'It should be thorough. '.repeat(10)}Point 5`;
  const evals = [{ id: 1, prompt: 'Task', expected_output, assertions: ASSERTIONS }];
  const files = { ...FILES, 'notes/evals/evals.json': JSON.stringify({ evals }) };
  const gate = await benchmark((point, { body }) => point !== 5 || body === 'old', files);
  gate.write({ 'notes/SKILL.md': skill('new') });
  const { report, cases } = await gate.run();
  expect([report.verdict, cases[1]?.explanations[0]]).toEqual([
    'FAIL',
    'The assertion does not hold: Point 5',
  ]);
  expect(report.reasons.join()).not.toContain('thorough');
});
