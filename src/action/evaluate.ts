import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../core/errors.js';
import { runGate } from '../gate/gate.js';
import { openRepository } from '../git/repository.js';
import { EarlierRuns } from '../github/earlier-runs.js';
import { type GateEvent, isOutsider, isPrivileged, isPushToDefault } from '../github/event.js';
import { resolveEventSides } from '../github/event-sides.js';
import { mergeFolders } from '../report/merge/read-shards.js';
import type { Report } from '../schema/report.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import { heldSecrets, withAnthropicKey } from './inputs.js';
import { type ActionRun, openGitHub } from './job.js';
import { progressLog, scrubText } from './log.js';
import type { SavedTrials } from './saved-trials.js';
import { tipLinesOf } from './tip-lines.js';

const FORK =
  'This pull request comes from a fork, so GitHub withheld the API key and the change was not evaluated. ' +
  'A maintainer can review it and push it to a branch of this repository.';
const DEPENDABOT =
  "Dependabot's pull requests see only Dependabot secrets, so there was no API key and the change was not " +
  'evaluated. A maintainer can add the key as a Dependabot secret, then re-run the job.';

/**
 * Says why a pull request had no key. `without_key: flag` counts on a later run that has one,
 * so it excuses no other event: a merge queue or a release with no key is an ERROR.
 */
export function explainMissingKey(report: Scrubbed<Report>, event: GateEvent): Scrubbed<Report> {
  const { stop, verdict, reasons } = report;
  if (stop?.kind !== 'no-key') return report;
  if (event.name !== 'pull_request') return verdict === 'FLAG' ? { ...report, verdict: 'ERROR' } : report;
  if (!event.isFork && !event.isDependabot) return report;
  const message = event.isFork ? FORK : DEPENDABOT;
  return {
    ...report,
    stop: { ...stop, message },
    reasons: reasons.map((reason) => (reason === stop.message ? message : reason)),
  };
}

async function openCheckout({ env, inputs, job }: ActionRun): ReturnType<typeof openRepository> {
  const folder = resolve(job.workspace, inputs.workingDirectory);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(
      `The input \`working-directory\` is ${JSON.stringify(inputs.workingDirectory)}, which is not a folder. ` +
        'Give a path from the workspace, and run actions/checkout first.',
    );
  }
  return openRepository(folder, env);
}

export async function evaluate(run: ActionRun, trials?: SavedTrials): Promise<Scrubbed<Report>> {
  const { env, inputs, job, event, signal } = run;
  const { base, githubToken: token } = inputs;
  // A missing checkout is thrown from `sides`, so that it becomes a report and replaces an older comment.
  const checkout = openCheckout(run);
  const repository = await checkout.catch(() => undefined);
  const earlierRuns = new EarlierRuns({
    connect: token ? () => openGitHub(token, job, event) : undefined,
    name: inputs.name,
    // The job that merges the shards writes theirs.
    writesCheckRuns: inputs.check || inputs.shard !== undefined,
  });
  try {
    const report = await runGate({
      sides: async () =>
        resolveEventSides(await checkout, event, { base, token, serverUrl: job.serverUrl, earlierRuns }),
      directory: repository?.prefix ?? '',
      endpoint: inputs.endpoint,
      env: withAnthropicKey(env),
      secrets: heldSecrets(env),
      fork: isOutsider(event) ? { mayRunCode: !isPrivileged(event) || inputs.allowForkCode } : undefined,
      model: inputs.model,
      all: inputs.all,
      isRelease: event.tag !== undefined,
      shard: inputs.shard,
      concurrency: inputs.concurrency,
      cache: trials?.open,
      warm: inputs.warm && isPushToDefault(event) ? trials?.probe : undefined,
      signal,
      onProgress: progressLog(),
    });
    const notes = await Promise.all(earlierRuns.notes().map((note) => scrubText(env, note)));
    const tipLines = repository && (await tipLinesOf(run, repository, report));
    return explainMissingKey({ ...report, notes: [...notes, ...report.notes], tipLines }, event);
  } finally {
    await repository?.close();
  }
}

/** Events whose commit is known without a checkout. */
const NAMES_ITS_COMMIT = ['pull_request', 'merge_group'];

export async function mergeShards({ env, inputs, job, event }: ActionRun): Promise<Scrubbed<Report>> {
  const report = await mergeFolders({
    folders: inputs.merge.map((folder) => resolve(job.workspace, folder)),
    heads: NAMES_ITS_COMMIT.includes(event.name) ? [event.sha, event.headSha] : undefined,
    endpoint: inputs.endpoint,
    secrets: heldSecrets(env),
    env,
  });
  return explainMissingKey(report, event);
}
