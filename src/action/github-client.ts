import { createGitHubClient, type GitHubClient } from '../github/client.js';
import type { GateEvent } from '../github/event.js';
import type { Job } from './job.js';
import { say } from './log.js';

export async function openGitHub(token: string, job: Job, { owner, repo }: GateEvent): Promise<GitHubClient> {
  // Its fetch honours the runner's proxy. It reads the environment as it loads.
  const { defaults } = await import('@actions/github/lib/utils');
  const fetch = defaults.request?.fetch;
  return createGitHubClient({ token, apiUrl: job.apiUrl, owner, repo, fetch, log: say });
}
