import { isObject, type Json, type JsonObject } from '../core/json.js';

/** The keywords that hold schemas. Others, such as `default`, hold data that may only look like one. */
const SCHEMAS_BY_NAME = ['properties', 'patternProperties', '$defs', 'definitions'];
const SCHEMAS = ['items', 'prefixItems', 'additionalProperties', 'anyOf', 'oneOf', 'allOf'];

function inSchemas(value: Json): Json {
  if (Array.isArray(value)) return value.map(inSchemas);
  return isObject(value) ? withItems(value) : value;
}

function mapValues(map: JsonObject, change: (value: Json, key: string) => Json): JsonObject {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value, key)]));
}

/** The schema with `items: {}` on each array that has none. It means the same, and OpenAI refuses it without. */
export function withItems(schema: JsonObject): JsonObject {
  const filled = mapValues(schema, (value, key) => {
    if (SCHEMAS_BY_NAME.includes(key) && isObject(value)) return mapValues(value, inSchemas);
    return SCHEMAS.includes(key) ? inSchemas(value) : value;
  });
  return [schema.type].flat().includes('array') ? { ...filled, items: filled.items ?? {} } : filled;
}
