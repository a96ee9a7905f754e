import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startGitServer } from '../support/github-git-server.js';
import { serverError } from '../support/github-server.js';
import { git } from '../support/repository.js';
import { BREAKING, HARMLESS, setUpGate } from './support-agent.js';

const README = { 'README.md': 'Hello' };
const REGRESSED = { exitCode: 1, outputs: { verdict: 'FAIL', regressions: '1' } };
const FORBIDDEN = { status: 403, body: { message: 'Resource not accessible by integration' } };
const CHECK_RUNS = /^GET .*check-runs$/;

const reportOf = ({ outputs }: { outputs: Record<string, string> }) =>
  JSON.parse(readFileSync(join(outputs['report-dir']!, 'report.json'), 'utf8'));

describe('a release', () => {
  /** v1.0.0 is sound, v1.1.0 holds the changes, and v1.1.1 adds only a README. */
  async function threeTags(changes: Record<string, string> = BREAKING, start = {}) {
    const gate = await setUpGate();
    gate.runner.push(start);
    const first = gate.runner.tag('v1.0.0');
    gate.runner.push(changes);
    const second = gate.runner.tag('v1.1.0');
    gate.runner.push(README);
    return { ...gate, first, second, third: gate.runner.tag('v1.1.1') };
  }

  test('is not compared with a blocked tag, or with another name for its commit', async () => {
    const { origin, run, first, second, third } = await threeTags();
    origin.git('tag', 'v1.1', second.sha);
    expect(await run(second)).toMatchObject(REGRESSED);
    // The same commit passes as a push, which changed nothing.
    const ref = 'refs/heads/main';
    const pushed = await run({ ...second, ref, payload: { before: second.sha, after: second.sha } });
    expect(pushed.exitCode).toBe(0);
    const result = await run(third);
    expect(result, result.log).toMatchObject(REGRESSED);
    expect(reportOf(result).base).toBe(first.sha);
    expect(result.summary).toContain('The baseline passes over');
  });

  test('is compared with a tag that passed when it was run again', async () => {
    const { run, second, third } = await threeTags(HARMLESS);
    expect((await run(second, { with: { model: '' } })).exitCode).toBe(2);
    expect((await run(second)).exitCode).toBe(0);
    expect(reportOf(await run(third))).toMatchObject({ base: second.sha, notes: [] });
  });

  test('is not compared with a tag that a flag blocked', async () => {
    const policy = (more: string) => ({ 'stepgate.yaml': `gate: {fail_on: flag${more}}\n` });
    const { run, second, third } = await threeTags(policy(', already_failing: ignore'), policy(''));
    for (const tag of [second, third])
      expect(await run(tag)).toMatchObject({ exitCode: 1, outputs: { verdict: 'FLAG' } });
  });

  test('is not compared with a tag that an earlier stepgate blocked', async () => {
    const { github, run, second, third } = await threeTags();
    const earlier = { id: ++github.lastId, name: 'stepgate', external_id: crypto.randomUUID() };
    github.checkRuns.push({ ...earlier, head_sha: second.sha, status: 'completed', conclusion: 'failure' });
    expect(await run(third)).toMatchObject(REGRESSED);
  });

  test('goes by what was published when it may not read check runs, or writes none', async () => {
    const { github, run, third } = await threeTags();
    github.inject({ on: CHECK_RUNS, reply: FORBIDDEN });
    const blind = await run(third);
    expect(blind.exitCode, blind.log).toBe(0);
    expect(blind.summary).toContain('checks: write');

    github.releases.push({ tag_name: 'v1.1.0', draft: true }, { tag_name: 'v1.0.0', draft: false });
    github.inject({ on: CHECK_RUNS, reply: FORBIDDEN });
    expect(await run(third)).toMatchObject(REGRESSED);
    expect(await run(third, { with: { check: 'false' } })).toMatchObject(REGRESSED);
  });

  test('is ERROR when GitHub fails to say what was blocked', async () => {
    const { github, run, third } = await threeTags();
    github.inject({ on: CHECK_RUNS, times: 4, reply: serverError() });
    expect(await run(third)).toMatchObject({ exitCode: 2, log: expect.stringContaining('Re-run the job') });
  });
});

test('a harmless entry on top of a regression in the merge queue fails', async () => {
  const { origin, runner, run } = await setUpGate();
  const below = runner.mergeGroup(BREAKING);
  origin.git('checkout', '--quiet', '-b', 'queued', below.sha);
  const sha = origin.commit(README);
  const group = { ...below.payload.merge_group, head_sha: sha, base_sha: below.sha };
  expect(await run({ ...below, sha, payload: { merge_group: group } })).toMatchObject(REGRESSED);
});

test('a harmless push to a branch does not clear a blocked one', async () => {
  const { origin, run } = await setUpGate();
  origin.git('checkout', '--quiet', '-b', 'feature');
  for (const changes of [BREAKING, README]) {
    const before = origin.git('rev-parse', 'HEAD');
    const sha = origin.commit(changes);
    const event = { name: 'push', ref: 'refs/heads/feature', sha, payload: { before, after: sha } };
    expect(await run(event)).toMatchObject(REGRESSED);
  }
});

test('a retargeted pull request is not judged by its merge into the old branch', async () => {
  const { origin, runner, run } = await setUpGate();
  origin.git('checkout', '--quiet', '-b', 'stacked');
  origin.commit(BREAKING);
  const event = runner.pullRequest(README, { into: 'stacked' });
  Object.assign(event.payload, { action: 'edited', changes: { base: { ref: { from: 'stacked' } } } });
  event.payload.pull_request.base.ref = 'main';
  expect(await run(event)).toMatchObject(REGRESSED);
});

describe('a partial clone of a private repository', () => {
  async function partialClone(filter: string, changes: Record<string, string>) {
    const { origin, runner, run } = await setUpGate();
    origin.git('config', 'uploadpack.allowFilter', 'true');
    origin.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
    const event = runner.pullRequest(changes);
    const url = await startGitServer(origin.root);
    const checkout = {
      fetch: ['--depth=2', `--filter=${filter}`],
      after: (workspace: string) => git(workspace, 'remote', 'set-url', 'origin', `${url}/acme/agent`),
    };
    return (inputs = {}) => run(event, { checkout, with: inputs, env: { GITHUB_SERVER_URL: url } });
  }

  test.each(['blob:none', 'tree:0'])('with %s is filled in with the token', async (filter) => {
    const result = await (await partialClone(filter, BREAKING))();
    expect(result, result.log).toMatchObject(REGRESSED);
  });

  test.each([
    ['target', HARMLESS],
    [
      'suite',
      {
        'prompts/support.eval.yaml':
          'target: support.md\ncases: [{name: a, input: Hi, output: {contains: a}}]',
      },
    ],
  ])("is ERROR when the baseline's %s cannot be fetched", async (_, changes) => {
    const result = await (await partialClone('blob:none', changes))({ 'github-token': '' });
    expect(result, result.log).toMatchObject({
      exitCode: 2,
      log: expect.stringContaining('A partial clone must'),
    });
  });
});
