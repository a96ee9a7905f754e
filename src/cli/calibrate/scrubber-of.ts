import type { Scrubber } from '../../scrub/scrubbed.js';
import { createScrubber } from '../../scrub/scrubber.js';
import type { Policy } from '../../suite/config.js';
import { endpointOf } from '../gate-run.js';
import type { Io } from '../io.js';

/** Removes what a run with this policy would. */
export function scrubberOf(io: Io, policy?: Policy): Scrubber {
  const { env } = io;
  const passedOn = (policy?.env ?? []).filter((name) => /key|token|secret|passw|credential/i.test(name));
  const held = [endpointOf(io).apiKey, ...['GITHUB_TOKEN', 'GH_TOKEN', ...passedOn].map((name) => env[name])];
  const secrets = held.filter((value) => value !== undefined);
  return createScrubber({ secrets, policy: policy?.scrub ?? { patterns: [], allow: [] }, env });
}
