import { type CoveredTarget, coverTargets } from '../analyses/coverage/coverage.js';
import {
  type DraftedTarget,
  type DraftPlan,
  draftCases,
  draftDemands,
  planDrafts,
} from '../analyses/coverage/drafts.js';
import { type CoveragePlan, coverageDemands, planCoverage } from '../analyses/coverage/plan.js';
import { openContext, type PlanContext } from '../plan/context.js';
import { estimateOf } from '../plan/estimate.js';
import { makePlan } from '../plan/make-plan.js';
import type { GateOptions } from '../plan/options.js';
import type { PlannedSuite } from '../plan/plan.js';
import { checkRunnable } from '../plan/refusals.js';
import { namedSuites } from '../plan/selection.js';
import type { CoveragePreview } from '../report/render/coverage.js';
import { withRuntime } from '../run/runtime.js';
import { scrubberFor } from '../run/scrubber.js';
import type { Coverage } from '../schema/coverage.js';
import type { Scrubbed } from '../scrub/scrubbed.js';

/** All the suites of each target that is named, since any of them may guard an instruction. */
function suitesOfNamed(
  suites: PlannedSuite[],
  names: readonly string[],
  context: PlanContext,
): PlannedSuite[] {
  const named = namedSuites(
    suites.map((planned) => ({ planned })),
    names,
    context,
  );
  const labels = new Set(named.map(({ planned }) => planned.head.target.label));
  return suites.filter(({ head }) => labels.has(head.target.label));
}

async function planTargets(
  options: GateOptions,
  names: readonly string[],
): Promise<[CoveragePlan[], PlanContext]> {
  const context = await openContext(options, await options.sides());
  const plan = await makePlan(context);
  const suites = suitesOfNamed(plan.suites, names, context);
  checkRunnable({ ...plan, suites }, context, options);
  return [await planCoverage(suites, context), context];
}

function draftPlans(plans: readonly CoveragePlan[], context: PlanContext): Promise<DraftPlan[]> {
  const draftable = plans.filter(({ instructions }) => instructions.length > 0);
  return Promise.all(draftable.map((plan) => planDrafts(plan, context)));
}

/** Calls no model and runs no code. */
export async function previewCoverage(
  options: GateOptions,
  names: readonly string[],
  withDrafts = false,
): Promise<Scrubbed<CoveragePreview>> {
  const [plans, context] = await planTargets(options, names);
  const { settings } = context;
  const draftings = withDrafts ? await draftPlans(plans, context) : [];
  const drafts = (await Promise.all(draftings.map((drafting) => draftDemands(drafting, context)))).flat();
  const { requests, tokens, cost } = settings.policy.budget;
  return scrubberFor(options, settings.policy).scrub({
    targets: plans.map((plan) => ({
      tool: plan.tool,
      instructions: plan.instructions.length,
      cases: plan.cases.length,
      estimate: estimateOf(coverageDemands(plan)),
    })),
    drafts: withDrafts ? estimateOf(drafts) : undefined,
    estimate: estimateOf([...plans.flatMap(coverageDemands), ...drafts]),
    budget: { requests, tokens, cost },
  });
}

/** Writes a suite under a free name that starts with `stem`, and gives its path or why it was not written. */
export type SaveDrafts = (stem: string, text: string) => { path?: string; fault?: string };

function withDrafted(
  covered: CoveredTarget,
  { tally, file, errors }: DraftedTarget,
  save: SaveDrafts,
): CoveredTarget {
  const { path, fault } = file ? save(file.stem, file.text) : {};
  return {
    ...covered,
    target: { ...covered.target, drafts: { ...tally, path } },
    errors: [...covered.errors, ...errors, ...(fault ? [fault] : [])],
  };
}

/** `options` must have no baseline. It drafts cases when given `save`. Rejects with an InputError before anything is spent. */
export async function runCoverage(
  options: GateOptions,
  names: readonly string[],
  save?: SaveDrafts,
): Promise<Scrubbed<Coverage>> {
  const [plans, context] = await planTargets(options, names);
  const draftings = save ? await draftPlans(plans, context) : [];
  const { policy } = context.settings;
  const scrubber = scrubberFor(options, policy);
  return withRuntime(options, policy, scrubber, async (runtime) => {
    runtime.progress({ phase: 'confirming' });
    const found = await coverTargets(plans, policy.gate, runtime, scrubber);
    const gaps = draftings.map((drafting) => ({
      drafting,
      unguarded: found.get(drafting.plan)?.unguarded ?? [],
    }));
    const drafted = await draftCases(gaps, policy.gate, { context, runtime, scrubber });
    const covered = [...found].map(([plan, target]) => {
      const own = drafted.get(plan);
      return own && save ? withDrafted(target, own, save) : target;
    });
    return scrubber.scrub({
      targets: covered.map(({ target }) => target),
      errors: covered.flatMap(({ errors }) => errors),
      ...runtime.summary(),
    });
  });
}
