import type { Report } from '../gate/report.js';
import { annotationsOf, checkTitle } from '../report/annotations.js';
import { renderComment } from '../report/comment.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import { writeCheckRun } from './check-run.js';
import type { GitHubClient } from './client.js';
import { writeCommitStatus } from './commit-status.js';
import type { GateEvent } from './event.js';
import { isPrivileged } from './event-trust.js';
import { explainRefusal } from './refusal.js';
import { MAX_CHECK_SUMMARY_BYTES } from './size-limits.js';
import { type CommentOutcome, writeStickyComment } from './sticky-comment.js';

export interface Presentation {
  name: string;
  headSha: string;
  repositoryUrl?: string;
  runUrl?: string;
}

export interface PublishOptions {
  event: GateEvent;
  presentation: Presentation;
  comment: boolean;
  check: boolean;
  status?: boolean;
}

export interface Published {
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
