import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import { memoised } from '../core/collections.js';
import { StopError } from '../core/errors.js';
import type { Revision } from '../git/revision.js';
import type { HostContext, TrialRequest } from '../hosts/host.js';
import { Checkouts } from '../hosts/process/checkouts.js';
import { runTrial } from '../hosts/run-trial.js';
import { findSuites } from '../load/find-suites.js';
import { loadConfig } from '../load/load-config.js';
import { budgetAdvice } from '../model/budget.js';
import { createModelClient } from '../model/client.js';
import type { GateOptions, Progress } from '../plan/options.js';
import { hostOf, REGISTRY } from '../registry.js';
import type { Report, RunUsage } from '../schema/report.js';
import type { Trace } from '../schema/trace.js';
import type { Grade } from '../schema/trial.js';
import type { Scrubber } from '../scrub/scrubbed.js';
import { treeIdentity } from '../store/identity.js';
import { openTrialCache, type TrialCache } from '../store/trial-cache.js';
import type { ModelSpec, Policy } from '../suite/config.js';
import { attemptTrial, type UnjudgedRequest } from './attempt.js';
import { gradeTrial } from './grade-trial.js';
import { createTrialRunner, type TrialRunner } from './trial-runner.js';

const DEFAULT_CONCURRENCY = 8;
/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The model client, the hosts and the cache, under one policy. `run`, `init` and `calibrate` all work through it. */
export interface Runtime extends TrialRunner {
  /** How many trials run at once. */
  concurrency: number;
  /** Undefined when the run neither caches, records nor replays. */
  cache: TrialCache | undefined;
  /** One run of an agent, neither graded, scrubbed nor kept. */
  trace(request: TrialRequest): Promise<Trace>;
  /** Not scrubbed. `judge` is absent when no model is named anywhere. */
  grade(request: UnjudgedRequest, judge: ModelSpec | undefined): Promise<Grade>;
  progress(change: Partial<Progress>): void;
  summary(): RuntimeSummary;
  /** Ends open requests, servers and checkouts. */
  close(): Promise<void>;
}

export interface RuntimeSummary extends Pick<Report, 'notes' | 'stop'> {
  usage: Omit<RunUsage, 'seconds'>;
}

type RuntimeOptions = Omit<GateOptions, 'sides'>;

/** Aborts on an interruption, or when the budget's minutes are up. Any number of requests may listen to it. */
function runController(interruption: AbortSignal | undefined, minutes: number): AbortController {
  const controller = new AbortController();
  const { signal } = controller;
  setMaxListeners(0, signal);
  const expire = (): void =>
    controller.abort(
      new StopError('budget', `The run used up budget.minutes (${minutes}). ${budgetAdvice('minutes')}`),
    );
  const deadline = setTimeout(expire, Math.min(minutes * 60_000, LONGEST_TIMER_MS));
  signal.addEventListener('abort', () => clearTimeout(deadline));
  const interrupt = (): void => controller.abort(new StopError('interrupted', 'The run was interrupted.'));
  interruption?.addEventListener('abort', interrupt, { signal });
  if (interruption?.aborted) interrupt();
  return controller;
}

async function openRuntime(options: RuntimeOptions, policy: Policy, scrubber: Scrubber): Promise<Runtime> {
  const { endpoint, env, directory, concurrency = DEFAULT_CONCURRENCY } = options;
  const { threshold } = policy.gate;
  const treeOf = memoised((revision: Revision) => treeIdentity(revision, options.recordingsInRepository));
  const keys = { threshold, treeOf };

  const cache = await openTrialCache(options, policy, keys);
  const controller = runController(options.signal, policy.budget.minutes);
  const { signal } = controller;
  const client = createModelClient({
    providers: REGISTRY.providers,
    endpoint,
    budget: policy.budget,
    concurrency,
    env,
    signal,
  });
  const processes = { endpoint, directory, env, allowedEnv: policy.env, signal };
  const suitePaths = memoised(async (revision: Revision) => {
    const { config } = await loadConfig(revision, directory);
    return (await findSuites(revision, config, '')).map(({ path }) => path);
  });
  const checkouts = new Checkouts(processes, async (command, { sha, isWorkingTree }) =>
    options.onSetup?.(await scrubber.scrub({ command, sha, isWorkingTree })),
  );
  const hosts: HostContext = { ...processes, client, checkouts, suitePaths };
  const limit = pLimit(concurrency);
  let progress: Progress = { phase: 'screening', done: 0, total: 0, trials: 0 };
  let cachedTrials = 0;
  let spent: StopError | undefined;

  /** A StopError anywhere ends all the other work too, except that what a spent budget has paid for may finish. */
  const stopRun = (error: unknown): never => {
    if (error instanceof StopError && error.kind === 'budget') spent ??= error;
    else if (error instanceof StopError) controller.abort(error);
    throw error;
  };
  const trace = (request: TrialRequest, model = client): Promise<Trace> =>
    limit(() => {
      signal.throwIfAborted();
      if (spent) throw spent;
      return runTrial(hostOf(request.target.spec.host), request, { ...hosts, client: model });
    }).catch(stopRun);
  const grade = (request: UnjudgedRequest, spec: ModelSpec | undefined, model = client): Promise<Grade> =>
    gradeTrial({ ...request, threshold, judge: { model, spec } }).catch(stopRun);
  const runtime: Runtime = {
    concurrency,
    cache,
    trace,
    grade,
    ...createTrialRunner({
      scrubber,
      keys,
      cache,
      watch: options.onTrial,
      attempt: (spec, identity, parts) => attemptTrial(spec, identity, parts, { client, trace, grade }),
      onTrial(wasCached) {
        cachedTrials += Number(wasCached);
        runtime.progress({ trials: progress.trials + 1 });
      },
    }),
    progress(change) {
      progress = { ...progress, ...change };
      options.onProgress?.({ ...progress });
    },
    summary() {
      const cause: unknown = signal.reason ?? spent;
      return {
        usage: { ...client.spending(), trials: progress.trials, cachedTrials },
        notes: [...(cache?.notes ?? [])],
        stop: cause instanceof StopError ? { kind: cause.kind, message: cause.message } : undefined,
      };
    },
    async close() {
      controller.abort(new StopError('interrupted', 'The run has ended.'));
      client.close();
      await hosts.checkouts.close();
    },
  };
  return runtime;
}

/** Lends a runtime, and closes it after. `scrubber` must be the one for all else that the run writes. */
export async function withRuntime<T>(
  options: RuntimeOptions,
  policy: Policy,
  scrubber: Scrubber,
  use: (runtime: Runtime) => Promise<T>,
): Promise<T> {
  const runtime = await openRuntime(options, policy, scrubber);
  try {
    return await use(runtime);
  } finally {
    await runtime.close();
  }
}
