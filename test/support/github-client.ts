import { type ClientOptions, createGitHubClient } from '../../src/github/client.js';
import { GITHUB_TOKEN, startGitHubServer } from './github-server.js';

export const HEAD = 'a'.repeat(40);

/** A loopback GitHub with pull request 7 at HEAD, and a client whose back-off is short. */
export async function connectToGitHub({
  enterprise,
  ...options
}: Partial<ClientOptions> & { enterprise?: boolean } = {}) {
  const github = await startGitHubServer({ enterprise });
  github.heads.set(7, HEAD);
  const address = { token: GITHUB_TOKEN, apiUrl: github.apiUrl, owner: 'acme', repo: 'agent' };
  return { github, client: createGitHubClient({ ...address, secondMs: 1, ...options }) };
}
