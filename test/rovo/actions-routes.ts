// A test double: GitHub Actions, on the loopback GitHub. Runs and artifacts are named as the shipped workflow says.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { type Call, NOT_FOUND, page, ROUTES, type Route } from '../support/github-routes.js';
import { startGitHubServer } from '../support/github-server.js';

const workflow = parse(readFileSync(new URL('../../examples/workflows/rovo.yml', import.meta.url), 'utf8'));
const fill = (template: string, values: Record<string, unknown>) =>
  template.replace(/\$\{\{ \w+\.([\w-]+) \}\}/g, (_all, name) => String(values[name]));

const createActions = () => ({
  refs: new Map<string, string>(),
  /** Newest first. */
  runs: [] as any[],
  artifacts: [] as any[],
  downloads: [] as IncomingHttpHeaders[],
  storageUrl: '',
});

const inRepository = (answer: (call: Call, actions: ReturnType<typeof createActions>) => any): Route => ({
  answer(call) {
    const { owner, repo, workflow_id: file = 'rovo.yml' } = call.params;
    return `${owner}/${repo}/${file}` === 'acme/bot/rovo.yml' ? answer(call, call.state as any) : NOT_FOUND;
  },
});

Object.assign(ROUTES, {
  'POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches': inRepository(
    ({ state, body: { ref, inputs } }, { refs, runs }) => {
      if (!refs.has(ref)) return { status: 422, body: { message: `No ref found for: ${ref}` } };
      if (Object.keys(inputs).join() !== Object.keys(workflow.on.workflow_dispatch.inputs).join()) {
        return { status: 422, body: { message: 'Unexpected inputs provided' } };
      }
      const id = ++state.lastId;
      runs.unshift({
        id,
        run_attempt: 1,
        display_title: fill(workflow['run-name'], inputs),
        status: 'queued',
        conclusion: null,
        head_branch: ref,
        head_sha: refs.get(ref),
        html_url: `https://github.example/acme/bot/actions/runs/${id}`,
      });
      return { status: 204 };
    },
  ),
  'GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs': inRepository((call, { runs }) =>
    page(call, runs, (shown) => ({ total_count: runs.length, workflow_runs: shown })),
  ),
  'GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts': inRepository((call, { artifacts }) => {
    const own = artifacts.filter(({ run, name }) => run === call.params.run_id && name === call.params.name);
    const listed = own.map(({ trialCache, ...rest }) => ({ size_in_bytes: trialCache.length, ...rest }));
    return page(call, listed, (shown) => ({ total_count: own.length, artifacts: shown }));
  }),
  'GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}': inRepository(
    ({ params }, { storageUrl }) => ({
      status: 302,
      headers: { location: `${storageUrl}/${params.artifact_id}` },
    }),
  ),
});

export async function startActions() {
  const github = Object.assign(await startGitHubServer(), createActions());
  const storage = createServer(({ url, headers }, response) => {
    github.downloads.push(headers);
    response.end(github.artifacts.find(({ id }) => url === `/${id}`).trialCache);
  });
  await once(storage.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    storage.closeAllConnections();
    storage.close();
  });
  return Object.assign(github, {
    storageUrl: `http://127.0.0.1:${(storage.address() as AddressInfo).port}`,
    /** Ends the newest run. */
    finish(conclusion: string, trialCache?: Uint8Array) {
      const run = Object.assign(github.runs[0], { status: 'completed', conclusion });
      const name = fill(workflow.jobs.evaluate.steps.at(-1).with.name, run);
      if (trialCache)
        github.artifacts.push({ id: ++github.lastId, run: run.id, name, trialCache, expired: false });
    },
  });
}
