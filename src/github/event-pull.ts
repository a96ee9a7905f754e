import { InputError, messageOf } from '../core/errors.js';
import type { GitHubClient } from './client.js';
import { DEPENDABOT, type GateEvent } from './event.js';

/** A `workflow_run` event names a head, but for a fork neither its pull request nor its base. */
export function lacksPullRequest({ name, isFork, trigger }: GateEvent): boolean {
  return name === 'workflow_run' && (isFork || trigger?.startsWith('pull_request') === true);
}

/** Asks GitHub, because whatever the first run left behind was written by the pull request's own code. */
export async function withPullRequest(
  { octokit, repository }: GitHubClient,
  event: GateEvent,
): Promise<GateEvent> {
  const { headSha, headBranch, headOwner, defaultBranch } = event;
  const head = headOwner && headBranch ? `${headOwner}:${headBranch}` : undefined;
  const listed = await octokit
    .paginate(octokit.rest.pulls.list, { ...repository, state: 'open', head, per_page: 100 })
    .catch((error: unknown) => {
      throw new InputError(
        `Cannot look up the pull request of ${headSha}. The job needs the permission \`pull-requests\`. ` +
          `GitHub said: ${messageOf(error)}`,
      );
    });
  const pulls = listed.filter((pull) => pull.head.sha === headSha);
  const pull = pulls.length === 1 ? pulls[0] : pulls.find(({ base }) => base.ref === defaultBranch);
  if (!pull) {
    throw new InputError(
      pulls.length === 0
        ? `No open pull request has the head ${headSha}, so nothing was evaluated. It was closed, or has a newer commit.`
        : `${pulls.length} open pull requests have the head ${headSha}, so its baseline is unclear. Close all but one.`,
    );
  }
  return {
    ...event,
    pullNumber: pull.number,
    baseBranch: pull.base.ref,
    baseSha: pull.base.sha,
    isDependabot: pull.user?.login === DEPENDABOT,
  };
}
