// Which API and endpoint serve a model. It is settled when a request is sent, and so is no part of a trial's
// identity: a recording replays with any key, or with none.

import type { Environment } from '../core/environment.js';
import { SideError } from '../core/errors.js';
import { DEFAULT_API, type ModelSpec } from '../suite/config.js';
import type { Endpoint } from './model.js';
import type { Provider, Vendor } from './provider.js';
import { ANTHROPIC, ANTHROPIC_PROVIDER } from './providers/anthropic/anthropic.js';

/** The keys and base URLs of a run. */
export interface Access {
  /** For the first provider's vendor alone. Any other vendor's key and base URL come from `env`. */
  endpoint: Endpoint;
  env: Environment;
}

export interface Routes extends Access {
  providers: readonly Provider[];
}

/** Claude Code's own names for models, which the Messages API does not know. */
const CLAUDE_CODE_ALIAS = /^(default|best|opus|opusplan|sonnet|haiku|fable)$|\[1m\]$/i;

const isSet = ({ apiKey, baseUrl }: Endpoint): boolean => Boolean(apiKey?.trim() || baseUrl?.trim());

/** Anthropic's base URL alone does not count: it is often there for Claude Code, with a token that only that sends. */
export function hasOnlyAnthropic({ endpoint, env }: Access): boolean {
  return !isSet(endpoint) && Boolean(env[ANTHROPIC.variables.apiKey]?.trim());
}

export function apiOf({ name, api }: ModelSpec, access: Access): string {
  if (api !== undefined) return api;
  return hasOnlyAnthropic(access) && !CLAUDE_CODE_ALIAS.test(name) ? ANTHROPIC_PROVIDER.api : DEFAULT_API;
}

export function providerOf(model: ModelSpec, routes: Routes): Provider {
  const api = apiOf(model, routes);
  const provider = routes.providers.find((candidate) => candidate.api === api);
  if (provider) return provider;
  const known = routes.providers.map((candidate) => candidate.api).join(', ');
  throw new SideError(`The model ${model.name} has \`api: ${api}\`, which is unknown. Use one of: ${known}.`);
}

export function endpointOf(vendor: Vendor, { providers, endpoint, env }: Routes): Endpoint {
  if (vendor === providers[0]?.vendor) return endpoint;
  return { apiKey: env[vendor.variables.apiKey], baseUrl: env[vendor.variables.baseUrl] };
}

/** Whether there is a key or a base URL for this model or, with none, for any. */
export function hasEndpointFor(model: ModelSpec | undefined, routes: Routes): boolean {
  const providers = model ? [providerOf(model, routes)] : routes.providers;
  return providers.some(({ vendor }) => isSet(endpointOf(vendor, routes)));
}
