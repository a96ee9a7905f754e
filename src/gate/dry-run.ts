import type { Problem } from '../core/errors.js';
import { openContext } from '../plan/context.js';
import { type Estimate, estimateSuite, sumEstimates } from '../plan/estimate.js';
import { makePlan } from '../plan/make-plan.js';
import type { GateOptions } from '../plan/options.js';
import { takeShard } from '../plan/shard.js';
import { scrubberFor } from '../run/scrubber.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import { ruleFor } from '../stats/rule.js';
import type { Budget } from '../suite/config.js';

/** What a run would do. */
export interface Preview {
  base: string | null;
  head: string;
  suites: {
    path: string;
    target: string;
    model: string | null;
    why: string;
    cases: string[];
    estimate: Estimate;
  }[];
  /** Changed targets that have no cases. */
  withoutCases: string[];
  estimate: Estimate;
  budget: Pick<Budget, 'requests' | 'tokens'>;
  isOverBudget: boolean;
  problems: Problem[];
}

/** Plans a run, and calls no model and runs no code. Rejects with an InputError where the run would stop. */
export async function previewGate(options: GateOptions): Promise<Scrubbed<Preview>> {
  const context = await openContext(options);
  const whole = await makePlan(context);
  const plan = options.shard ? takeShard(whole, options.shard) : whole;
  const { policy } = context.settings;
  const rule = ruleFor(policy.gate, plan.size);
  const suites = plan.suites.map((planned) => ({
    path: planned.suite.path,
    target: planned.head.target.label,
    model: planned.head.model?.name ?? null,
    why: planned.why,
    cases: planned.cases.map(({ name }) => name),
    estimate: estimateSuite(planned, rule),
  }));
  const estimate = sumEstimates(suites.map((suite) => suite.estimate));
  const { requests, tokens } = policy.budget;
  return scrubberFor(options, policy).scrub({
    base: context.sides.base?.sha ?? null,
    head: context.sides.head.sha,
    suites,
    withoutCases: [...plan.smoke.map(({ head }) => head.target.label), ...plan.idle.map(({ tool }) => tool)],
    estimate,
    budget: { requests, tokens },
    isOverBudget: estimate.requests > requests || estimate.tokens > tokens,
    problems: plan.problems,
  });
}
