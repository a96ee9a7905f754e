import { CLAUDE_KEYS } from '../hosts/coding-agent/coding-agent.js';
import type { GateOptions } from '../plan/options.js';
import { REGISTRY } from '../registry.js';
import type { Scrubber } from '../scrub/scrubbed.js';
import { createScrubber } from '../scrub/scrubber.js';
import type { Policy } from '../suite/config.js';

const NAMES_A_SECRET = /key|token|secret|passw|credential|auth/i;

const VARIABLES = REGISTRY.providers.map(({ vendor }) => vendor.variables);

/** Extra headers are written `Name: value`, one a line. */
function secretHeaders(env: GateOptions['env']): string[] {
  return VARIABLES.flatMap(({ headers }) => env[headers]?.split('\n') ?? [])
    .filter((line) => NAMES_A_SECRET.test(line.replace(/:.*/, '')))
    .map((line) => line.replace(/^[^:]*:?\s*((Bearer|Basic) )?/i, '').trim());
}

/** A scrubber that knows every key that this process holds or passes on. */
export function scrubberFor(
  { endpoint, secrets = [], env }: Pick<GateOptions, 'endpoint' | 'secrets' | 'env'>,
  policy?: Policy,
): Scrubber {
  const names = [
    'GITHUB_TOKEN',
    'GH_TOKEN',
    ...CLAUDE_KEYS,
    ...VARIABLES.map(({ apiKey }) => apiKey),
    ...(policy?.env ?? []).filter((name) => NAMES_A_SECRET.test(name)),
  ];
  const held = [endpoint.apiKey, ...secrets, ...names.map((name) => env[name]), ...secretHeaders(env)];
  return createScrubber({
    secrets: held.filter((value) => value !== undefined),
    policy: policy?.scrub ?? { patterns: [], allow: [] },
    env,
  });
}
