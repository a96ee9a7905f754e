import { asText, isObject, type Json, type JsonObject, objectsIn, parseJson } from '../../../core/json.js';
import type { ToolCall, Usage } from '../../../schema/trace.js';
import type { ModelRequest } from '../../model.js';
import type { Reply } from '../../provider.js';
import { readUsage } from '../../usage.js';

export const GEMINI_HOST = 'generativelanguage.googleapis.com';

export interface Completion extends Omit<Reply, 'cutOff'> {
  /** The endpoint's word for why the reply ended. Empty when it gives none. */
  ending: string;
  /** The reply holds reasoning apart from its text. */
  hasReasoning: boolean;
}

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

export function usageOf(reported: Json | undefined): Usage | null {
  const usage = readUsage(reported);
  // No request is free, so zeros are a server's placeholder.
  return usage && usage.inputTokens + usage.outputTokens > 0 ? usage : null;
}

/**
 * Reads one call of a reply. A missing or repeated id is replaced in `holder` too,
 * because the replayed call must match the result that answers it.
 */
export function callReader(
  request: ModelRequest,
  idKey: string,
): (holder: JsonObject, fields: JsonObject) => ToolCall {
  const taken = new Set<string>();
  return (holder, fields) => {
    const given = holder[idKey];
    let id = typeof given === 'string' ? given : '';
    for (let serial = taken.size; !id || taken.has(id); serial++) {
      id = `call_at_${request.messages.length}_${serial}`;
    }
    taken.add(id);
    holder[idKey] = id;
    const written = asText(fields.arguments ?? fields.input ?? '');
    return { id, name: asText(fields.name ?? ''), arguments: written.trim() ? written : '{}' };
  };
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
