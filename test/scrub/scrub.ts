import { createScrubber } from '../../src/scrub/scrubber.js';

interface Setup {
  secrets?: string[];
  patterns?: string[];
  allow?: string[];
  env?: Record<string, string | undefined>;
}

export const scrubberWith = ({ secrets = [], patterns = [], allow = [], env = {} }: Setup = {}) =>
  createScrubber({ secrets, policy: { patterns, allow }, env });

/** Each call has a scrubber of its own, as separate runs do. */
export const scrub = <T>(value: T, setup?: Setup): Promise<T> => scrubberWith(setup).scrub(value);

export const placeholder = (kind: string) => new RegExp(`^\\{redacted-${kind}-[\\da-f]{4,8}\\}$`);
