// A test double for the Actions runner: a checkout, an event file and a clean environment for the bundle.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { scopedToken } from './github-cache-server.js';
import { GITHUB_TOKEN, type GitHubServer } from './github-server.js';
import { type Files, git, scratchFolder, type TestRepository } from './repository.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const REPOSITORY = { id: 1, full_name: 'acme/agent', name: 'agent', default_branch: 'main' };

export const ACTION = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));

export interface RunnerEvent {
  name: string;
  ref: string;
  sha: string;
  payload: any;
}

export interface Step {
  with?: Record<string, string>;
  env?: Record<string, string>;
  /** For a checkout that is not the default one: how it fetches, and what it leaves behind. */
  checkout?: { fetch: string[]; after: (workspace: string) => void };
}

function readOutputs(file: string): Record<string, string> {
  const entries = readFileSync(file, 'utf8').matchAll(/^(.+?)<<(.+)\n([\s\S]*?)\n\2$/gm);
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
}

function inputVariables(given: Record<string, string>) {
  const unknown = Object.keys(given).filter((name) => !Object.hasOwn(ACTION.inputs, name));
  if (unknown.length > 0) throw new Error(`action.yml has no input ${unknown.join(', ')}`);
  const pairs = Object.entries<any>(ACTION.inputs).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    given[name] ?? String(input.default ?? '').replace(/\$\{\{ github\.token }}/, GITHUB_TOKEN),
  ]);
  return Object.fromEntries(pairs);
}

function cacheScopes({ name, ref, payload }: RunnerEvent): string[] {
  const base = name === 'pull_request' ? [`refs/heads/${payload.pull_request.base.ref}`] : [];
  return [...new Set([ref, ...base, `refs/heads/${REPOSITORY.default_branch}`])];
}

/** `origin` plays the repository on GitHub. Jobs run one at a time, at the same paths. */
export function createRunner(origin: TestRepository, github: GitHubServer) {
  const machine = join(scratchFolder(), 'machine');
  const workspace = join(machine, 'workspace');
  const temp = join(machine, 'temp');
  let runId = 100;

  /** As actions/checkout does by default: one commit, no tags. */
  function checkOut({ sha }: RunnerEvent, { checkout }: Step) {
    rmSync(machine, { recursive: true, force: true });
    for (const folder of [workspace, temp]) mkdirSync(folder, { recursive: true });
    git(workspace, 'init', '--quiet');
    git(workspace, 'remote', 'add', 'origin', pathToFileURL(origin.root).href);
    git(workspace, 'fetch', '--quiet', '--no-tags', ...(checkout?.fetch ?? ['--depth=1']), 'origin', sha);
    git(workspace, 'checkout', '--quiet', '--detach', sha);
    checkout?.after(workspace);
  }

  function start(event: RunnerEvent, step: Step = {}) {
    checkOut(event, step);
    const file = (name: string, content = '') => {
      writeFileSync(join(temp, name), content);
      return join(temp, name);
    };
    const token = step.env?.ACTIONS_RUNTIME_TOKEN;
    const env = {
      PATH: process.env.PATH,
      HOME: machine,
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_API_URL: github.apiUrl,
      GITHUB_SERVER_URL: github.origin,
      GITHUB_REPOSITORY: REPOSITORY.full_name,
      GITHUB_WORKSPACE: workspace,
      GITHUB_EVENT_NAME: event.name,
      GITHUB_EVENT_PATH: file('event.json', JSON.stringify({ repository: REPOSITORY, ...event.payload })),
      GITHUB_REF: event.ref,
      GITHUB_SHA: event.sha,
      GITHUB_JOB: 'gate',
      GITHUB_RUN_ID: String(++runId),
      GITHUB_RUN_ATTEMPT: '1',
      GITHUB_OUTPUT: file('output'),
      GITHUB_STEP_SUMMARY: file('summary'),
      RUNNER_TEMP: temp,
      ...inputVariables(step.with ?? {}),
      ...step.env,
      ACTIONS_RUNTIME_TOKEN: token && scopedToken(token, cacheScopes(event)),
    };
    const child = spawn(process.execPath, [join(ROOT, ACTION.runs.main)], { cwd: workspace, env });
    onTestFinished(() => void child.kill('SIGKILL'));
    let log = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (chunk) => {
        log += chunk;
      });
    }
    const finished = once(child, 'close').then(([exitCode]) => ({
      exitCode: exitCode as number | null,
      log,
      outputs: readOutputs(env.GITHUB_OUTPUT),
      summary: readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8'),
    }));
    return { child, finished };
  }

  /** Opens pull request `number` or pushes to it, and makes the test merge. */
  function pullRequest(
    changes: Files,
    { number = 7, fork = false, into = 'main', author = 'author' } = {},
  ): RunnerEvent {
    const branch = `change-${number}`;
    const base = origin.git('rev-parse', into);
    origin.git('checkout', '--quiet', '-B', branch, github.heads.get(number) ?? base);
    const head = origin.commit(changes);
    origin.git('checkout', '--quiet', '--detach', base);
    origin.git('merge', '--quiet', '--no-ff', '--message', 'Test merge', head);
    const sha = origin.git('rev-parse', 'HEAD');
    origin.git('update-ref', `refs/pull/${number}/head`, head);
    origin.git('update-ref', `refs/pull/${number}/merge`, sha);
    origin.git('checkout', '--quiet', 'main');
    github.heads.set(number, head);
    const pull = {
      number,
      user: { login: author },
      base: { ref: into, sha: base, repo: REPOSITORY },
      head: {
        label: `${fork ? 'fork' : 'acme'}:${branch}`,
        ref: branch,
        sha: head,
        repo: fork ? { id: 2, full_name: 'fork/agent' } : REPOSITORY,
      },
    };
    github.pulls.set(number, pull);
    const payload = { action: 'synchronize', number, pull_request: pull };
    return { name: 'pull_request', ref: `refs/pull/${number}/merge`, sha, payload };
  }

  function mergeGroup(changes: Files): RunnerEvent {
    const base = origin.git('rev-parse', 'main');
    const branch = `gh-readonly-queue/main/pr-7-${base}`;
    origin.git('checkout', '--quiet', '-B', branch);
    const sha = origin.commit(changes);
    origin.git('checkout', '--quiet', 'main');
    const ref = `refs/heads/${branch}`;
    const group = { head_sha: sha, head_ref: ref, base_sha: base, base_ref: 'refs/heads/main' };
    return { name: 'merge_group', ref, sha, payload: { action: 'checks_requested', merge_group: group } };
  }

  /** The privileged event that follows or accompanies another. It runs on the default branch. */
  function privileged(name: string, first: RunnerEvent): RunnerEvent {
    const onMain = { name, ref: 'refs/heads/main', sha: origin.git('rev-parse', 'main') };
    if (name === 'pull_request_target') return { ...onMain, payload: first.payload };
    const head = first.payload.pull_request?.head;
    const run = {
      event: first.name,
      head_sha: head?.sha ?? first.sha,
      head_branch: head?.ref ?? first.ref.replace('refs/heads/', ''),
      head_repository: head?.repo ?? REPOSITORY,
      pull_requests: [],
    };
    return { ...onMain, payload: { action: 'completed', workflow_run: run } };
  }

  /** One commit for each set of changes. */
  function push(...commits: Files[]): RunnerEvent {
    const before = origin.git('rev-parse', 'main');
    const after = commits.map((changes) => origin.commit(changes)).at(-1) ?? before;
    const ref = 'refs/heads/main';
    return { name: 'push', ref, sha: after, payload: { ref, before, after } };
  }

  function tag(name: string): RunnerEvent {
    origin.git('tag', '--annotate', '--message', name, name);
    const ref = `refs/tags/${name}`;
    const payload = { ref, before: '0'.repeat(40), after: origin.git('rev-parse', name), created: true };
    return { name: 'push', ref, sha: origin.git('rev-parse', 'main'), payload };
  }

  const run = (event: RunnerEvent, step?: Step) => start(event, step).finished;
  return { workspace, temp, start, run, pullRequest, mergeGroup, privileged, push, tag };
}
