// Once a merged change has been gated, runs trials of it that later pull requests would otherwise pay for or lack.

import { allSettledOrThrow, failureOf } from '../../core/async.js';
import { messageOf } from '../../core/errors.js';
import { count } from '../../core/wording.js';
import { openContext, type PlanContext } from '../../plan/context.js';
import type { GateOptions } from '../../plan/options.js';
import type { Plan } from '../../plan/plan.js';
import { type Runtime, type RuntimeSummary, withRuntime } from '../../run/runtime.js';
import { scrubberFor } from '../../run/scrubber.js';
import { sumUsage } from '../../schema/trace.js';
import type { Trial } from '../../schema/trial.js';
import type { TrialSpec } from '../../store/identity.js';
import type { Budget } from '../../suite/config.js';
import type { CaseVersion } from '../../suite/suite.js';
import { affordableTrials, allowanceOf, SHARE, type Usage } from './allowance.js';
import { type WantedTrial, wantedTrials, warmableSuites } from './wanted-trials.js';

/** Runs as many as the allowance covers, in order. Gives the first fault that is not the allowance running out. */
async function runWanted(
  wanted: readonly WantedTrial[],
  allowance: Budget,
  runtime: Runtime,
): Promise<string | undefined> {
  const spares: [TrialSpec, Trial][] = [];
  const faults = new Map<CaseVersion, string>();
  const run = async ({ spec, isSpare }: WantedTrial): Promise<void> => {
    if (faults.has(spec.version)) return;
    const trial = runtime.trial(spec);
    const fault = await failureOf(trial);
    if (!fault && isSpare) spares.push([spec, await trial]);
    if (fault && runtime.summary().stop?.kind !== 'budget')
      faults.set(spec.version, `${spec.version.case.name} in ${spec.suitePath}: ${fault.message}`);
  };
  for (let next = 0; next < wanted.length; ) {
    const { usage, stop } = runtime.summary();
    const size = Math.min(runtime.concurrency, affordableTrials(allowance, usage));
    if (stop || size === 0) break;
    await allSettledOrThrow(wanted.slice(next, next + size).map(run));
    next += size;
  }
  runtime.cache?.updateHistory?.((history) => {
    for (const [{ suitePath, version, variant }, trial] of spares)
      history.addSpare({ suitePath, version, head: variant }, trial);
  });
  return [...faults.values()][0];
}

/** The trials that were found are the gate's own, so they are not counted again. */
function withUsage(gate: Usage, own: Usage): Usage {
  return {
    requests: gate.requests + own.requests,
    ...sumUsage([gate, own]),
    cost: own.cost === undefined ? gate.cost : (gate.cost ?? 0) + own.cost,
    trials: gate.trials + own.trials - own.cachedTrials,
    cachedTrials: gate.cachedTrials,
  };
}

function spendingNotes({ requests, trials, cachedTrials }: Usage): string[] {
  if (requests === 0) return [];
  return [
    `After the verdict, ${count(trials - cachedTrials, 'trial')} ran for later pull requests, in ` +
      `${count(requests, 'request')}. That takes at most ${SHARE * 100}% of the budget, and \`warm: false\` turns it off.`,
  ];
}

/** The run that was just gated. */
interface Gated {
  plan: Plan;
  context: PlanContext;
  gate: RuntimeSummary;
  /** In milliseconds. */
  elapsed: number;
}

/**
 * Gives the gate's summary with what this stage spent and has to say. It has a runtime of its own, so nothing that
 * stops it can stop the gate, and it never rejects.
 */
export async function warmCache(
  { plan, context, gate, elapsed }: Gated,
  options: GateOptions,
): Promise<RuntimeSummary> {
  const { warm, cache, fork, recordDir, replayDir, signal } = options;
  const isRecording = (recordDir ?? replayDir) !== undefined;
  if (!warm || !cache || fork || isRecording || gate.stop || signal?.aborted) return gate;

  let { usage, notes } = gate;
  const noteFault = (fault: string): void => {
    notes = [...notes, `Not every trial for later pull requests could run. ${fault}`];
  };
  try {
    const later = await openContext(options, { ...context.sides, base: null, changes: [] });
    const suites = await warmableSuites(later, plan);
    const state = suites.length > 0 ? await warm() : 'unsaved';
    if (state === 'unsaved') return gate;
    const budget = allowanceOf(context.settings.policy.budget, gate.usage, elapsed / 60_000);
    // Cached trials are keyed by the policy, and the one that later runs will have is the head's.
    const policy = { ...later.settings.policy, budget };
    const quiet = { ...options, onProgress: undefined };
    await withRuntime(quiet, policy, scrubberFor(options, policy), async (runtime) => {
      // Where the cache has not lasted since the last push, a history would be bought again each time.
      const history = state === 'restored' ? runtime.cache?.readHistory?.() : undefined;
      const fault = await runWanted(wantedTrials(suites, plan.suites, history), budget, runtime).catch(
        messageOf,
      );
      const own = runtime.summary();
      usage = withUsage(usage, own.usage);
      notes = [...new Set([...notes, ...own.notes, ...spendingNotes(own.usage)])];
      if (fault) noteFault(fault);
    });
  } catch (error) {
    noteFault(messageOf(error));
  }
  return { ...gate, usage, notes };
}
