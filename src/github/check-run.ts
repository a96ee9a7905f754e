import { randomUUID } from 'node:crypto';
import type { RestEndpointMethodTypes } from '@octokit/rest';
import type { Annotation } from '../report/render/annotations.js';
import type { Verdict } from '../schema/trial.js';
import { fitBytes, type GitHubClient, NO_BLIND_RETRY } from './client.js';

export interface CheckRun {
  name: string;
  headSha: string;
  verdict: Verdict;
  title: string;
  summary: string;
  /** Gravest first. */
  annotations: readonly Annotation[];
  detailsUrl?: string;
  mark: Required<RunMark>;
}

/** What a later run needs to know of this one. The conclusion cannot tell, since a flag may block or not. */
export interface RunMark {
  blocked: boolean;
  /** Empty for a run that was not on a tag. Absent when the check run does not say. */
  tag?: string;
}

function externalIdOf({ mark }: CheckRun): string {
  return `${randomUUID()}:${mark.blocked ? 'blocked' : 'passed'}:${mark.tag}`;
}

export function readMark(run: { external_id: string | null; conclusion: string | null }): RunMark {
  const [, outcome, tag] = run.external_id?.split(':') ?? [];
  return { blocked: outcome === 'blocked' || run.conclusion === 'failure', tag };
}

type Checks = RestEndpointMethodTypes['checks'];
type Output = Checks['create']['parameters']['output'];

const CONCLUSIONS = { PASS: 'success', FLAG: 'neutral', FAIL: 'failure', ERROR: 'failure' } as const;

const MAX_TITLE_BYTES = 255;
const MAX_ANNOTATION_BYTES = 64_000;
const ANNOTATIONS_PER_REQUEST = 50;
/** Writes go a second apart and count against the repository's hourly limit. */
const MAX_ANNOTATIONS = 10 * ANNOTATIONS_PER_REQUEST;

/** The output, with the batch of annotations that begins at `start`. */
function outputOf({ title, summary, annotations }: CheckRun, start: number): Output {
  return {
    title: fitBytes(title, MAX_TITLE_BYTES),
    summary,
    annotations: annotations.slice(start, start + ANNOTATIONS_PER_REQUEST).map((item) => ({
      path: item.path,
      start_line: Math.max(1, item.startLine),
      end_line: Math.max(1, item.startLine, item.endLine),
      annotation_level: item.level,
      title: fitBytes(item.title, MAX_TITLE_BYTES),
      message: fitBytes(item.message || item.title, MAX_ANNOTATION_BYTES),
    })),
  };
}

/** Every run of one check on a commit, and not only the latest. */
export function listCheckRuns(
  { octokit, repository }: GitHubClient,
  name: string,
  ref: string,
): Promise<Checks['listForRef']['response']['data']['check_runs']> {
  const query = { ...repository, ref, check_name: name, filter: 'all', per_page: 100 } as const;
  return octokit.paginate(octokit.rest.checks.listForRef, query);
}

/** The run is created already completed, so no fault can leave it in progress. */
export async function writeCheckRun(client: GitHubClient, check: CheckRun): Promise<void> {
  const { octokit, repository } = client;
  const externalId = externalIdOf(check);

  const id = await client.untilWritten(async (isRepeat) => {
    const earlier = isRepeat ? await listCheckRuns(client, check.name, check.headSha) : [];
    const created = earlier.find((run) => run.external_id === externalId);
    if (created) return created.id;
    const { data } = await octokit.rest.checks.create({
      ...repository,
      name: check.name,
      head_sha: check.headSha,
      external_id: externalId,
      details_url: check.detailsUrl,
      status: 'completed',
      conclusion: CONCLUSIONS[check.verdict],
      output: outputOf(check, 0),
      ...NO_BLIND_RETRY,
    });
    return data.id;
  });

  const run = { ...repository, check_run_id: id };
  const total = Math.min(check.annotations.length, MAX_ANNOTATIONS);
  for (let sent = ANNOTATIONS_PER_REQUEST; sent < total; sent += ANNOTATIONS_PER_REQUEST) {
    await client.untilWritten(async (isRepeat) => {
      // Updates append, so a batch that arrived must not be sent twice.
      if (isRepeat && (await octokit.rest.checks.get(run)).data.output.annotations_count > sent) return;
      await octokit.rest.checks.update({ ...run, output: outputOf(check, sent), ...NO_BLIND_RETRY });
    });
  }
}
