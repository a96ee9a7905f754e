import type { Usage } from '../schema/trace.js';
import type { Price } from '../suite/config.js';

/** Prices are for this many tokens. */
const MILLION = 1e6;

/** Tokens that a prompt cache read or wrote cost the input price, unless they have one of their own. */
export function costOf(usage: Usage, price: Price): number {
  const { inputTokens, outputTokens, cachedInputTokens = 0, cacheWriteTokens = 0 } = usage;
  const cost =
    (inputTokens - cachedInputTokens - cacheWriteTokens) * price.input +
    cachedInputTokens * (price.cached_input ?? price.input) +
    cacheWriteTokens * (price.cache_write ?? price.input) +
    outputTokens * price.output;
  return cost / MILLION;
}

export function costText(cost: number): string {
  return `$${cost > 0 && cost < 0.1 ? cost.toPrecision(2) : cost.toFixed(2)}`;
}
