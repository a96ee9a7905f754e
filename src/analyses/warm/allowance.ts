import type { RuntimeSummary } from '../../run/runtime.js';
import type { Budget } from '../../suite/config.js';

export const SHARE = 0.05;

export type Usage = RuntimeSummary['usage'];

/** The share of each of the budget's limits, or what the gate left of it if that is less. */
export function allowanceOf(budget: Budget, spent: Usage, minutes: number): Budget {
  const part = (limit: number, used: number): number => Math.max(0, Math.min(limit * SHARE, limit - used));
  return {
    ...budget,
    requests: Math.floor(part(budget.requests, spent.requests)),
    tokens: Math.floor(part(budget.tokens, spent.inputTokens + spent.outputTokens)),
    cost: budget.cost && part(budget.cost, spent.cost ?? 0),
    minutes: part(budget.minutes, minutes),
  };
}

/**
 * How many more trials the allowance should cover, going by those that have run. A trial that the allowance
 * cuts short is paid for and gives nothing, so the first one runs alone.
 */
export function affordableTrials({ requests, tokens, cost }: Budget, spent: Usage): number {
  const ran = spent.trials - spent.cachedTrials;
  const covered = (limit: number, used: number): number => {
    if (used >= limit) return 0;
    if (ran === 0) return 1;
    return Math.floor(((limit - used) * ran) / used);
  };
  return Math.min(
    covered(requests, spent.requests),
    covered(tokens, spent.inputTokens + spent.outputTokens),
    covered(cost ?? Infinity, spent.cost ?? 0),
  );
}
