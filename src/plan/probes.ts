// A changed skill is on offer to hundreds of other skills' cases, and few use it. A probe is the trial that tells
// whether one does: the baseline's first sample.

import { createRanking } from '../core/ranking.js';
import { LIMITS, type SpendingLimits } from '../model/budget.js';
import type { TrialSpec } from '../store/identity.js';
import { listingOf } from '../target/catalog.js';
import { reportedVersion } from './cases.js';
import { type Demand, estimateOf, exceededLimit } from './estimate.js';
import { type Bystander, type PlannedCase, sampleOf } from './plan.js';

/** Of each of the budget's limits, so that probes cannot starve the changed skill's own cases. */
const SHARE = 0.1;
/** What is spent before any case is known to use a changed skill. It is some fifteen trials of a large one. */
const TOKENS_ON_A_GUESS = 200_000;

export type Probes = Map<PlannedCase, TrialSpec>;

export function probesOf(bystanders: readonly Bystander[]): Probes {
  return new Map(
    bystanders.flatMap(({ planned }) =>
      planned.cases.map((item) => [item, sampleOf(planned, reportedVersion(item), 'base')] as const),
    ),
  );
}

/** As many, from the first, as a share of the budget pays for. */
export function affordableProbes(
  probes: Iterable<[PlannedCase, TrialSpec]>,
  budget: SpendingLimits,
  mostTokens = Infinity,
): Probes {
  const allowed = {
    requests: budget.requests * SHARE,
    tokens: Math.min(budget.tokens * SHARE, mostTokens),
    cost: budget.cost && budget.cost * SHARE,
  };
  const spent = { requests: 0, tokens: 0, cost: 0 };
  const taken: Probes = new Map();
  for (const [item, spec] of probes) {
    if (exceededLimit(spent, allowed)) break;
    const estimate = estimateOf([{ spec, times: 1 }]);
    for (const limit of LIMITS) spent[limit] += estimate[limit] ?? 0;
    taken.set(item, spec);
  }
  return taken;
}

/** Those of the cases whose requests are most like what the changed skills are for. */
export function likeliestProbes(bystanders: readonly Bystander[], budget: SpendingLimits): Probes {
  const rank = createRanking([...probesOf(bystanders)], ([, { version }]) =>
    version.case.spec.turns.map(({ input }) => input).join(' '),
  );
  const changed = new Set(bystanders.flatMap(({ skills }) => skills.map(listingOf)));
  return affordableProbes(rank([...changed].join(' ')), budget, TOKENS_ON_A_GUESS);
}

export function probeDemands(bystanders: readonly Bystander[], budget: SpendingLimits): Demand[] {
  return [...likeliestProbes(bystanders, budget).values()].map((spec) => ({ spec, times: 1 }));
}
