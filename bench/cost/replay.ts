// Gates a repository's commits, each as a pull request with no cached trials.
import { join } from 'node:path';
import pLimit from 'p-limit';
import { seededRandom } from '../decisions/simulation.js';
import { casesOf } from '../edits/row.js';
import type { History, PullRequest } from './history.js';
import { withModel } from './model-server.js';
import { noisyModel } from './noisy-model.js';
import { estimate, gate, type Run, type Setting } from './stepgate.js';
import type { Replayed } from './summary.js';

export interface ReplayOptions {
  jobs: number;
  /** Where each commit's report files go, in a folder of its name. */
  keep?: string;
  onlyCost?: boolean;
}

async function replayCommit(
  setting: Setting,
  history: History,
  sha: string,
  { keep, onlyCost }: ReplayOptions,
): Promise<Replayed> {
  const commit = sha.slice(0, 7);
  function play<T>(
    command: (setting: Setting, run: Run) => Promise<T>,
    pullRequest: PullRequest,
    more: readonly string[] = [],
  ): Promise<T> {
    const flags = ['--no-cache', '--base', pullRequest.base, '--head', pullRequest.head, ...more];
    const script = noisyModel(pullRequest, seededRandom(Number.parseInt(commit, 16)));
    return withModel(script, (model) => command(setting, { cwd: history.clone, model, flags }));
  }

  const harmless = history.pullRequest(sha);
  const estimated = await play(estimate, harmless);
  const { report, spend } = await play(gate, harmless, keep ? ['--out', join(keep, commit)] : []);
  const planted = onlyCost ? undefined : history.withRegression(harmless);
  const broken = planted && (await play(gate, planted));
  const isCaught = broken && casesOf(broken.report).some(({ status }) => status === 'regressed');
  return { commit, verdict: report.verdict, reason: report.reasons[0], spend, estimated, isCaught };
}

/** Tells `onReplayed` of each commit as it ends. */
export function replay(
  setting: Setting,
  history: History,
  commits: readonly string[],
  options: ReplayOptions,
  onReplayed: (replayed: Replayed) => void,
): Promise<Replayed[]> {
  return pLimit(options.jobs).map(commits, async (sha) => {
    const replayed = await replayCommit(setting, history, sha, options);
    onReplayed(replayed);
    return replayed;
  });
}
