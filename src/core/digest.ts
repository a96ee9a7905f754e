import { createHash } from 'node:crypto';
import { canonicalJson } from './json.js';

/** Names plain data by its content. The order of object keys does not matter. */
export function digest(...parts: unknown[]): string {
  return createHash('sha256').update(canonicalJson(parts)).digest('hex').slice(0, 32);
}
