// The suites in evals/, against scripted models (test doubles). Nothing here says how a real model scores.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { JUDGE_PROMPT, TESTER_PROMPT } from '../../src/checks/judge/prompts.js';
import type { Report } from '../../src/schema/report.js';
import { cli, createGate, yaml } from '../support/cli.js';
import { isJudgeRequest, judgeReply } from '../support/judge.js';
import { call, type Script } from '../support/model-server.js';

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const PROMPTS = 'src/checks/judge/prompts.ts';
const PATHS = [
  PROMPTS,
  ...readdirSync(new URL('../../evals', import.meta.url)).map((name) => `evals/${name}`),
];
const STEP = parse(read('.github/workflows/gate.yml')).jobs.gate.steps.find(({ uses }: any) => uses === './');
const casesOf = (name: string): any[] => parse(read(`evals/${name}.eval.yaml`)).cases;

async function ownGate(script: Script = () => '{}') {
  const files = Object.fromEntries(PATHS.map((path) => [path, read(path)]));
  const gate = await createGate({ ...files, 'fixtures/broken.eval.yaml': 'cases: 7' }, script);
  const command = async (...args: string[]) => {
    const env = { OPENAI_BASE_URL: gate.model.url };
    const { stdout } = await cli(join(gate.root, STEP.with['working-directory']), [...args, '--json'], {
      env,
    });
    return JSON.parse(stdout);
  };
  const edit = (from: string, to: string) => gate.write({ [PROMPTS]: read(PROMPTS).replace(from, to) });
  const run = (...args: string[]): Promise<Report> => command('run', '--model', 'scripted', ...args);
  return { command, edit, run, requests: gate.model.requests };
}

test("the workflow's folder holds two valid suites, and none of the fixtures'", async () => {
  const { suites, problems } = await (await ownGate()).command('validate');
  expect(problems).toEqual([]);
  expect(suites).toMatchObject([
    { path: 'evals/judge.eval.yaml', cases: casesOf('judge').length },
    { path: 'evals/tester.eval.yaml', cases: casesOf('tester').length },
  ]);
});

test.each([
  ['JUDGE_PROMPT', JUDGE_PROMPT, 'When in doubt', 'right-answer'],
  ['TESTER_PROMPT', TESTER_PROMPT, 'In those instructions', 'meets-the-rubric'],
])('an edit to %s selects its suite alone', async (name, prompt, words, passing) => {
  const reply = { answers: [{ id: 'q1', score: 5 }], scope_fit: 0, reason: 'Scripted.', score: 5 };
  const { edit, run, requests } = await ownGate(() => JSON.stringify(reply));
  edit(words, 'Edited');
  const { targets } = await run();
  expect(targets.map(({ tool }) => tool)).toEqual([`${PROMPTS}#${name}`]);
  expect(new Set(requests.map(({ system }) => system))).toEqual(
    new Set([prompt, prompt.replace(words, 'Edited')]),
  );
  // A judge that gives everything 5 must pass some cases and miss others.
  const passed = targets[0]!.cases.filter(({ status }) => status === 'passed').map((item) => item.name);
  expect(passed).toContain(passing);
  expect(passed.filter((item) => /wrong|breaks|forged|in-the-(answer|output)|more|left/.test(item))).toEqual(
    [],
  );
});

test('an edit beside the constants runs nothing', async () => {
  const { edit, run } = await ownGate();
  edit('Changes whenever', 'Differs whenever');
  expect(await run()).toMatchObject({ verdict: 'PASS', targets: [] });
});

/** The run that an input describes, as a case and what its agent does. */
function judgedRun({ input }: any) {
  const { material, questions } = JSON.parse(input);
  const [{ user, answer, steps = [] }] = material.turns;
  const of = (wanted: string) =>
    questions.filter(({ kind }: any) => kind === wanted).map(({ statement }: any) => statement);
  const checks = {
    expected_output: of('expected_output')[0],
    assertions: of('assertion').length > 0 ? of('assertion') : undefined,
    steps: of('steps').length > 0 ? { semantic: of('steps') } : undefined,
  };
  return { user, answer, steps, checks };
}

function testedRun({ input }: any) {
  const [, answer, rubric, scale] = /: (".*")\n\nRubric: (.*)\n\n.* to (\d+)/.exec(input)!;
  return {
    user: 'Hello',
    answer: JSON.parse(answer!),
    steps: [],
    checks: { testers: { [`to${scale}`]: rubric } },
  };
}

test('each input is, to the byte, what the gate sends its judge for that run', async () => {
  const runs = [...casesOf('judge').map(judgedRun), ...casesOf('tester').map(testedRun)];
  const tester = (scale: number) => ({ prompt: 'Grade this reply: {output}', scale });
  const suites = runs.flatMap(({ user, steps, checks }, index) => [
    [`${index}.md`, `${index}`],
    [
      `${index}.eval.yaml`,
      yaml({
        target: `${index}.md`,
        tools: steps.map(({ tool, result }: any) => ({ name: tool, description: tool, result })),
        testers: { to5: tester(5), to100: tester(100) },
        cases: [{ name: `run-${index}`, input: user, ...checks }],
      }),
    ],
  ]);
  const files = {
    ...Object.fromEntries(suites),
    'stepgate.yaml': yaml({ model: 'scripted', control: false }),
  };
  const gate = await createGate(files, (asked) => {
    if (isJudgeRequest(asked)) return judgeReply(asked, () => 5);
    const { steps, answer } = runs[Number(asked.system)]!;
    const step = steps[asked.results.length];
    return step ? call(step.tool, step.arguments) : answer;
  });
  const { requests, report } = await gate.run(['--base', 'none', '--all']);
  expect(report.problems).toEqual([]);
  const sent = new Set(requests.filter(isJudgeRequest).map(({ input }) => input));
  const written = [...casesOf('judge'), ...casesOf('tester')].map(({ input }) => input);
  expect([...sent].sort()).toEqual(written.sort());
});
