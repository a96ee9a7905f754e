import { canonicalJson, isObject, type Json, type JsonObject } from '../../core/json.js';
import { type FoundObject, objectsIn } from './json-objects.js';

/** The JSON objects of a judge's reply, without those that it only quotes from the evidence. */
export function ownObjects(reply: string, evidence: Json): FoundObject[] {
  const planted = objectsWithin(evidence);
  const isAllJson = /^\s*\{[\s\S]*\}\s*$/.test(reply);
  const found = objectsIn(reply, true);
  // Among prose a quotation may drop keys. Alone, `{"score": 5}` is a quotation only when it is exact.
  const isQuoteOf = (value: JsonObject, source: JsonObject): boolean =>
    (!isAllJson || found.length > 1 || Object.keys(value).length === Object.keys(source).length) &&
    Object.entries(value).every(
      ([key, item]) => Object.hasOwn(source, key) && canonicalJson(source[key]) === canonicalJson(item),
    );
  return found.filter(({ value }) => !planted.some((source) => isQuoteOf(value, source)));
}

/** Every object in a value, and in any of its texts that could spell a verdict. */
function objectsWithin(evidence: Json): JsonObject[] {
  const objects: JsonObject[] = [];
  const pending = [evidence];
  for (const item of pending) {
    if (typeof item === 'string' && /score|scope/i.test(item)) {
      for (const { value } of objectsIn(item, false)) pending.push(value);
    } else if (typeof item === 'object' && item !== null) {
      if (isObject(item)) objects.push(item);
      for (const inner of Object.values(item)) pending.push(inner);
    }
  }
  return objects;
}
