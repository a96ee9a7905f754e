import { CLAUDE_KEYS } from '../hosts/coding-agent/coding-agent.js';
import type { GateOptions } from '../plan/options.js';
import type { Scrubber } from '../scrub/scrubbed.js';
import { createScrubber } from '../scrub/scrubber.js';
import type { Policy } from '../suite/config.js';

const NAMES_A_SECRET = /key|token|secret|passw|credential|auth/i;

/** Extra headers are written `Name: value`, one a line. */
function secretHeaders(env: GateOptions['env']): string[] {
  const lines = `${env.OPENAI_CUSTOM_HEADERS ?? ''}\n${env.ANTHROPIC_CUSTOM_HEADERS ?? ''}`.split('\n');
  return lines.flatMap((line) => {
    const [name = '', ...value] = line.split(':');
    return NAMES_A_SECRET.test(name)
      ? [
          value
            .join(':')
            .trim()
            .replace(/^(Bearer|Basic) /i, ''),
        ]
      : [];
  });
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
    ...(policy?.env ?? []).filter((name) => NAMES_A_SECRET.test(name)),
  ];
  const held = [endpoint.apiKey, ...secrets, ...names.map((name) => env[name]), ...secretHeaders(env)];
  return createScrubber({
    secrets: held.filter((value) => value !== undefined),
    policy: policy?.scrub ?? { patterns: [], allow: [] },
    env,
  });
}
