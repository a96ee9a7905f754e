import { failureOf } from '../core/async.js';
import type { JsonObject } from '../core/json.js';
import { loadRegexEngine } from './regex.js';
import type { SchemaEngine } from './schema-engine.js';

let engine: Promise<SchemaEngine> | undefined;

export function loadSchemaEngine(): Promise<SchemaEngine> {
  engine ??= import('./schema-engine.js').then(async (ajv) =>
    ajv.createSchemaEngine(await loadRegexEngine()),
  );
  return engine;
}

/** A sentence on why the schema cannot be used, or undefined when it can. */
export async function schemaProblem(schema: JsonObject): Promise<string | undefined> {
  const failure = await failureOf(loadSchemaEngine().then((compile) => compile(schema)));
  return failure?.message;
}
