import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Environment } from '../core/environment.js';
import { digestOfText } from '../core/json.js';
import { createGitHubClient, type GitHubClient } from '../github/client.js';
import type { GateEvent } from '../github/event.js';
import type { Shard } from '../plan/options.js';
import type { Inputs } from './inputs.js';
import { say } from './log.js';

/** What the runner says about the job, for one named gate. */
export interface Job {
  workspace: string;
  serverUrl: string;
  apiUrl: string;
  repositoryUrl?: string;
  runUrl?: string;
  /** The gate's name and shard, safe in a path or a cache key, and different for different names. */
  slug: string;
  /** Not a dot-folder, which upload-artifact would skip. */
  reportDir: string;
  /** Outside the checkout, so that a pull request's files cannot plant entries. */
  cacheDir: string;
}

/** What every step of the action is given. */
export interface ActionRun {
  env: Environment;
  inputs: Inputs;
  job: Job;
  event: GateEvent;
  signal: AbortSignal;
}

function slugOf(name: string): string {
  if (/^[a-z0-9][a-z0-9_-]*$/.test(name)) return name;
  const hash = digestOfText(name).slice(0, 8);
  return `${name.toLowerCase().replace(/[^a-z0-9]+/g, '-')}-${hash}`;
}

export function readJob(env: Environment, name: string, shard?: Shard): Job {
  const serverUrl = (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/+$/, '');
  const repositoryUrl = env.GITHUB_REPOSITORY ? `${serverUrl}/${env.GITHUB_REPOSITORY}` : undefined;
  const temp = env.RUNNER_TEMP || tmpdir();
  const slug = `${slugOf(name)}${shard ? `~${shard.index}-of-${shard.count}` : ''}`;
  return {
    workspace: env.GITHUB_WORKSPACE || '.',
    serverUrl,
    apiUrl: env.GITHUB_API_URL || 'https://api.github.com',
    repositoryUrl,
    runUrl:
      repositoryUrl && env.GITHUB_RUN_ID ? `${repositoryUrl}/actions/runs/${env.GITHUB_RUN_ID}` : undefined,
    slug,
    reportDir: join(temp, 'stepgate-report', slug),
    cacheDir: join(temp, 'stepgate-cache', slug),
  };
}

export async function openGitHub(token: string, job: Job, { owner, repo }: GateEvent): Promise<GitHubClient> {
  // Its fetch honours the runner's proxy. It reads the environment as it loads.
  const { defaults } = await import('@actions/github/lib/utils');
  const fetch = defaults.request?.fetch;
  return createGitHubClient({ token, apiUrl: job.apiUrl, owner, repo, fetch, log: say });
}
