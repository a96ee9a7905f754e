import { exitCodeOf, type Report } from '../gate/report.js';
import { checkTitle } from '../report/annotations.js';
import { clip } from '../report/escape.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import type { GitHubClient } from './client.js';
import type { GateEvent } from './event.js';
import { MAX_STATUS_CHARACTERS } from './size-limits.js';

const STATES = ['success', 'failure', 'error'] as const;

/**
 * It differs from the check run's name, or a rule that requires one would require both. A status belongs
 * to a commit, so a pass against another base branch must not count for the default one.
 */
function contextOf(name: string, { baseBranch, defaultBranch }: GateEvent): string {
  return `${name}/verdict${baseBranch && baseBranch !== defaultBranch ? ` (${baseBranch})` : ''}`;
}

/** A status has no neutral state, so it follows the exit code. The latest one counts, so a repeat is harmless. */
export async function writeCommitStatus(
  { octokit, repository }: GitHubClient,
  report: Scrubbed<Report>,
  event: GateEvent,
  { name, runUrl }: { name: string; runUrl?: string },
): Promise<void> {
  // GitHub refuses four-byte characters here.
  const title = checkTitle(report).replace(/[\u{10000}-\u{10ffff}]/gu, '\ufffd');
  await octokit.rest.repos.createCommitStatus({
    ...repository,
    sha: event.headSha,
    state: STATES[exitCodeOf(report)],
    context: contextOf(name, event),
    description: clip(title, MAX_STATUS_CHARACTERS),
    target_url: runUrl,
  });
}
