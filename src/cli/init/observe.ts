import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import { InputError } from '../../core/errors.js';
import type { Examinee } from '../../gate/plan/plan.js';
import { createHosts } from '../../host/hosts.js';
import { createModelClient } from '../../model/client.js';
import type { Scrubbed } from '../../scrub/scrubbed.js';
import type { Suite } from '../../suite/suite.js';
import type { Trace } from '../../trace/trace.js';
import { endpointOf } from '../environment.js';
import type { Io } from '../io.js';
import type { Project } from './project.js';

const CONCURRENCY = 8;

/** Runs each case `runs` times, ungraded. The first error stops them all: fewer runs would overstate what holds. */
export async function observe(
  { config: { policy }, directory, scrubber }: Project,
  { suite, examinee: { subject, model } }: { suite: Suite; examinee: Examinee },
  runs: number,
  io: Io,
): Promise<Scrubbed<Trace[][]>> {
  if (!model && subject.spec.host.kind === 'built-in') {
    throw new InputError(
      '--draft runs the agent, so it needs a model. Give --model, or set "model" in stepgate.yaml.',
    );
  }
  const stop = new AbortController();
  const signal = AbortSignal.any([io.signal, stop.signal]);
  setMaxListeners(0, signal);
  const shared = { endpoint: endpointOf(io), env: io.env, signal };
  const client = createModelClient({ ...shared, budget: policy.budget, concurrency: CONCURRENCY });
  const hosts = createHosts({ ...shared, client, directory, allowedEnv: policy.env });
  const limit = pLimit(CONCURRENCY);
  const trials = suite.cases.map(({ exam }) =>
    Array.from({ length: runs }, (_, trial) =>
      limit(() => {
        signal.throwIfAborted();
        return hosts.run({ subject, model, control: false, settings: suite.settings, exam, trial });
      }),
    ),
  );
  try {
    return await scrubber.scrub(await Promise.all(trials.map((ofCase) => Promise.all(ofCase))));
  } catch (error) {
    throw io.signal.aborted ? new InputError('Interrupted. Nothing was written.') : error;
  } finally {
    stop.abort();
    await Promise.allSettled(trials.flat());
    client.close();
    await hosts.close();
  }
}
