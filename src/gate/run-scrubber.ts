import type { Scrubber } from '../scrub/scrubbed.js';
import { createScrubber } from '../scrub/scrubber.js';
import type { Policy } from '../suite/config.js';
import type { GateOptions } from './options.js';

const NAMES_A_SECRET = /key|token|secret|passw|credential/i;

/** A scrubber that knows every key that this process holds or passes on. */
export function scrubberFor(
  { endpoint, secrets = [], env }: Pick<GateOptions, 'endpoint' | 'secrets' | 'env'>,
  policy?: Policy,
): Scrubber {
  const names = [
    'GITHUB_TOKEN',
    'GH_TOKEN',
    ...(policy?.env ?? []).filter((name) => NAMES_A_SECRET.test(name)),
  ];
  const held = [endpoint.apiKey, ...secrets, ...names.map((name) => env[name])];
  return createScrubber({
    secrets: held.filter((value) => value !== undefined),
    policy: policy?.scrub ?? { patterns: [], allow: [] },
    env,
  });
}
