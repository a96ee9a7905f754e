import { expect, it } from 'vitest';
import { isJudgeRequest, judgeReply } from '../support/judge.js';
import { call, type Script } from '../support/model-server.js';
import { evalsOf, timbalGate } from './harness.js';

const agent: Script = (asked) => {
  if (isJudgeRequest(asked)) return judgeReply(asked, (statement) => (statement.includes('false') ? 0 : 5));
  if (JSON.stringify(asked.body).includes('Found.')) return 'Solar is growing.';
  return call(asked.system.includes('web') ? 'web_search' : 'search_table', { query: 'solar' });
};

it('fails an edit that changes the tool, in both dialects', async () => {
  const evals = evalsOf([
    'turns: [{input: Find it, steps: {validators: {contains: [{name: web_search}], not_contains: [search_table]}}}]',
    'params: {prompt: Find it}, seq!: [llm, web_search, llm]',
    'params: {prompt: Find it}, output: {pattern!: ^Solar}',
  ]);
  const gate = await timbalGate(evals, agent);
  gate.write({ 'prompt.md': 'Use the table.\n' });
  const { exitCode, statuses, cases } = await gate.run();
  expect([exitCode, statuses]).toEqual([1, { t0: 'regressed', t1: 'regressed', t2: 'passed' }]);
  expect(cases.t0!.explanations).toEqual(
    expect.arrayContaining(["No step found with tool 'web_search'.", "Step found with tool 'search_table'."]),
  );
});

it('puts all of a trial’s judged validators to one judge call', async () => {
  const rubric = (threshold: number) =>
    `output: {rubric!: {criteria: [{criterion: true one, weight: 3}, false one], pass_threshold: ${threshold}}}`;
  const evals = evalsOf([
    'turns: [{input: One, steps: {semantic: [searches]}, output: {content: {semantic: growth}}}]',
    'params: {prompt: Two}, output: {semantic!: growth, not_semantic!: false claim, prompt!: solar, language!: English}',
    `params: {prompt: Three}, ${rubric(0.75)}`,
    `params: {prompt: Four}, ${rubric(0.8)}`,
    'turns: [{input: Five, output: {content: {semantic: false claim}}}]',
  ]);
  const { statuses, cases, requests } = await (await timbalGate(evals, agent)).run(['--base', 'none']);
  expect(statuses).toEqual({ t0: 'passed', t1: 'passed', t2: 'passed', t3: 'failing', t4: 'failing' });
  expect(cases.t4!.explanations).toContain('Validator semantic: Scripted score 0.');
  const judged = requests.filter((asked) => isJudgeRequest(asked) && asked.input.includes('"user":"Two"'));
  expect(judged).toHaveLength(cases.t1!.head.trials);
});

it('is an error, not a pass, when a host does not say which calls were parallel', async () => {
  // A test double for an agent.
  const double = `console.log('{"output": "Done", "steps": [{"tool": "a"}, {"tool": "b"}]}');`;
  const entry = { tools: undefined, host: { command: 'node agent.mjs' } };
  const gate = await timbalGate(evalsOf(['params: {prompt: Hi}, parallel!: [a, b]']), agent, entry, {
    'agent.mjs': double,
  });
  const { exitCode, cases } = await gate.run(['--base', 'none']);
  expect(exitCode).toBe(2);
  expect(cases.t0!.explanations.join()).toContain('which steps were called together');
});
