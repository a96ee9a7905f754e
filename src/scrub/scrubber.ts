import type { Scrubbed, Scrubber, ScrubPolicy } from './scrubbed.js';

export interface ScrubberOptions {
  /** The keys and tokens that this run holds. */
  secrets: readonly string[];
  policy: ScrubPolicy;
  env: Readonly<Record<string, string | undefined>>;
}

/** A shorter value is a placeholder such as `none`, and removing it would mangle ordinary words. */
const SHORTEST_SECRET = 8;

export function createScrubber({ secrets }: ScrubberOptions): Scrubber {
  const held = secrets.filter((secret) => secret.length >= SHORTEST_SECRET);
  const hide = (_key: string, value: unknown): unknown =>
    typeof value === 'string'
      ? held.reduce((text, secret) => text.replaceAll(secret, '[secret]'), value)
      : value;
  return { scrub: async <T>(value: T): Promise<Scrubbed<T>> => JSON.parse(JSON.stringify(value, hide)) };
}
