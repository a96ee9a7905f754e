import { StopError } from '../core/errors.js';
import { count } from '../core/wording.js';
import type { Usage } from '../schema/trace.js';
import type { Budget, ModelSpec } from '../suite/config.js';
import type { Middleware, ModelReply, ModelRequest, Spending } from './model.js';
import { ApiError } from './provider.js';

const CHARACTERS_PER_TOKEN = 4;

/** Counts what a run spends, and refuses a request once its budget is gone. */
export class UsageBudget {
  private readonly spent: Spending = { requests: 0, inputTokens: 0, outputTokens: 0 };
  /** Counts against the budget, but is never reported as use. */
  private estimated = 0;

  constructor(private readonly budget: Pick<Budget, 'requests' | 'tokens'>) {}

  /** Every attempt counts, so the endpoint never sees more completion requests than the budget allows. */
  readonly countAttempts: Middleware = (next) => ({
    complete: async (request) => {
      if (this.tokens >= this.budget.tokens) throw this.spentError('token');
      if (this.spent.requests >= this.budget.requests) throw this.spentError('request');
      this.spent.requests++;
      try {
        const reply = await next.complete(request);
        if (reply.usage) this.record(reply.usage, request.model);
        else this.estimated += estimateTokens(request, reply);
        return reply;
      } catch (error) {
        if (error instanceof ApiError && error.details.usage) this.record(error.details.usage, request.model);
        throw error;
      }
    },
  });

  private get tokens(): number {
    return this.spent.inputTokens + this.spent.outputTokens + this.estimated;
  }

  spending(): Spending {
    return { ...this.spent };
  }

  charge(usage: Usage, model?: ModelSpec): void {
    this.record(usage, model);
    if (this.tokens > this.budget.tokens) throw this.spentError('token');
  }

  private record(usage: Usage, model?: ModelSpec): void {
    this.spent.inputTokens += usage.inputTokens;
    this.spent.outputTokens += usage.outputTokens;
    if (!model?.price) return;
    const cost = usage.inputTokens * model.price.input + usage.outputTokens * model.price.output;
    this.spent.cost = (this.spent.cost ?? 0) + cost / 1e6;
  }

  private spentError(unit: 'request' | 'token'): StopError {
    const note = unit === 'token' && this.estimated ? ' (by estimate, as the endpoint reports no usage)' : '';
    return new StopError(
      'budget',
      `The budget of ${count(this.budget[`${unit}s`], unit)} is spent${note}. ` +
        `Raise \`budget.${unit}s\` in stepgate.yaml on the base branch, or run fewer cases.`,
    );
  }
}

function estimateTokens({ messages, tools, schema }: ModelRequest, reply: ModelReply): number {
  const exchanged = [...messages, reply.message].map(
    (message) => ('native' in message && message.native) || message,
  );
  return Math.ceil(JSON.stringify([exchanged, tools, schema]).length / CHARACTERS_PER_TOKEN);
}
