import { planSmokeSet } from '../analyses/smoke/smoke-set.js';
import { needsJudge } from '../checks/needs-judge.js';
import { followInterruption } from '../core/async.js';
import { InputError, StopError } from '../core/errors.js';
import { listOf } from '../core/wording.js';
import { createHosts } from '../hosts/hosts.js';
import { createModelClient } from '../model/client.js';
import type { Model } from '../model/model.js';
import { reportedVersion } from '../plan/cases.js';
import type { PlanContext } from '../plan/context.js';
import { estimateSuite, refuseOverBudget, sumEstimates } from '../plan/estimate.js';
import type { GateOptions, Progress } from '../plan/options.js';
import type { Plan, PlannedSuite } from '../plan/plan.js';
import { refuseToRunCode } from '../plan/trust.js';
import { REGISTRY } from '../registry.js';
import { TrialRunner } from '../run/trial-runner.js';
import type { Report, RunUsage } from '../schema/report.js';
import type { Scrubber } from '../scrub/scrubbed.js';
import { allSettledOrThrow } from '../stats/case-record.js';
import type { Rule } from '../stats/rule.js';
import { createTrialKeys } from '../store/identity.js';
import { openTrialCache } from '../store/trial-cache.js';
import { type Evaluation, evaluate } from './evaluate.js';

const DEFAULT_CONCURRENCY = 8;
/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface SessionResult extends Evaluation, Pick<Report, 'flags' | 'stop'> {
  usage: Omit<RunUsage, 'seconds'>;
}

function requireModels(suites: readonly PlannedSuite[], { hasEndpoint }: PlanContext): void {
  const unnamed = suites.filter(({ head }) => !head.model && head.target.spec.host.kind === 'built-in');
  if (unnamed.length === 0) return;
  throw new InputError(
    `No model is named for ${listOf(unnamed.map(({ suite }) => suite.path))}. Set "model" in stepgate.yaml or in ` +
      `the suite, or give the "model" input or --model.${hasEndpoint ? '' : ' There is no API key either.'}`,
  );
}

async function calibrationOf(
  suites: readonly PlannedSuite[],
  context: PlanContext,
  judge: Model,
): Promise<Pick<Report, 'flags' | 'notes'>> {
  const isJudged = suites.some(({ cases }) =>
    cases.some((item) => needsJudge(reportedVersion(item).case.spec)),
  );
  if (!isJudged) return { flags: [], notes: [] };
  const { checkCalibration } = await import('../analyses/calibration/check.js');
  return checkCalibration(suites, context, judge);
}

function abortAfter(minutes: number, controller: AbortController): NodeJS.Timeout {
  const expire = (): void =>
    controller.abort(new StopError('budget', `The run used up budget.minutes (${minutes}).`));
  return setTimeout(expire, Math.min(minutes * 60_000, LONGEST_TIMER_MS));
}

/** Opens the model, the hosts and the cache, evaluates the suites, and closes them all again. */
export async function runSession(
  { suites, smoke }: Plan,
  rule: Rule,
  context: PlanContext,
  scrubber: Scrubber,
  options: GateOptions,
): Promise<SessionResult> {
  const { endpoint, env, directory, concurrency = DEFAULT_CONCURRENCY, now = Date.now } = options;
  const { policy } = context.settings;
  if (options.fork?.mayRunCode === false) refuseToRunCode(suites);
  requireModels(suites, context);
  if (options.replayDir === undefined) {
    refuseOverBudget(sumEstimates(suites.map((planned) => estimateSuite(planned, rule))), policy.budget);
  }
  const trialCache = await openTrialCache(options, policy, now);

  const { controller, release } = followInterruption(options.signal);
  const deadline = abortAfter(policy.budget.minutes, controller);
  const { signal } = controller;
  const client = createModelClient({
    providers: REGISTRY.providers,
    endpoint,
    budget: policy.budget,
    concurrency,
    env,
    signal,
  });
  const hosts = createHosts({ client, endpoint, directory, env, allowedEnv: policy.env, signal });
  const progress: Progress = { phase: 'screening', done: 0, total: 0, trials: 0 };
  const onProgress = (change: Partial<Progress>): void =>
    options.onProgress?.({ ...Object.assign(progress, change) });
  const runner = new TrialRunner({
    hosts,
    judge: client,
    scrubber,
    trialCache,
    keyOf: createTrialKeys(rule.threshold, options.recordingsInRepository),
    threshold: rule.threshold,
    concurrency,
    signal,
    onTrial: () => onProgress({ trials: progress.trials + 1 }),
    onStop: (error) => controller.abort(error),
  });

  try {
    const smokeSets = await allSettledOrThrow(smoke.map((target) => planSmokeSet(target, context, runner)));
    const all = [...suites, ...smokeSets.filter((planned) => planned !== undefined)];
    const unexamined = smoke
      .filter((_target, index) => !smokeSets[index])
      .map(
        ({ head }) => `${head.target.label} changed, has no cases, and no smoke set could be made for it.`,
      );
    const results = await evaluate(all, { context, runner, rule, concurrency, onProgress });
    const calibration = await calibrationOf(suites, context, client).catch((error: unknown) => {
      if (!(error instanceof StopError)) throw error;
      controller.abort(error);
      return { flags: [], notes: [] };
    });
    const cause: unknown = signal.reason;
    return {
      ...results,
      flags: [...unexamined, ...calibration.flags],
      notes: [...results.notes, ...calibration.notes, ...(trialCache?.notes ?? [])],
      usage: { ...client.spending(), ...runner.counts },
      stop: cause instanceof StopError ? { kind: cause.kind, message: cause.message } : undefined,
    };
  } finally {
    release();
    clearTimeout(deadline);
    client.close();
    await hosts.close();
  }
}
