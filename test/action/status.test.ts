import { expect, test } from 'vitest';
import { serverError } from '../support/github-server.js';
import { BREAKING, HARMLESS, setUpGate } from './support-agent.js';

const FORK = { fork: true };
const STATUS = { with: { status: 'true' } };

test('a pull request and a merge group get the same status from either workflow', async () => {
  const { github, runner, run } = await setUpGate();
  const events = [runner.pullRequest(HARMLESS), runner.mergeGroup(BREAKING)];
  github.inject({ on: /^POST .*statuses/, reply: serverError() });
  for (const event of events) {
    await run(event, STATUS);
    await run(runner.privileged('workflow_run', event));
  }
  const context = 'stepgate/verdict';
  const passed = { context, sha: github.heads.get(7), state: 'success' };
  const failed = {
    context,
    sha: events[1]!.sha,
    state: 'failure',
    description: expect.stringContaining('regressed'),
  };
  expect(github.statuses).toMatchObject([passed, passed, failed, failed]);
});

test('FLAG follows the exit code, ERROR is `error`, and a long reason is cut', async () => {
  const { github, runner, run } = await setUpGate();
  const step = { with: { status: 'true', name: 'web' } };
  runner.push({ 'stepgate.yaml': 'gate: {fail_on: fail}\n' });
  await run(runner.push({ 'stepgate.yaml': 'gate: {fail_on: flag}\n' }), step);
  await run(runner.push({ 'stepgate.yaml': 'gate: {fail_on: fail}\n' }), step);
  await run(runner.push({ [`${'🙂long'.repeat(25)}.eval.yaml`]: 'cases: 1' }), step);
  expect(github.statuses).toMatchObject([
    { context: 'web/verdict', state: 'success', description: expect.stringMatching(/^FLAG/) },
    { state: 'failure', description: expect.stringMatching(/^FLAG/) },
    { state: 'error', description: expect.stringMatching(/^ERROR.{134}…$/) },
  ]);
});

test("a fork is compared with its real base branch, and that status is not the default branch's", async () => {
  const { origin, github, runner, run } = await setUpGate();
  origin.git('checkout', '--quiet', '-b', 'release');
  origin.commit(BREAKING);
  const event = runner.pullRequest({ 'README.md': 'Hello' }, { ...FORK, into: 'release' });
  const { exitCode, log } = await run(runner.privileged('workflow_run', event));
  expect(exitCode, log).toBe(0);
  expect(github.statuses).toMatchObject([{ context: 'stepgate/verdict (release)' }]);
});

test('without a test merge, a fork is compared with its merge base', async () => {
  const { origin, runner, run } = await setUpGate();
  const event = runner.pullRequest(BREAKING, FORK);
  origin.git('update-ref', '-d', 'refs/pull/7/merge');
  expect((await run(runner.privileged('workflow_run', event))).outputs.regressions).toBe('1');
});

test('a head that no open pull request has is not evaluated, and gets no status', async () => {
  const { github, model, runner, run } = await setUpGate();
  const older = runner.pullRequest(HARMLESS, FORK);
  runner.pullRequest(BREAKING, FORK);
  const { exitCode, log } = await run(runner.privileged('workflow_run', older));
  expect(exitCode).toBe(2);
  expect(log).toContain('No open pull request has the head');
  expect([github.statuses, github.comments, model.requests]).toEqual([[], [], []]);
});

test('a deleted branch gets no check run and no status', async () => {
  const { github, runner, run } = await setUpGate();
  const event = runner.push();
  const payload = { ...event.payload, after: '0'.repeat(40), deleted: true };
  expect((await run({ ...event, payload }, STATUS)).exitCode).toBe(0);
  expect(github.requests).toEqual([]);
});
