import { isObject, type Json, type JsonObject } from '../../../core/json.js';
import type { Capabilities, ModelRequest } from '../../model.js';
import { GEMINI_HOST } from './wire.js';

/** The fields for the prompt cache that a request has. One that it goes without is absent. */
export type CacheFields = Capabilities & { cacheKey?: true; cacheBreakpoint?: true };

const GPT_VERSION = /(?:^|\/)gpt-(\d)(?:\.(\d+))?(?!\d)/i;

/** Breakpoints came with gpt-5.6. `prompt_cache_options` did too, so it marks such a model under another name. */
function takesBreakpoints({ model }: ModelRequest): boolean {
  const [, major = 0, minor = 0] = GPT_VERSION.exec(model.name) ?? [];
  const isRecent = Number(major) > 5 || (Number(major) === 5 && Number(minor) >= 6);
  return isRecent || isObject(model.params.prompt_cache_options);
}

/**
 * A server that does not know the key ignores or refuses it, so it goes to any. A breakpoint needs the
 * system message in parts, which a server could garble without a word, so it goes only to models that have them.
 */
export function cacheFieldsOf(request: ModelRequest, url: URL): CacheFields {
  const { prefix, model, messages, capabilities } = request;
  const ownKey = model.params.prompt_cache_key;
  // Gemini refuses every field that it does not know.
  if (prefix === undefined || ownKey === null || url.hostname === GEMINI_HOST) return {};
  const hasBreakpoint = messages[0]?.role === 'system' && takesBreakpoints(request);
  return {
    ...(ownKey === undefined && capabilities?.cacheKey !== false && { cacheKey: true }),
    ...(hasBreakpoint && capabilities?.cacheBreakpoint !== false && { cacheBreakpoint: true }),
  };
}

/** The part of a request's body that holds the key. */
export function cacheKeyOf({ prefix }: ModelRequest, { cacheKey }: CacheFields): JsonObject {
  return cacheKey && prefix ? { prompt_cache_key: prefix } : {};
}

/** Ends the system message with the breakpoint. `type` is the API's name for a part that holds text. */
export function withBreakpoint(items: Json[], { cacheBreakpoint }: CacheFields, type: string): Json[] {
  const [system] = items;
  if (!cacheBreakpoint || !isObject(system)) return items;
  const part = { type, text: system.content ?? '', prompt_cache_breakpoint: { mode: 'explicit' } };
  return [{ ...system, content: [part] }, ...items.slice(1)];
}
