import { asText, isObject, type Json, type JsonObject, objectsIn, parseJson } from '../../../core/json.js';
import type { ModelRequest } from '../../model.js';
import type { Completion } from '../completion.js';

export const GEMINI_HOST = 'generativelanguage.googleapis.com';

/** What differs between OpenAI's two APIs. */
export interface WireFormat {
  api: string;
  path: string;
  write(request: ModelRequest, url: URL): JsonObject;
  /** Undefined when the body holds no completion. */
  read(body: JsonObject, request: ModelRequest): Completion | undefined;
}

/** The schema to ask for, unless the endpoint has refused one. */
export function schemaOf({ schema, capabilities }: ModelRequest): JsonObject | undefined {
  return schema && capabilities?.schema !== false
    ? { ...schema, strict: isStrict(schema.schema) }
    : undefined;
}

/** The user's parameters, less those that would stream the reply or that are refused without tools, and a null cache key. */
export function paramsOf({ model, tools }: ModelRequest): JsonObject {
  const { stream: _stream, stream_options: _options, ...params } = model.params;
  if (params.prompt_cache_key === null) delete params.prompt_cache_key;
  if (tools?.length) return params;
  const { tool_choice: _choice, parallel_tool_calls: _parallel, ...rest } = params;
  return rest;
}

export function isMalformed(written: string): boolean {
  return !isObject(parseJson(written));
}

/** A call's fields, less any malformed arguments once the endpoint has refused to take those back. */
export function replayedCall(fields: JsonObject, { capabilities }: ModelRequest): JsonObject {
  const isRefused = capabilities?.malformedArguments === false && isMalformed(asText(fields.arguments ?? ''));
  return isRefused ? { ...fields, arguments: '{}' } : fields;
}

/** The visible text of content that is a string or a list of parts. */
export function textOf(content: Json | undefined): string {
  if (typeof content === 'string') return content;
  if (!Array.isArray(content)) return '';
  const texts = content.map((part) => {
    if (!isObject(part)) return part;
    return /reasoning|thinking/.test(asText(part.type ?? '')) ? '' : (part.text ?? part.refusal);
  });
  return texts.filter((text) => typeof text === 'string').join('');
}

const NOT_STRICT = ['allOf', 'oneOf', 'not', 'if', 'patternProperties', 'prefixItems', 'uniqueItems'];

/** Whether OpenAI's strict mode takes this schema: closed objects, with every property required. */
function isStrict(schema: Json | undefined): boolean {
  if (!isObject(schema)) return true;
  if (NOT_STRICT.some((keyword) => keyword in schema)) return false;
  const properties = isObject(schema.properties) ? schema.properties : {};
  if ([schema.type].flat().includes('object')) {
    const required = Array.isArray(schema.required) ? schema.required : [];
    if (schema.additionalProperties !== false) return false;
    if (!Object.keys(properties).every((name) => required.includes(name))) return false;
  }
  const definitions = isObject(schema.$defs) ? Object.values(schema.$defs) : [];
  return [...Object.values(properties), ...definitions, ...objectsIn(schema.anyOf), schema.items].every(
    isStrict,
  );
}
