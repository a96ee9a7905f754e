import { appendFile, rm } from 'node:fs/promises';
import * as core from '@actions/core';
import type { Environment } from '../core/environment.js';
import { messageOf } from '../core/errors.js';
import { tipOf } from '../github/event.js';
import { publishReport } from '../github/publish.js';
import { casesOf } from '../report/case-facts.js';
import { annotationsOf } from '../report/render/annotations.js';
import { renderComment } from '../report/render/comment.js';
import type { Presentation } from '../report/render/links.js';
import { onTip } from '../report/render/on-tip.js';
import { scoreboardSection } from '../report/render/scoreboard.js';
import { renderTerminal } from '../report/render/terminal.js';
import { writeReport } from '../report/report-files.js';
import type { Point } from '../report/trend.js';
import type { Report } from '../schema/report.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import { type ActionRun, openGitHub } from './job.js';
import { annotateLog, say, warn } from './log.js';

const MAX_JOB_SUMMARY_BYTES = 1_048_576;
/** The runner masks secrets before it measures the summary, and a mask can be longer than its secret. */
const SUMMARY_HEADROOM_BYTES = 16_384;

export async function writeJobSummary(env: Environment, markdown: string): Promise<void> {
  if (!env.GITHUB_STEP_SUMMARY) return;
  try {
    await appendFile(env.GITHUB_STEP_SUMMARY, `${markdown}\n`);
  } catch (error) {
    await warn(env, `Could not write the job summary: ${messageOf(error)}`);
  }
}

/** True when a check run carries the annotations. */
async function publish(
  run: ActionRun,
  report: Scrubbed<Report>,
  presentation: Presentation,
): Promise<boolean> {
  const { env, event, job } = run;
  const { githubToken: token, comment, check, status } = run.inputs;
  if (!comment && !check && !status) return false;
  if (!token) {
    await warn(env, 'The input `github-token` is empty, so there is no comment, check run or commit status.');
    return false;
  }
  const client = await openGitHub(token, job, event);
  const published = await publishReport(client, report, { event, presentation, comment, check, status });
  if (published.comment === 'stale') say('The pull request has a newer head, so the comment is left alone.');
  for (const warning of published.warnings) await warn(env, warning);
  return published.checkWritten;
}

/** What needs no network comes first, since a cancelled job has only seconds left. With a `trend`, the summary is a scoreboard. */
export async function deliver(
  run: ActionRun,
  report: Scrubbed<Report>,
  trend?: readonly Point[],
): Promise<void> {
  const { reportDir, repositoryUrl, runUrl } = run.job;
  const headSha = tipOf(run.event);
  const presentation = { name: run.inputs.name, headSha, repositoryUrl, runUrl };
  const shown = onTip(report, headSha);

  say(renderTerminal(shown, { color: false }));
  core.setOutput('verdict', report.verdict);
  core.setOutput('regressions', casesOf(report).filter(({ status }) => status === 'regressed').length);
  const maxBytes = MAX_JOB_SUMMARY_BYTES - SUMMARY_HEADROOM_BYTES;
  const scoreboard = trend ? [scoreboardSection(report, trend)] : [];
  await writeJobSummary(run.env, renderComment(report, { ...presentation, maxBytes }, scoreboard));
  try {
    await rm(reportDir, { recursive: true, force: true });
    await writeReport(reportDir, report, presentation);
    core.setOutput('report-dir', reportDir);
  } catch (error) {
    await warn(run.env, `Could not write the report files: ${messageOf(error)}`);
  }

  const checkWritten = await publish(run, shown, presentation).catch(async (error: unknown) => {
    await warn(run.env, `Could not reach GitHub: ${messageOf(error)}`);
    return false;
  });
  if (!checkWritten) annotateLog(annotationsOf(shown));
}
