import { type Json, objectAt } from '../core/json.js';
import { type Usage, usageFrom } from '../schema/trace.js';

/** How endpoints, agent frameworks and stepgate itself name each count. A dot leads into an object. */
const SPELLINGS = {
  input: ['inputTokens', 'input_tokens', 'prompt_tokens'],
  output: ['outputTokens', 'output_tokens', 'completion_tokens'],
  total: ['totalTokens', 'total_tokens'],
  cached: [
    'cachedInputTokens',
    'cached_input_tokens',
    'prompt_tokens_details.cached_tokens',
    'input_tokens_details.cached_tokens',
    'prompt_cache_hit_tokens',
    'inputTokenDetails.cacheReadTokens',
    'input_token_details.cache_read',
  ],
  written: [
    'cacheWriteTokens',
    'cache_write_input_tokens',
    'prompt_tokens_details.cache_write_tokens',
    'input_tokens_details.cache_write_tokens',
    'inputTokenDetails.cacheWriteTokens',
    'input_token_details.cache_creation',
  ],
  anthropicCached: ['cacheReadInputTokens', 'cache_read_input_tokens'],
  anthropicWritten: ['cacheCreationInputTokens', 'cache_creation_input_tokens'],
};

/** Undefined for anything that cannot be a count. */
export function countAt(value: Json | undefined): number | undefined {
  return typeof value === 'number' && Number.isFinite(value) && value >= 0 ? value : undefined;
}

/** Token counts under any of their usual names. Null when there is neither input nor output. */
export function readUsage(reported: Json | undefined): Usage | null {
  const read = (name: keyof typeof SPELLINGS): number | undefined =>
    SPELLINGS[name]
      .map((path) => countAt(path.split('.').reduce((value, key) => objectAt(value)[key], reported)))
      .find((found) => found !== undefined);
  const input = read('input');
  const output = read('output');
  if (input === undefined && output === undefined) return null;

  const cached = read('cached') ?? read('anthropicCached') ?? 0;
  const written = read('written') ?? read('anthropicWritten') ?? 0;
  // Anthropic's cache counts stand beside its input. A gateway that relays them in OpenAI's form has added them.
  const includesCache =
    'prompt_tokens' in objectAt(reported) || (read('cached') ?? read('written')) !== undefined;
  const inputTokens = (input ?? 0) + (includesCache ? 0 : cached + written);
  // Some endpoints count thinking only in the total, and bill it as output.
  const beyondInput = input === undefined ? 0 : (read('total') ?? 0) - inputTokens;
  const cachedInputTokens = Math.min(cached, inputTokens);
  const counts = {
    inputTokens,
    outputTokens: Math.max(output ?? 0, beyondInput),
    cachedInputTokens,
    cacheWriteTokens: Math.min(written, inputTokens - cachedInputTokens),
  };
  return usageFrom((key) => counts[key]);
}
