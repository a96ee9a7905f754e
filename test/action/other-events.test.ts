import { expect, test } from 'vitest';
import { BREAKING, HARMLESS, setUpGate } from './support-agent.js';

const REGRESSED = { exitCode: 1, outputs: { verdict: 'FAIL', regressions: '1' } };

test('a merge group is compared with its base branch', async () => {
  const { github, runner, run } = await setUpGate();
  const event = runner.mergeGroup(BREAKING);
  const result = await run(event);
  expect(result, result.log).toMatchObject(REGRESSED);
  expect(github.checkRuns).toMatchObject([{ head_sha: event.sha, conclusion: 'failure' }]);
  expect(github.requests).toEqual(['POST /repos/acme/agent/check-runs']);
});

test('a push is compared with the commit before all of it', async () => {
  const { github, runner, run } = await setUpGate();
  const event = runner.push(BREAKING, { 'README.md': 'Hello' });
  const result = await run(event);
  expect(result, result.log).toMatchObject(REGRESSED);
  expect(github.checkRuns).toMatchObject([{ head_sha: event.sha }]);
});

test('the first tag is graded alone, and the next against it', async () => {
  const { github, model, runner, run } = await setUpGate();
  const first = await run(runner.tag('v1.0.0'));
  expect(first, first.log).toMatchObject({ exitCode: 0 });
  expect(model.requests).not.toEqual([]);

  runner.push(BREAKING, { 'README.md': 'Hello' });
  const event = runner.tag('v1.1.0');
  const second = await run(event);
  expect(second, second.log).toMatchObject(REGRESSED);
  expect(github.checkRuns[1].head_sha).toBe(event.sha);
});

test('`working-directory` finds its own settings, and publishing can be turned off', async () => {
  const { github, model, runner, run } = await setUpGate();
  runner.push({ 'prompts/stepgate.yaml': 'model: from-the-folder\n' });
  const inputs = { 'working-directory': './prompts/', comment: 'false', check: 'false' };
  const result = await run(runner.pullRequest(HARMLESS), { with: inputs });
  expect(result.exitCode, result.log).toBe(0);
  expect(model.requests[0]?.model).toBe('from-the-folder');
  expect(github.requests).toEqual([]);
});

test('a missing `working-directory` is an ERROR on the pull request', async () => {
  const { github, runner, run } = await setUpGate();
  const result = await run(runner.pullRequest(HARMLESS), { with: { 'working-directory': 'nowhere' } });
  expect(result, result.log).toMatchObject({ exitCode: 2, outputs: { verdict: 'ERROR' } });
  expect(github.comments[0]?.body).toContain('nowhere');
});

test('a bad input exits 2 and says so in the summary', async () => {
  const { runner, run } = await setUpGate();
  const result = await run(runner.pullRequest(HARMLESS), { with: { all: 'yes' } });
  expect(result).toMatchObject({ exitCode: 2, outputs: { verdict: 'ERROR' } });
  expect(result.log).toContain('::error::The input `all` is "yes"');
  expect(result.summary).toContain('true or false');
});
