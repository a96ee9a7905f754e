import { createHash } from 'node:crypto';

export type Json = string | number | boolean | null | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether this spells a whole number with more digits than a `number` holds. Readers keep it as text. */
export function isLongNumber(text: string): boolean {
  return /^[-+]?\d{16,}$/.test(text) && !Number.isSafeInteger(Number(text));
}

/** As `parseJson`, but a long number is rounded. For where its type matters more than its digits. */
export function parseRounded(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}

const MAY_HOLD_LONG_NUMBER = /(?:^|[\s:,[])-?\d{16}/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** A reviver is not shown a number's source on Node 20, so long numbers are put in quotes beforehand. */
function parseWithDigits(text: string, prefix: string): Json | undefined {
  const value = parseRounded(text);
  if (value === undefined || !MAY_HOLD_LONG_NUMBER.test(text)) return value;
  // One that is written back the same stays a number, so that what we stored reads as it was.
  const losesDigits = (token: string): boolean => isLongNumber(token) && String(Number(token)) !== token;
  return parseRounded(
    text.replace(STRING_OR_NUMBER, (token) => (losesDigits(token) ? `"${prefix}${token}"` : token)),
  );
}

/** The parsed value, or undefined when the text is not JSON. A long number keeps its digits, as text. */
export const parseJson = (text: string): Json | undefined => parseWithDigits(text, '');

/** For JSON that is only passed on. Its long numbers are marked, for `withRelayedNumbers` to write back. */
export const parseToRelay = (text: string): Json | undefined => parseWithDigits(text, '\\u0000#');

export const withRelayedNumbers = (json: string): string => json.replace(/(?<!\\)"\\u0000#(-?\d+)"/g, '$1');

/** A copy with each scalar changed. `key` is the one that holds it. */
export function mapLeaves(value: Json, change: (leaf: Json, key: string) => Json, key = ''): Json {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, change));
  if (!isObject(value)) return change(value, key);
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, mapLeaves(item, change, name)]),
  );
}

const BOUND = /^(?:(?:exclusiveM|m)(?:ax|in)imum|max(?:Length|Items))$/;

/** A JSON Schema whose long bounds, such as that of a 64-bit id, are numbers again, as they must be. */
export function withNumericBounds(schema: JsonObject): JsonObject {
  return mapLeaves(schema, (leaf, key) =>
    typeof leaf === 'string' && BOUND.test(key) && isLongNumber(leaf) ? Number(leaf) : leaf,
  ) as JsonObject;
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** JSON with sorted keys, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, withSortedKeys);
}

/** A string as it is, and anything else as JSON. */
export function asText(value: Json): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export function digestOfText(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}

/** Names plain data by its content. The order of object keys does not matter. */
export function digest(...parts: unknown[]): string {
  return digestOfText(canonicalJson(parts));
}

export const objectsIn = (value: Json | readonly Json[] | undefined): JsonObject[] =>
  Array.isArray(value) ? value.filter(isObject) : [];

export const objectAt = (value: Json | undefined): JsonObject => (isObject(value) ? value : {});

export const stringAt = (value: Json | undefined): string => (typeof value === 'string' ? value : '');
