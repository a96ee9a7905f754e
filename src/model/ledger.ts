import { StopError } from '../core/errors.js';
import { count } from '../core/wording.js';
import type { Usage } from '../schema/trace.js';
import type { Budget, ModelSpec } from '../suite/config.js';
import type { Spending } from './model.js';

const CHARACTERS_PER_TOKEN = 4;

/** Counts what a run spends, and refuses a request once its budget is gone. */
export class Ledger {
  private readonly spent: Spending = { requests: 0, inputTokens: 0, outputTokens: 0 };
  /** Counts against the budget, but is never reported as use. */
  private estimated = 0;

  constructor(private readonly budget: Pick<Budget, 'requests' | 'tokens'>) {}

  private get tokens(): number {
    return this.spent.inputTokens + this.spent.outputTokens + this.estimated;
  }

  spending(): Spending {
    return { ...this.spent };
  }

  hasRoom(): boolean {
    return this.spent.requests < this.budget.requests && this.tokens < this.budget.tokens;
  }

  /** Every attempt counts, so the endpoint never sees more completion requests than the budget allows. */
  admit(): void {
    if (!this.hasRoom()) throw this.gone(this.tokens < this.budget.tokens ? 'request' : 'token');
    this.spent.requests++;
  }

  record(usage: Usage, model?: ModelSpec): void {
    this.spent.inputTokens += usage.inputTokens;
    this.spent.outputTokens += usage.outputTokens;
    if (!model?.price) return;
    const cost = usage.inputTokens * model.price.input + usage.outputTokens * model.price.output;
    this.spent.cost = (this.spent.cost ?? 0) + cost / 1e6;
  }

  estimate(exchanged: unknown): void {
    this.estimated += Math.ceil(JSON.stringify(exchanged).length / CHARACTERS_PER_TOKEN);
  }

  charge(usage: Usage, model?: ModelSpec): void {
    this.record(usage, model);
    if (this.tokens > this.budget.tokens) throw this.gone('token');
  }

  private gone(unit: 'request' | 'token'): StopError {
    const note = unit === 'token' && this.estimated ? ' (by estimate, as the endpoint reports no usage)' : '';
    return new StopError(
      'budget',
      `The budget of ${count(this.budget[`${unit}s`], unit)} is spent${note}. ` +
        `Raise \`budget.${unit}s\` in stepgate.yaml on the base branch, or run fewer cases.`,
    );
  }
}
