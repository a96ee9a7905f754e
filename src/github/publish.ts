import { messageOf } from '../core/errors.js';
import { clip } from '../core/escape.js';
import { annotationsOf, checkTitle } from '../report/render/annotations.js';
import { renderComment } from '../report/render/comment.js';
import type { Presentation } from '../report/render/links.js';
import { exitCodeOf } from '../schema/exit-code.js';
import type { Report } from '../schema/report.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import { writeCheckRun } from './check-run.js';
import { fitBytes, type GitHubClient, isRateLimit, statusOf } from './client.js';
import { type GateEvent, isPrivileged } from './event.js';
import { type CommentOutcome, writeStickyComment } from './sticky-comment.js';

const MAX_CHECK_SUMMARY_BYTES = 65_535;
const MAX_STATUS_CHARACTERS = 140;
const STATES = ['success', 'failure', 'error'] as const;

/** Why a write failed, and what to do about it. */
export function explainRefusal(error: unknown, permission: string, isFork: boolean): string {
  const status = statusOf(error);
  const message = messageOf(error);
  if (isRateLimit(error)) return "GitHub's rate limit did not lift in time. Re-run the job later.";
  if (status === 401) return 'GitHub did not accept `github-token`. Check that it has not expired.';
  // A private repository answers 404 to a token that may not read it.
  if (status === 403 || status === 404) {
    const advice = isFork
      ? 'A pull request from a fork gets a read-only token.'
      : "Add it to the job's `permissions:`.";
    return `The token needs \`${permission}: write\`. ${advice} GitHub said: ${fitBytes(message, 200)}.`;
  }
  return `The request failed: ${fitBytes(message, 300)}.`;
}

/**
 * It differs from the check run's name, or a rule that requires one would require both. A status belongs
 * to a commit, so a pass against another base branch must not count for the default one.
 */
function contextOf(name: string, { baseBranch, defaultBranch }: GateEvent): string {
  return `${name}/verdict${baseBranch && baseBranch !== defaultBranch ? ` (${baseBranch})` : ''}`;
}

/** A status has no neutral state, so it follows the exit code. The latest one counts, so a repeat is harmless. */
async function writeCommitStatus(
  { octokit, repository }: GitHubClient,
  report: Scrubbed<Report>,
  event: GateEvent,
  { name, runUrl }: Presentation,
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

interface PublishOptions {
  event: GateEvent;
  presentation: Presentation;
  comment: boolean;
  check: boolean;
  status: boolean;
}

interface Published {
  comment?: CommentOutcome;
  checkWritten: boolean;
  warnings: string[];
}

/** Never rejects: what GitHub refuses becomes a warning, and changes no verdict. */
export async function publishReport(
  client: GitHubClient,
  report: Scrubbed<Report>,
  { event, presentation, comment, check, status }: PublishOptions,
): Promise<Published> {
  const { name } = presentation;
  const { headSha, pullNumber } = event;
  const render = (maxBytes: number): string => renderComment(report, { ...presentation, maxBytes });
  const published: Published = { checkWritten: false, warnings: [] };
  const write = (what: string, permission: string, request: () => Promise<void>): Promise<void> =>
    request().catch((error: unknown) => {
      const reason = explainRefusal(error, permission, event.isFork && !isPrivileged(event));
      published.warnings.push(`Could not write the ${what}. ${reason} The report is in the job summary.`);
    });

  // The event of a deleted branch names the default branch's commit, which was not evaluated.
  if (event.isDeletion) return published;
  if (status)
    await write('commit status', 'statuses', () => writeCommitStatus(client, report, event, presentation));
  if (comment && pullNumber !== undefined) {
    await write('comment', 'pull-requests', async () => {
      const isUnaffected = report.verdict === 'PASS' && report.targets.length === 0;
      const sticky = { name, pullNumber, headSha, render, create: !isUnaffected };
      published.comment = await writeStickyComment(client, sticky);
    });
  }
  if (check) {
    await write('check run', 'checks', async () => {
      await writeCheckRun(client, {
        name,
        headSha,
        verdict: report.verdict,
        title: checkTitle(report),
        summary: render(MAX_CHECK_SUMMARY_BYTES),
        annotations: annotationsOf(report),
        detailsUrl: presentation.runUrl,
        mark: { blocked: exitCodeOf(report) !== 0, tag: event.tag ?? '' },
      });
      published.checkWritten = true;
    });
  }
  return published;
}
