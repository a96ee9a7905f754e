import { expect, test } from 'vitest';
import { type CheckRun, writeCheckRun } from '../../src/github/check-run.js';
import type { Annotation } from '../../src/report/render/annotations.js';
import { connectToGitHub, HEAD } from '../support/github-client.js';
import { serverError } from '../support/github-server.js';

const CHECK: CheckRun = {
  name: 'stepgate',
  headSha: HEAD,
  verdict: 'FAIL',
  title: 'FAIL',
  summary: 'One case regressed.',
  annotations: [],
  mark: { blocked: true, tag: '' },
};

const annotation = (line: number): Annotation => ({
  path: 'support.md',
  startLine: line,
  endLine: line,
  level: 'failure',
  title: 'refund',
  message: 'Regressed.',
});

test.each([
  ['PASS', 'success'],
  ['FLAG', 'neutral'],
  ['FAIL', 'failure'],
  ['ERROR', 'failure'],
] as const)('%s is created completed, as %s', async (verdict, conclusion) => {
  const { github, client } = await connectToGitHub();
  await writeCheckRun(client, { ...CHECK, verdict });
  expect(github.checkRuns).toMatchObject([{ head_sha: HEAD, status: 'completed', conclusion }]);
  expect(github.requests).toHaveLength(1);
});

test.each([true, false])('each annotation arrives once when writes fail (applied: %s)', async (applied) => {
  const { github, client } = await connectToGitHub();
  github.checkRuns.push({ id: 99, name: 'stepgate', head_sha: HEAD, external_id: 'an earlier run' });
  github.inject({ on: /^POST/, applied, reply: serverError() });
  github.inject({ on: /^PATCH/, applied, reply: 'drop' });
  const lines = Array.from({ length: 120 }, (_, index) => index + 1);
  await writeCheckRun(client, { ...CHECK, annotations: lines.map(annotation) });
  expect(github.checkRuns).toHaveLength(2);
  expect(github.checkRuns[1].output.annotations.map((item: any) => item.start_line)).toEqual(lines);
});

test('cuts long text in bytes, between characters', async () => {
  const { github, client } = await connectToGitHub();
  const long = '🙂'.repeat(20_000);
  const annotations = [{ ...annotation(0), title: long, message: long }];
  await writeCheckRun(client, { ...CHECK, title: long, annotations });
  expect(github.checkRuns[0].output.title).toBe(`${'🙂'.repeat(63)}…`);
});

test.each([
  ['an unknown conclusion', { conclusion: 'great' }],
  ['an unknown field', { headSha: HEAD }],
  ['a summary that is too long in bytes', { output: { title: 't', summary: 'é'.repeat(40_000) } }],
  ['an output without a summary', { output: { title: 't' } }],
])('the loopback server refuses %s', async (_name, fields: object) => {
  const { github, client } = await connectToGitHub();
  const valid = {
    ...client.repository,
    name: 'n',
    head_sha: HEAD,
    status: 'completed',
    conclusion: 'success',
  };
  const sent = client.octokit.request('POST /repos/{owner}/{repo}/check-runs', {
    ...valid,
    ...fields,
  } as any);
  await expect(sent).rejects.toMatchObject({ status: 422 });
  expect(github.violations.splice(0)).toHaveLength(1);
});
