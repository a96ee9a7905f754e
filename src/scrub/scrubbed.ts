declare const scrubbed: unique symbol;

/** Data that has passed the scrubber. Whatever is stored or published takes only this. */
export type Scrubbed<T> = T & { readonly [scrubbed]: true };

export interface ScrubPolicy {
  /** Regular expressions for more text to remove. */
  patterns: string[];
  /** Exact values, or globs of values, that are safe to show. */
  allow: string[];
}

export interface Scrubber {
  /**
   * Plain data with every string scrubbed. Calls made close together are scanned as one batch, and
   * an object that this scrubber returned is not scanned again. Rejects when scrubbing fails.
   */
  scrub<T>(value: T): Promise<Scrubbed<T>>;
}

/** For the report of a failed scrub, which holds no text but our own. */
export function trusted<T>(value: T): Scrubbed<T> {
  return value as Scrubbed<T>;
}
