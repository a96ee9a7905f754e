import { messageOf } from '../core/errors.js';
import { annotationsOf, checkTitle } from '../report/render/annotations.js';
import { renderComment } from '../report/render/comment.js';
import type { Report } from '../schema/report.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import { writeCheckRun, writeCommitStatus } from './check-run.js';
import { fitBytes, type GitHubClient, MAX_CHECK_SUMMARY_BYTES, statusOf } from './client.js';
import { type GateEvent, isPrivileged } from './event.js';
import { type CommentOutcome, writeStickyComment } from './sticky-comment.js';

/** Why a write failed, and what to do about it. */
export function explainRefusal(error: unknown, permission: string, isFork: boolean): string {
  const status = statusOf(error);
  const message = messageOf(error);
  if (status === 429 || (status === 403 && /rate limit/i.test(message))) {
    return "GitHub's rate limit did not lift in time. Re-run the job later.";
  }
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

export interface Presentation {
  name: string;
  headSha: string;
  repositoryUrl?: string;
  runUrl?: string;
}

interface PublishOptions {
  event: GateEvent;
  presentation: Presentation;
  comment: boolean;
  check: boolean;
  status?: boolean;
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
  const { name, headSha } = presentation;
  const render = (maxBytes: number): string => renderComment(report, { ...presentation, maxBytes });
  const published: Published = { checkWritten: false, warnings: [] };
  const warn = (what: string, permission: string, error: unknown): void => {
    const reason = explainRefusal(error, permission, event.isFork && !isPrivileged(event));
    published.warnings.push(`Could not write the ${what}. ${reason} The report is in the job summary.`);
  };

  // The event of a deleted branch names the default branch's commit, which was not evaluated.
  if (event.isDeletion) return published;
  if (status) {
    await writeCommitStatus(client, report, event, presentation).catch((error: unknown) =>
      warn('commit status', 'statuses', error),
    );
  }
  if (comment && event.pullNumber !== undefined) {
    try {
      const isUnaffected = report.verdict === 'PASS' && report.targets.length === 0;
      const sticky = { name, pullNumber: event.pullNumber, headSha, render, create: !isUnaffected };
      published.comment = await writeStickyComment(client, sticky);
    } catch (error) {
      warn('comment', 'pull-requests', error);
    }
  }
  if (check) {
    try {
      await writeCheckRun(client, {
        name,
        headSha,
        verdict: report.verdict,
        title: checkTitle(report),
        summary: render(MAX_CHECK_SUMMARY_BYTES),
        annotations: annotationsOf(report),
        detailsUrl: presentation.runUrl,
      });
      published.checkWritten = true;
    } catch (error) {
      warn('check run', 'checks', error);
    }
  }
  return published;
}
