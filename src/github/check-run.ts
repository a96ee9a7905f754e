import { randomUUID } from 'node:crypto';
import { clip } from '../core/escape.js';
import { type Annotation, checkTitle } from '../report/render/annotations.js';
import { exitCodeOf, type Report } from '../schema/report.js';
import type { Verdict } from '../schema/trial.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import {
  ANNOTATIONS_PER_REQUEST,
  fitBytes,
  type GitHubClient,
  MAX_ANNOTATION_BYTES,
  MAX_STATUS_CHARACTERS,
  MAX_TITLE_BYTES,
  NO_BLIND_RETRY,
} from './client.js';
import type { GateEvent } from './event.js';

export interface CheckRun {
  name: string;
  headSha: string;
  verdict: Verdict;
  title: string;
  summary: string;
  /** Gravest first. */
  annotations: readonly Annotation[];
  detailsUrl?: string;
}

interface ApiAnnotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: Annotation['level'];
  title: string;
  message: string;
}

const CONCLUSIONS = { PASS: 'success', FLAG: 'neutral', FAIL: 'failure', ERROR: 'failure' } as const;

/** Writes go a second apart and count against the repository's hourly limit. */
const MAX_ANNOTATIONS = 500;

function toApi({ path, startLine, endLine, level, title, message }: Annotation): ApiAnnotation {
  return {
    path,
    start_line: Math.max(1, startLine),
    end_line: Math.max(1, startLine, endLine),
    annotation_level: level,
    title: fitBytes(title, MAX_TITLE_BYTES),
    message: fitBytes(message || title, MAX_ANNOTATION_BYTES),
  };
}

async function findCreated(
  { octokit, repository }: GitHubClient,
  check: CheckRun,
  externalId: string,
): Promise<number | undefined> {
  const runs = await octokit.paginate(octokit.rest.checks.listForRef, {
    ...repository,
    ref: check.headSha,
    check_name: check.name,
    filter: 'all',
    per_page: 100,
  });
  return runs.find((run) => run.external_id === externalId)?.id;
}

/** The run is created already completed, so no fault can leave it in progress. */
export async function writeCheckRun(client: GitHubClient, check: CheckRun): Promise<void> {
  const { octokit, repository } = client;
  const annotations = check.annotations.slice(0, MAX_ANNOTATIONS).map(toApi);
  const outputFrom = (start: number): { title: string; summary: string; annotations: ApiAnnotation[] } => ({
    title: fitBytes(check.title, MAX_TITLE_BYTES),
    summary: check.summary,
    annotations: annotations.slice(start, start + ANNOTATIONS_PER_REQUEST),
  });
  const externalId = randomUUID();

  const id = await client.untilWritten(async (isRepeat) => {
    const created = isRepeat ? await findCreated(client, check, externalId) : undefined;
    if (created !== undefined) return created;
    const { data } = await octokit.rest.checks.create({
      ...repository,
      name: check.name,
      head_sha: check.headSha,
      external_id: externalId,
      details_url: check.detailsUrl,
      status: 'completed',
      conclusion: CONCLUSIONS[check.verdict],
      output: outputFrom(0),
      ...NO_BLIND_RETRY,
    });
    return data.id;
  });

  const run = { ...repository, check_run_id: id };
  for (let sent = ANNOTATIONS_PER_REQUEST; sent < annotations.length; sent += ANNOTATIONS_PER_REQUEST) {
    await client.untilWritten(async (isRepeat) => {
      // Updates append, so a batch that arrived must not be sent twice.
      if (isRepeat && (await octokit.rest.checks.get(run)).data.output.annotations_count > sent) return;
      await octokit.rest.checks.update({ ...run, output: outputFrom(sent), ...NO_BLIND_RETRY });
    });
  }
}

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
