import { join } from 'node:path';
import type { GitHubServer } from '../../support/github-server.js';
import { createRepository, type Files, scratchFolder, writeFiles } from '../../support/repository.js';
import { createRunner } from '../../support/runner.js';

/** A full checkout of a pull request's test merge, and the variables that tell a job about it. */
export function openPullRequest(github: GitHubServer, files: Files, changes: Files) {
  const origin = createRepository(files);
  const { name, ref, sha, payload } = createRunner(origin, github).pullRequest(changes);
  origin.git('checkout', '--quiet', '--detach', sha);
  const folder = scratchFolder();
  writeFiles(folder, {
    'event.json': JSON.stringify({ repository: payload.pull_request.base.repo, ...payload }),
  });
  const variables = {
    GITHUB_API_URL: github.apiUrl,
    GITHUB_SERVER_URL: github.origin,
    GITHUB_REPOSITORY: payload.pull_request.base.repo.full_name,
    GITHUB_EVENT_NAME: name,
    GITHUB_EVENT_PATH: join(folder, 'event.json'),
    GITHUB_REF: ref,
    GITHUB_SHA: sha,
  };
  return { workspace: origin.root, variables };
}
