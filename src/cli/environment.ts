import { scrubberFor } from '../gate/run-scrubber.js';
import type { Endpoint } from '../model/model.js';
import type { Scrubber } from '../scrub/scrubbed.js';
import type { Policy } from '../suite/config.js';
import type { Io } from './io.js';

export function endpointOf({ env }: Io): Endpoint {
  return {
    apiKey: env.OPENAI_API_KEY?.trim() || undefined,
    baseUrl: env.OPENAI_BASE_URL?.trim() || undefined,
  };
}

/** Removes what a run with this policy would. */
export function scrubberOf(io: Io, policy?: Policy): Scrubber {
  return scrubberFor({ endpoint: endpointOf(io), env: io.env }, policy);
}
