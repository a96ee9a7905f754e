import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { yaml } from '../support/cli.js';
import { startCacheServer } from '../support/github-cache-server.js';
import { httpReply } from '../support/model-server.js';
import { git, scratchFolder } from '../support/repository.js';
import { BREAKING, HARMLESS, setUpGate } from './support-agent.js';

const FORK = { fork: true };
const NO_KEY = { with: { 'api-key': '', 'base-url': '' } };
const FLAG_WITHOUT_KEY = { 'stepgate.yaml': 'gate: {without_key: flag}\n' };

/** A suite whose own agent leaves a file behind when it runs. */
function suiteWithCode() {
  const trace = join(scratchFolder(), 'ran');
  const agent = `require('fs').writeFileSync(${JSON.stringify(trace)}, ''); console.log('{"output": "ok"}');`;
  const suite = { target: 'own.md', cases: [{ name: 'own', input: 'Hi', output: { contains: 'ok' } }] };
  const files = {
    'own.md': 'Say ok.\n',
    'agent.cjs': agent,
    'own.eval.yaml': yaml({ ...suite, control: false, host: { command: 'node agent.cjs' } }),
  };
  return { files, suite, hasRun: () => existsSync(trace) };
}

describe('under pull_request', () => {
  test.each([
    [FORK, /comes from a fork.*A maintainer can/],
    [{ author: 'dependabot[bot]' }, /A maintainer can add the key as a Dependabot secret/],
  ])('%o with no key is ERROR, and says what a maintainer can do', async (from, advice) => {
    const { runner, run } = await setUpGate();
    const { exitCode, log, summary } = await run(runner.pullRequest(HARMLESS, from), NO_KEY);
    expect(exitCode, log).toBe(2);
    for (const text of [log, summary]) expect(text).toMatch(advice);
  });

  test("the baseline's `without_key: flag` excuses a fork, but never the merge queue", async () => {
    const { runner, run } = await setUpGate(() => httpReply(401, { error: { message: 'No key' } }));
    const own = runner.pullRequest({ ...HARMLESS, ...FLAG_WITHOUT_KEY }, { ...FORK, number: 6 });
    expect((await run(own, NO_KEY)).outputs.verdict).toBe('ERROR');

    runner.push(FLAG_WITHOUT_KEY);
    const event = runner.pullRequest(HARMLESS, FORK);
    const flagged = { exitCode: 0, outputs: { verdict: 'FLAG' } };
    expect(await run(event, NO_KEY)).toMatchObject(flagged);
    expect(await run(event, { with: { 'api-key': '' } })).toMatchObject(flagged);
    expect((await run(runner.mergeGroup(HARMLESS), NO_KEY)).exitCode).toBe(2);
  });

  test("a fork's code runs", async () => {
    const { runner, run } = await setUpGate();
    const { files, hasRun } = suiteWithCode();
    const { exitCode, log } = await run(runner.pullRequest(files, FORK), NO_KEY);
    expect([exitCode, hasRun()], log).toEqual([0, true]);
  });
});

describe.each(['pull_request_target', 'workflow_run'])('under %s', (name) => {
  test('a fork is read as data, and nothing is checked out or saved to the cache', async () => {
    const { github, runner, run } = await setUpGate();
    const { env, entries } = await startCacheServer();
    const event = runner.privileged(name, runner.pullRequest(BREAKING, FORK));
    const result = await run(event, { env });
    expect(result, result.log).toMatchObject({ exitCode: 1, outputs: { regressions: '1' } });
    expect(github.comments).toMatchObject([{ issue: 7, body: expect.stringContaining('FAIL') }]);
    expect(github.checkRuns).toMatchObject([{ head_sha: github.heads.get(7) }]);
    expect(github.statuses).toHaveLength(name === 'workflow_run' ? 1 : 0);
    expect(git(runner.workspace, 'rev-parse', 'HEAD')).toBe(event.sha);
    expect(git(runner.workspace, 'status', '--porcelain')).toBe('');
    expect(entries).toEqual([]);
  });

  test("a fork's code is refused until the workflow opts in", async () => {
    const { runner, run } = await setUpGate();
    const { files, hasRun } = suiteWithCode();
    const event = runner.privileged(name, runner.pullRequest(files, FORK));
    const refused = await run(event);
    expect([refused.exitCode, hasRun()], refused.log).toEqual([2, false]);
    expect(refused.summary).toMatch(/could steal.*`allow-fork-code: true`/);
    const allowed = await run(event, { with: { 'allow-fork-code': 'true' } });
    expect([allowed.exitCode, hasRun()], allowed.log).toEqual([0, true]);
  });

  test("today's budget holds for a fork that branched before it, and that raises it", async () => {
    const { model, runner, run } = await setUpGate();
    const raised = { 'stepgate.yaml': 'model: scripted\n\n\n\nbudget: {requests: 1000}\n' };
    runner.pullRequest(HARMLESS, FORK);
    runner.push({ 'stepgate.yaml': 'budget: {requests: 1}\n' });
    const events = [
      runner.pullRequest({}, FORK),
      runner.pullRequest({ ...HARMLESS, ...raised }, { ...FORK, number: 8 }),
    ];
    for (const event of events) {
      expect((await run(runner.privileged(name, event))).log).toContain('budget.requests allows 1.');
    }
    const alone = await run(runner.privileged(name, events[1]!), { with: { base: 'none' } });
    expect(alone.log).toContain('a fork needs a baseline');
    expect(model.requests).toEqual([]);
  });
});

describe('code that a privileged job refuses', () => {
  test("Dependabot's", async () => {
    const { runner, run } = await setUpGate();
    const { files, hasRun } = suiteWithCode();
    const event = runner.pullRequest(files, { author: 'dependabot[bot]' });
    const { exitCode } = await run(runner.privileged('workflow_run', event));
    expect([exitCode, hasRun()]).toEqual([2, false]);
  });

  test("the baseline's own agent, given a fork's files", async () => {
    const { runner, run } = await setUpGate(() => 'ok');
    const { files, suite, hasRun } = suiteWithCode();
    runner.push({ ...files, 'agent.cjs': `console.log('{"output": "ok"}');` });
    const cases = [{ ...suite.cases[0], files: { 'agent.cjs': files['agent.cjs'] } }];
    const event = runner.pullRequest({ 'own.eval.yaml': yaml({ ...suite, cases }) }, FORK);
    const { exitCode, log } = await run(runner.privileged('workflow_run', event));
    expect({ exitCode, hasRun: hasRun() }, log).toEqual({ exitCode: 2, hasRun: false });
  });
});
