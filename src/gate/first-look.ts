// A run that cannot give every case its first look has no verdict, so it is refused before it spends.

import { sketchSmokeSets } from '../analyses/smoke/smoke-set.js';
import { groupBy } from '../core/collections.js';
import { StopError } from '../core/errors.js';
import { count, figure, listOf } from '../core/wording.js';
import type { Limit } from '../model/budget.js';
import { costText } from '../model/cost.js';
import type { PlanContext } from '../plan/context.js';
import { type Demand, estimateOf, exceededLimit, firstLookDemands } from '../plan/estimate.js';
import type { Plan, PlannedSuite } from '../plan/plan.js';
import { probeDemands } from '../plan/probes.js';
import type { Runtime } from '../run/runtime.js';
import type { Budget } from '../suite/config.js';

/** The demands of a plan's suites, its smoke sets and its probes, by any way of counting a suite's. */
export async function demandsOf(
  plan: Plan,
  context: PlanContext,
): Promise<(ofSuite: typeof firstLookDemands) => Demand[]> {
  const suites: PlannedSuite[] = [...plan.suites, ...(await sketchSmokeSets(plan.smoke, context))];
  return (ofSuite) => [
    ...suites.flatMap((planned) => ofSuite(planned, plan.rule, context.settings.policy.gate)),
    ...probeDemands(plan.bystanders, context.settings.policy.budget),
  ];
}

function refusalText(demands: readonly Demand[], limit: Limit, budget: Budget): string {
  const amountOf = (own: readonly Demand[]): number => estimateOf(own)[limit] ?? 0;
  const [needed, allowed] = [amountOf(demands), budget[limit] ?? 0];
  const targets = [...groupBy(demands, ({ spec }) => spec.variant.target.label)]
    .map(([label, own]) => ({ label, amount: amountOf(own) }))
    .sort((a, b) => b.amount - a.amount);
  const shown = (amount: number): string => (limit === 'cost' ? costText(amount) : figure(amount));
  const raise = `raise budget.${limit} in a pull request of its own, since the budget comes from the base branch`;
  const split = `Split this change into ${Math.ceil(needed / allowed)} or more pull requests, or ${raise}. Most goes to ${listOf(targets.map(({ label, amount }) => `${label} (${shown(amount)})`))}.`;
  const advice =
    (targets[0]?.amount ?? 0) <= allowed
      ? split
      : `First ${raise}. Until then, "stepgate run --case GLOB" runs some of the cases.`;
  const takes =
    limit === 'cost' ? `cost about ${shown(needed)}` : `take about ${count(needed, limit.slice(0, -1))}`;
  return `One look at each affected case would ${takes}, and budget.${limit} allows ${shown(allowed)}. Nothing was spent. ${advice}`;
}

/** Throws a StopError when what the cache does not hold of the first look is over the budget. */
export async function requireFirstLook(plan: Plan, context: PlanContext, runtime: Runtime): Promise<void> {
  if (runtime.cache?.isReplay) return;
  const { budget } = context.settings.policy;
  const demands = (await demandsOf(plan, context))(firstLookDemands);
  if (!exceededLimit(estimateOf(demands), budget)) return;
  const isFree = await Promise.all(demands.map(({ spec }) => runtime.isFree(spec)));
  const unpaid = demands.filter((_demand, index) => !isFree[index]);
  const limit = exceededLimit(estimateOf(unpaid), budget);
  if (limit) throw new StopError('budget', refusalText(unpaid, limit, budget));
}
