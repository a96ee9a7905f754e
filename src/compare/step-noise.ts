import { canonicalJson, type Json } from '../core/json.js';

const UUID = /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi;
const TIMESTAMP = /\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?|\d{8}T\d{6}Z?/g;
const CALL_ID =
  /\b(?:call|req|request|toolu|msg|resp|run|trace|chatcmpl)[_-](?=[a-z]*[A-Z\d])(?=\d*[A-Za-z])[A-Za-z\d]{6,}\b/g;
const LONG_TOKEN = /[A-Za-z\d]{16,}/g;
const ID_KEY = /(?:^|[._-])(?:(?:call|request|trace|span|correlation)[_-]?id|idempotency[_-]?key|nonce)$/i;
const TIME_KEY = /(?:^|[._-])(?:ts|at|now|epoch)(?:_ms)?$|[a-z]At$|[Tt]ime(?:stamp)?(?:_?[Mm]s)?$/;
const EPOCH = /^[12]\d{9}(?:\d{3})?(?:\.\d+)?$/;

/** An argument's value as comparable text, with generated ids and timestamps blanked. */
export function withoutNoise(key: string, value: Json): string {
  if (Array.isArray(value)) return `[${value.map((item) => withoutNoise(key, item)).join()}]`;
  if (typeof value !== 'string' && typeof value !== 'number') return canonicalJson(value);
  if (TIME_KEY.test(key) && EPOCH.test(String(value))) return '"<time>"';
  if (typeof value === 'number') return String(value);
  // A short number under `request_id` is more likely a ticket than a generated id.
  if (ID_KEY.test(key) && !/^\d{1,9}$/.test(value)) return '"<id>"';
  return JSON.stringify(
    value
      .replace(UUID, '<id>')
      .replace(TIMESTAMP, '<time>')
      .replace(CALL_ID, '<id>')
      .replace(LONG_TOKEN, (token) => (looksRandom(token) ? '<id>' : token)),
  );
}

/** Random text keeps switching between digits, capitals and small letters. Names and serial numbers do not. */
function looksRandom(token: string): boolean {
  if (/^[\da-f]+$/i.test(token)) return /\d/.test(token) && /[a-f]/i.test(token);
  const runs = token.match(/\d+|[A-Z]?[a-z]+|[A-Z]+/g) ?? [];
  return runs.length * 3 >= token.length || runs.filter((run) => /\d/.test(run)).length >= 4;
}
