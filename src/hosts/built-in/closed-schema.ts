import { memoised } from '../../core/collections.js';
import type { JsonObject } from '../../core/json.js';
import { loadSchemaEngine, schemaProblem } from '../../match/schema.js';
import type { SchemaTest } from '../../match/schema-engine.js';

const CLOSED = /"(?:additional|unevaluated)Properties":false/;

/** A schema that only the endpoint can read is no evidence against the agent. */
const testOf = memoised(async (schema: JsonObject): Promise<SchemaTest | undefined> => {
  if (!CLOSED.test(JSON.stringify(schema)) || (await schemaProblem(schema))) return undefined;
  return (await loadSchemaEngine())(schema);
});

/** What a tool's closed schema forbids in these arguments. An open one is only advice to the model. */
export async function forbiddenIn(input: JsonObject, schema: JsonObject): Promise<string[]> {
  return (await testOf(schema))?.(input, { readsNumbers: true }) ?? [];
}
