import type { Problem } from '../core/errors.js';
import { differingKeys, openContext, type PlanContext } from '../plan/context.js';
import { estimateOf, exceededLimit, firstLookDemands, usualDemands } from '../plan/estimate.js';
import { makePlan } from '../plan/make-plan.js';
import type { GateOptions } from '../plan/options.js';
import type { Plan } from '../plan/plan.js';
import { probeDemands } from '../plan/probes.js';
import { missingModel, requirePrices } from '../plan/refusals.js';
import { overriddenModel } from '../report/assemble/models.js';
import type { Preview } from '../report/render/dry-run.js';
import { scrubberFor } from '../run/scrubber.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import { demandsOf } from './first-look.js';

/** A run with no model would stop, but what it would run is worth seeing before one is chosen. */
function modelWarnings({ suites }: Plan, context: PlanContext): Problem[] {
  const message = missingModel(suites, context);
  if (message) return [{ severity: 'warning', path: context.settings.head.path, message }];
  return overriddenModel(suites, context).problems ?? [];
}

/** Plans a run, and calls no model and runs no code. Rejects with an InputError where the run would stop. */
export async function previewGate(options: GateOptions): Promise<Scrubbed<Preview>> {
  const context = await openContext(options, await options.sides());
  const plan = await makePlan(context);
  const { policy } = context.settings;
  requirePrices(plan, policy.budget);

  const suites = plan.suites.map((planned) => ({
    path: planned.suite.path,
    target: planned.head.target.label,
    model: planned.head.model?.name ?? null,
    why: planned.why,
    cases: planned.cases.map(({ name }) => name),
    estimate: estimateOf(usualDemands(planned, plan.rule, policy.gate)),
  }));
  const demands = await demandsOf(plan, context);
  const estimate = estimateOf(demands(usualDemands));
  const firstLook = estimateOf(demands(firstLookDemands));
  const { requests, tokens, cost } = policy.budget;
  return scrubberFor(options, policy).scrub({
    base: context.sides.base?.sha ?? null,
    head: context.sides.head.sha,
    pendingPolicy: differingKeys(policy, context.settings.head.policy),
    suites,
    withoutCases: [...plan.smoke.map(({ head }) => head.target.label), ...plan.idle.map(({ tool }) => tool)],
    untested: [...new Set(plan.unreached.map(({ head }) => head.target.label))].filter(
      (label) => !suites.some(({ target }) => target === label),
    ),
    reformatted: plan.reformatted,
    probes: estimateOf(probeDemands(plan.bystanders, policy.budget)),
    estimate,
    cost: estimate.cost ?? null,
    firstLook,
    budget: { requests, tokens, cost },
    isOverBudget: exceededLimit(firstLook, policy.budget) !== undefined,
    problems: [...plan.problems, ...modelWarnings(plan, context)],
  });
}
