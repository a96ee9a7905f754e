import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Environment } from '../core/environment.js';
import { InputError } from '../core/errors.js';
import type { Report } from '../gate/report.js';
import { runGate } from '../gate/run-gate.js';
import { openRepository } from '../git/repository.js';
import type { GateEvent } from '../github/event.js';
import { resolveEventSides } from '../github/event-sides.js';
import { isOutsider, isPrivileged } from '../github/event-trust.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import type { Inputs } from './inputs.js';
import type { Job } from './job.js';
import { progressLog } from './log.js';
import { heldSecrets } from './secrets.js';
import { explainMissingKey } from './without-key.js';

export interface ActionRun {
  env: Environment;
  inputs: Inputs;
  job: Job;
  event: GateEvent;
  signal: AbortSignal;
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

export async function evaluate(run: ActionRun, cache?: () => Promise<string>): Promise<Scrubbed<Report>> {
  const { env, inputs, job, event, signal } = run;
  const { base, githubToken: token } = inputs;
  // A missing checkout is thrown from `sides`, so that it becomes a report and replaces an older comment.
  const checkout = openCheckout(run);
  const repository = await checkout.catch(() => undefined);
  try {
    const report = await runGate({
      sides: async () => resolveEventSides(await checkout, event, { base, token, serverUrl: job.serverUrl }),
      directory: repository?.prefix ?? '',
      endpoint: inputs.endpoint,
      env,
      secrets: heldSecrets(env),
      fork: isOutsider(event) ? { mayRunCode: !isPrivileged(event) || inputs.allowForkCode } : undefined,
      model: inputs.model,
      all: inputs.all,
      shard: inputs.shard,
      concurrency: inputs.concurrency,
      cache,
      signal,
      onProgress: progressLog(Date.now),
    });
    return explainMissingKey(report, event);
  } finally {
    await repository?.close();
  }
}
