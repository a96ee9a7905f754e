import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GITHUB_TOKEN, serverError } from '../support/github-server.js';
import { git } from '../support/repository.js';
import { ACTION } from '../support/runner.js';
import { API_KEY, BREAKING, HARMLESS, searchWhenTold, setUpGate } from './support-agent.js';

test('a regression fails with its step diff, and its fix updates the same comment', async () => {
  const { github, runner, run } = await setUpGate();
  const broken = await run(runner.pullRequest(BREAKING));
  expect(broken, broken.log).toMatchObject({ exitCode: 1, outputs: { verdict: 'FAIL', regressions: '1' } });
  expect(Object.keys(broken.outputs).sort()).toEqual(Object.keys(ACTION.outputs).sort());
  expect(github.comments[0]?.body).toMatch(/```diff\n[^`]*^-.*search_kb/m);
  expect(broken.summary).toContain('refund-policy');
  expect(github.checkRuns).toMatchObject([{ head_sha: github.heads.get(7), conclusion: 'failure' }]);
  expect(github.checkRuns[0].output.annotations).not.toEqual([]);
  expect(broken.log).not.toMatch(/^::error .*file=/m);
  expect(readdirSync(broken.outputs['report-dir']!)).toContain('report.json');
  expect(git(runner.workspace, 'status', '--porcelain')).toBe('');

  const fixed = await run(runner.pullRequest(HARMLESS));
  expect(fixed, fixed.log).toMatchObject({ exitCode: 0, outputs: { verdict: 'PASS', regressions: '0' } });
  expect(github.comments).toMatchObject([{ id: 1, body: expect.stringContaining('PASS') }]);
  expect(github.checkRuns[1]).toMatchObject({ head_sha: github.heads.get(7), conclusion: 'success' });
});

test('an unrelated change passes with no key and no comment', async () => {
  const { github, model, runner, run } = await setUpGate();
  const result = await run(runner.pullRequest({ 'README.md': 'Hello' }), { with: { 'api-key': '' } });
  expect(result, result.log).toMatchObject({ exitCode: 0, outputs: { verdict: 'PASS' } });
  expect(result.log).not.toContain('::warning');
  expect(model.requests).toEqual([]);
  expect(github.comments).toEqual([]);
  expect(github.checkRuns).toMatchObject([{ conclusion: 'success' }]);
});

test('a run that nothing affects replaces an earlier verdict', async () => {
  const { github, runner, run } = await setUpGate();
  github.addComment(7, github.login, '<!-- stepgate:stepgate -->\nFAIL');
  await run(runner.pullRequest({ 'README.md': 'Hello' }));
  expect(github.comments).toMatchObject([{ id: 1, body: expect.stringContaining('PASS') }]);
});

test('with a read-only token the verdict reaches the summary, the log and the exit code', async () => {
  const { github, runner, run } = await setUpGate();
  github.readOnly = true;
  const { exitCode, log, summary } = await run(runner.pullRequest(BREAKING, { fork: true }));
  expect(exitCode, log).toBe(1);
  expect(summary).toContain('FAIL');
  expect(log).toMatch(/^::warning::.*`pull-requests: write`.*fork/m);
  expect(log).toMatch(/^::warning::.*`checks: write`/m);
  expect(log).toMatch(/^::error .*file=prompts\/support/m);
});

test('two names keep two comments, two check runs and two report folders', async () => {
  const { github, runner, run } = await setUpGate();
  const event = runner.pullRequest(HARMLESS);
  const folders = [];
  for (const name of ['web/chat', 'web', 'web']) {
    folders.push((await run(event, { with: { name } })).outputs['report-dir']);
  }
  expect(github.comments).toHaveLength(2);
  expect(github.checkRuns.map(({ name }) => name)).toEqual(['web/chat', 'web', 'web']);
  expect(new Set(folders).size).toBe(2);
});

test("a re-run for an older head leaves the newer head's comment", async () => {
  const { github, runner, run } = await setUpGate();
  const older = runner.pullRequest(BREAKING);
  await run(runner.pullRequest(HARMLESS));
  const body = github.comments[0]?.body;
  expect((await run(older)).exitCode).toBe(1);
  expect(github.comments).toMatchObject([{ body }]);
  expect(github.checkRuns[1].head_sha).toBe(older.payload.pull_request.head.sha);
});

test('faults at GitHub leave one comment, one check run and the same exit code', async () => {
  const { github, runner, run } = await setUpGate();
  github.inject({ on: /^POST .*comments$/, applied: true, reply: 'drop' });
  github.inject({ on: /^POST .*check-runs$/, applied: true, reply: serverError() });
  const { exitCode, log } = await run(runner.pullRequest(HARMLESS));
  expect(exitCode, log).toBe(0);
  expect(log).not.toContain('Could not write');
  expect(github.comments).toHaveLength(1);
  expect(github.checkRuns).toMatchObject([{ status: 'completed', conclusion: 'success' }]);
});

test("a model's reply cannot publish a secret or command the runner", async () => {
  const reply = `${API_KEY} ${GITHUB_TOKEN}\n::notice::forged ##[notice]forged`;
  const { github, runner, run } = await setUpGate(async (asked) => {
    const scripted = await searchWhenTold(asked);
    return typeof scripted === 'string' ? reply : scripted;
  });
  const { log, summary, outputs } = await run(runner.pullRequest(BREAKING));
  const report = readFileSync(join(outputs['report-dir']!, 'report.json'), 'utf8');
  expect(report).toContain('forged');
  const shownLog = log.replace(/^::add-mask::.*/gm, '');
  const written = JSON.stringify([report, shownLog, summary, github.comments, github.checkRuns]);
  for (const secret of [API_KEY, GITHUB_TOKEN]) expect(written).not.toContain(secret);
  expect(log).not.toMatch(/^\s*::notice::forged|##\[/m);
});

test.each(['SIGINT', 'SIGTERM'] as const)('%s publishes a partial report and exits 2', async (signal) => {
  const { github, runner, start } = await setUpGate(() => () => void job.child.kill(signal));
  const job = start(runner.pullRequest(HARMLESS));
  const result = await job.finished;
  expect(result, result.log).toMatchObject({ exitCode: 2, outputs: { verdict: 'ERROR' } });
  expect(github.comments[0]?.body).toContain('ERROR');
  expect(github.checkRuns).toMatchObject([{ status: 'completed', conclusion: 'failure' }]);
});
