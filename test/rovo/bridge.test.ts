import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { afterEach, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import * as handlers from '../../rovo/src/index.js';
import { BROKEN, supportDesk } from '../gate/support-desk.js';
import { GITHUB_TOKEN, serverError } from '../support/github-server.js';
import { buildCase, buildRegression, buildReport } from '../support/report-builder.js';
import { startActions } from './actions-routes.js';

const { startEvaluation, getEvaluation } = handlers;
const PASSING = buildReport({ cases: [buildCase()] });
const NO_RESULT = { passed: false, verdict: null };
const zip = (report: unknown) => zipSync({ 'report.json': Buffer.from(JSON.stringify(report)) });

afterEach(() => void vi.unstubAllEnvs());

async function connect(head = PASSING.head) {
  const github = await startActions();
  github.refs.set('feature', head);
  vi.stubEnv('STEPGATE_API_URL', github.apiUrl);
  vi.stubEnv('STEPGATE_REPOSITORY', 'acme/bot');
  vi.stubEnv('STEPGATE_GITHUB_TOKEN', GITHUB_TOKEN);
  return github;
}

async function started(head?: string) {
  const github = await connect(head);
  const { requestId } = await startEvaluation({ ref: 'feature' });
  return { github, ask: () => getEvaluation({ requestId }) };
}

test('the manifest names exactly the exported handlers', () => {
  const { modules } = parse(readFileSync(new URL('../../rovo/manifest.yml', import.meta.url), 'utf8'));
  const exported = Object.keys(handlers).map((name) => `index.${name}`);
  expect(modules.function.map(({ handler }: any) => handler).sort()).toEqual(exported.sort());
});

test("returns the verdict, scores and blamed line of a real gate's report", async () => {
  const gate = await supportDesk();
  gate.write({ 'prompt.md': BROKEN });
  const { report } = await gate.run();
  const { github, ask } = await started(report.head);
  expect(await ask()).toMatchObject({ state: 'pending', ...NO_RESULT });
  github.finish('failure', zip(report));
  const outcome = await ask();
  expect(outcome).toMatchObject({
    state: 'complete',
    verdict: 'FAIL',
    passed: false,
    ref: 'feature',
    runUrl: github.runs[0].html_url,
    targets: [{ tool: 'prompt.md', scores: report.targets[0]!.scores }],
    findings: [{ name: 'refund', status: 'regressed', blame: [{ path: 'prompt.md' }] }],
  });
  expect(JSON.stringify(outcome)).not.toContain('trials":');
  expect(github.downloads.map(({ authorization }) => authorization)).toEqual([undefined]);
});

test.each([
  ['PASS', 'success', true],
  ['FLAG', 'success', false],
  ['ERROR', 'failure', false],
])('%s in a run that ends in %s: passed is %s', async (verdict, conclusion, passed) => {
  const { github, ask } = await started();
  github.finish(conclusion, zip({ ...PASSING, verdict }));
  expect(await ask()).toMatchObject({ state: 'complete', verdict, passed });
});

test.each([
  ['no artifact', 'success', undefined, /no report/],
  ['a damaged archive', 'success', Buffer.from('PK'), /no report\.json/],
  ['a later schema', 'success', zip({ ...PASSING, schemaVersion: 2 }), /version 1/],
  ['another commit', 'success', zip({ ...PASSING, head: 'f'.repeat(40) }), /another commit/],
  ['a cancelled run', 'cancelled', zip(PASSING), /cancelled/],
  ['no cases', 'success', zip({ ...PASSING, targets: [] }), /no case/],
])('%s is no pass', async (_what, conclusion, trialCache, message) => {
  const { github, ask } = await started();
  github.finish(conclusion, trialCache);
  expect(await ask()).toMatchObject({ ...NO_RESULT, message: expect.stringMatching(message) });
});

test("an expired report, an earlier attempt's and a failing GitHub are no pass", async () => {
  const { github, ask } = await started();
  github.finish('success', zip(PASSING));
  github.inject({ on: /artifacts$/, reply: serverError() });
  expect(await ask()).toMatchObject({ state: 'error', ...NO_RESULT });
  github.runs[0].run_attempt = 2;
  expect(await ask()).toMatchObject({ state: 'missing', ...NO_RESULT });
  github.runs[0].run_attempt = 1;
  github.artifacts[0].expired = true;
  expect(await ask()).toMatchObject({ state: 'missing', ...NO_RESULT });
});

test("finds its own run behind a page of newer ones, and never another request's", async () => {
  const { github, ask } = await started();
  await startEvaluation({ ref: 'feature' });
  github.finish('success', zip(PASSING));
  github.runs.unshift(...Array(120).fill(github.runs[0]));
  expect(await ask()).toMatchObject({ state: 'pending', ...NO_RESULT });
  github.runs.pop();
  expect(await ask()).toMatchObject({ state: 'missing', ...NO_RESULT });
});

test('lists twenty findings of many, and counts them all', async () => {
  const { github, ask } = await started();
  github.finish('failure', zip(buildReport({ cases: Array(300).fill(buildRegression()) })));
  expect(await ask()).toMatchObject({ findings: { length: 20 }, totals: { findings: 300 } });
});

test("the model's arguments choose nothing but the ref", async () => {
  const github = await connect();
  const payload = { ref: 'feature', repository: 'acme/other', token: 'other', workflow: 'deploy.yml' };
  expect(await startEvaluation(payload)).toMatchObject({ state: 'pending', ...NO_RESULT });
  for (const ref of [undefined, 7, '', 'a b', '../x', 'refs/pull/7/head', 'pull/7/merge']) {
    expect((await startEvaluation({ ref })).message).toContain('`ref` must be');
  }
  expect((await getEvaluation({ requestId: 'latest' })).message).toContain('`requestId` must be');
  expect(github.requests).toEqual(['POST /repos/acme/bot/actions/workflows/rovo.yml/dispatches']);
});

test('a lost reply keeps the request id, and starts no second run', async () => {
  const github = await connect();
  github.inject({ on: /dispatches/, reply: 'drop', applied: true });
  const { state, requestId } = await startEvaluation({ ref: 'feature' });
  expect([state, github.runs.length]).toEqual(['error', 1]);
  expect(await getEvaluation({ requestId })).toMatchObject({ state: 'pending' });
});

test.each([
  ['STEPGATE_GITHUB_TOKEN', '', /variable STEPGATE_GITHUB_TOKEN/],
  ['STEPGATE_GITHUB_TOKEN', 'lapsed', /401.*Renew/],
  ['STEPGATE_REPOSITORY', 'bot', /owner\/name/],
  ['STEPGATE_WORKFLOW', 'other.yml', /404.*default branch/],
])('%s set to "%s" says what to do', async (name, value, message) => {
  await connect();
  vi.stubEnv(name, value);
  const outcome = await startEvaluation({ ref: 'feature' });
  expect(outcome).toEqual({ state: 'error', ...NO_RESULT, message: expect.stringMatching(message) });
});
