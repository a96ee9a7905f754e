import { SideError, StopError } from '../core/errors.js';
import { count, listOf } from '../core/wording.js';
import { type Message, sumUsage, type Usage } from '../schema/trace.js';
import type { Budget, ModelSpec } from '../suite/config.js';
import { costOf, costText } from './cost.js';
import type { AgentUse, Middleware, ModelReply, ModelRequest, Spending } from './model.js';
import { ApiError } from './provider.js';

export const CHARACTERS_PER_TOKEN = 4;
export const LIMITS = ['cost', 'tokens', 'requests'] as const;

export type Limit = (typeof LIMITS)[number];
export type SpendingLimits = Pick<Budget, Limit>;

/** Counts what a run spends, and refuses a request once its budget is gone. */
export class UsageBudget {
  /** What the limits are held against. It includes estimates, which are never reported as use. */
  private readonly used: Record<Limit, number> = { cost: 0, tokens: 0, requests: 0 };
  private hasEstimates = false;
  private usage = sumUsage([]);
  private cost: number | undefined;

  constructor(private readonly limits: SpendingLimits) {}

  /** Every attempt counts, so the endpoint never sees more completion requests than the budget allows. */
  readonly countAttempts: Middleware = (next) => ({
    complete: async (request) => {
      this.check(request.model);
      this.used.requests++;
      try {
        const reply = await next.complete(request);
        if (reply.usage) this.record(reply.usage, request.model);
        else this.recordEstimate(estimateUsage(request, reply), request.model);
        return reply;
      } catch (error) {
        if (error instanceof ApiError && error.details.usage) this.record(error.details.usage, request.model);
        throw error;
      }
    },
  });

  spending(): Spending {
    const { cost } = this;
    return { requests: this.used.requests, ...this.usage, ...(cost !== undefined && { cost }) };
  }

  /** Throws unless more may be spent on this model. */
  check(model: ModelSpec | undefined): void {
    if (this.limits.cost !== undefined && !model?.price) throw new SideError(unpricedText([model]));
    this.stopIf((used, limit) => used >= limit);
  }

  charge({ usage, requests = 0 }: AgentUse, model: ModelSpec | undefined): void {
    this.used.requests += requests;
    if (usage) this.record(usage, model);
    this.stopIf((used, limit) => used > limit);
  }

  private record(usage: Usage, model: ModelSpec | undefined): void {
    this.use(usage, model);
    this.usage = sumUsage([this.usage, usage]);
    if (model?.price) this.cost = (this.cost ?? 0) + costOf(usage, model.price);
  }

  private recordEstimate(usage: Usage, model: ModelSpec): void {
    this.use(usage, model);
    this.hasEstimates = true;
  }

  private use(usage: Usage, model: ModelSpec | undefined): void {
    this.used.tokens += usage.inputTokens + usage.outputTokens;
    if (model?.price) this.used.cost += costOf(usage, model.price);
  }

  private stopIf(isSpent: (used: number, limit: number) => boolean): void {
    for (const key of LIMITS) {
      const limit = this.limits[key];
      if (limit === undefined || !isSpent(this.used[key], limit)) continue;
      const amount = key === 'cost' ? costText(limit) : count(limit, key.slice(0, -1));
      const isEstimate = key !== 'requests' && this.hasEstimates;
      throw new StopError(
        'budget',
        `The budget of ${amount} is spent${isEstimate ? ' (by estimate, as the endpoint reports no usage)' : ''}. ` +
          budgetAdvice(key),
      );
    }
  }
}

/** The budget is the base branch's, so the author cannot raise it in the change that it stopped. */
export function budgetAdvice(limit: Limit | 'minutes'): string {
  return `Split the change, or raise \`budget.${limit}\` on the base branch, in a pull request of its own.`;
}

/** Why `budget.cost` cannot hold these models. An agent that brings its own may have none named. */
export function unpricedText(models: readonly (ModelSpec | undefined)[]): string {
  const names = new Set(models.map((model) => model?.name ?? "an agent's own model"));
  return (
    `\`budget.cost\` cannot be enforced without a price for ${listOf([...names])}. Write each model, on both sides, as ` +
    '`{name: NAME, price: {input: 3, output: 15}}`, with its prices for a million tokens, or remove ' +
    '`budget.cost` from stepgate.yaml on the base branch.'
  );
}

function estimateUsage({ messages, tools, schema, verbatim }: ModelRequest, reply: ModelReply): Usage {
  const asSent = (message: Message): unknown => ('native' in message && message.native) || message;
  const tokensIn = (value: unknown): number => Math.ceil(JSON.stringify(value).length / CHARACTERS_PER_TOKEN);
  return {
    inputTokens: tokensIn(verbatim?.body ?? [messages.map(asSent), tools, schema]),
    outputTokens: tokensIn(asSent(reply.message)),
  };
}
