// What `is-json` and `contains-json` need.

import { parse } from 'yaml';
import { messageOf, StepgateError } from '../../core/errors.js';
import { isObject, type Json, type JsonObject, parseRounded, withNumericBounds } from '../../core/json.js';

/** What is wrong with a value, if anything. */
export type SchemaTest = (value: Json) => string | undefined;

const compiled = new Map<string, SchemaTest>();

/** Not stepgate's own engine: promptfoo reads draft 7, checks `format`, and has JavaScript's patterns. */
export async function schemaTest(schema: JsonObject): Promise<SchemaTest> {
  const key = JSON.stringify(schema);
  const known = compiled.get(key);
  if (known) return known;
  const { AjvJsonSchemaValidator } = await import('@modelcontextprotocol/sdk/validation/ajv');
  const { $async: _neverAwaited, ...plain } = withNumericBounds(schema);
  try {
    // One for each schema, since base and head may each hold a version under one `$id`.
    const validate = new AjvJsonSchemaValidator().getValidator(plain);
    const test: SchemaTest = (value) => validate(value).errorMessage;
    compiled.set(key, test);
    return test;
  } catch (error) {
    throw new StepgateError(`The JSON Schema cannot be used: ${messageOf(error)}.`);
  }
}

/** From the brace at the start to the one that closes it. Those that the text lacks are added. */
function balanced(text: string, tokens: RegExp): string {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(tokens)) {
    if (token === '{') depth++;
    if (token === '}' && --depth === 0) return text.slice(0, index + 1);
  }
  return text + '}'.repeat(depth);
}

function parseLoosely(text: string): unknown {
  const uncommented = text.replace(/("(?:\\.|[^"\\])*"|'[^'\n]*'|:\/\/)|\/\/.*/g, '$1');
  try {
    return parse(uncommented, { logLevel: 'error', uniqueKeys: false });
  } catch {
    return undefined;
  }
}

/** The outermost objects in a text. As in promptfoo, YAML's `{a: 1}` counts, and so does one left open. */
export function objectsWithin(text: string): JsonObject[] {
  const objects: JsonObject[] = [];
  for (let at = text.indexOf('{'); at >= 0; ) {
    const strict = balanced(text.slice(at), /"(?:\\.|[^"\\])*"|[{}]/g);
    const parsed = parseRounded(strict);
    const source = parsed ? strict : balanced(text.slice(at), /[{}]/g);
    const value = parsed ?? parseLoosely(source);
    if (isObject(value)) objects.push(value);
    at = text.indexOf('{', at + (isObject(value) ? source.length : 1));
  }
  return objects;
}
