import { resolve } from 'node:path';
import type { Report } from '../gate/report.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import type { ActionRun } from './evaluate.js';
import { heldSecrets } from './secrets.js';
import { explainMissingKey } from './without-key.js';

/** Events whose commit is known without a checkout. */
const NAMES_ITS_COMMIT = ['pull_request', 'merge_group'];

export async function mergeShards({ env, inputs, job, event }: ActionRun): Promise<Scrubbed<Report>> {
  const { mergeFolders } = await import('../gate/shards/merge-folders.js');
  const report = await mergeFolders({
    folders: inputs.merge.map((folder) => resolve(job.workspace, folder)),
    heads: NAMES_ITS_COMMIT.includes(event.name) ? [event.sha, event.headSha] : undefined,
    endpoint: inputs.endpoint,
    secrets: heldSecrets(env),
    env,
  });
  return explainMissingKey(report, event);
}
