import {
  asText,
  isObject,
  type JsonObject,
  objectAt,
  objectsIn,
  stringAt,
  withRelayedNumbers,
} from '../../../core/json.js';
import type { ToolDefinition } from '../../../suite/suite.js';
import type { Capabilities, ModelRequest } from '../../model.js';
import { countAt } from '../../usage.js';
import { type Completion, callReader, hasSchema, usageOf } from '../completion.js';
import { anthropicMessagesOf, BLANK_TURN } from './messages.js';

/** The API needs a cap. This one leaves room to think, and is safe without streaming. */
const DEFAULT_MAX_TOKENS = 16_000;

/** The marks for the prompt cache that a request has, the less widely known first. One that it goes without is absent. */
export type CacheMarks = Capabilities & { cachePrefix?: true; cacheConversation?: true };

/** A write costs more than plain input, so the conversation is marked only where tools may prolong it. */
export function cacheMarksOf({ prefix, model, tools, capabilities, verbatim }: ModelRequest): CacheMarks {
  const own = model.params.cache_control;
  if (verbatim || prefix === undefined || own === null) return {};
  const mayGoOn = own === undefined && Boolean(tools?.length);
  return {
    ...(mayGoOn && capabilities?.cacheConversation !== false && { cacheConversation: true }),
    ...(capabilities?.cachePrefix !== false && { cachePrefix: true }),
  };
}

export function writeRequest(request: ModelRequest): JsonObject {
  const { model, schema } = request;
  const { stream: _stream, cache_control: ownMark, tool_choice: choice, ...params } = paramsOf(model.params);
  const { cachePrefix, cacheConversation } = cacheMarksOf(request);
  // A longer lifetime may not follow a shorter one, so every mark is the user's when there is one.
  const mark = { cache_control: ownMark ?? { type: 'ephemeral' } };
  const tools = (request.tools ?? []).map(toolOf);
  const system = request.messages
    .filter(({ role, content }) => role === 'system' && content.trim() !== '')
    .map(({ content }): JsonObject => ({ type: 'text', text: content }));
  // The cache reads tools first. The prefix ends with the first system message, since later ones may vary.
  if (cachePrefix) Object.assign(system[0] ?? tools.at(-1) ?? {}, mark);
  const messages = anthropicMessagesOf(request.messages);
  const body: JsonObject = {
    max_tokens: DEFAULT_MAX_TOKENS + (countAt(objectAt(params.thinking).budget_tokens) ?? 0),
    ...params,
    ...((cacheConversation || ownMark) && mark),
    model: model.name,
    ...(system.length > 0 && { system }),
    ...(tools.length > 0 && { tools, ...(choice && { tool_choice: choice }) }),
    messages: messages.length > 0 ? messages : [BLANK_TURN],
  };
  if (schema && hasSchema(request)) {
    const format = { type: 'json_schema', schema: schema.schema };
    body.output_config = { ...objectAt(params.output_config), format };
  }
  return body;
}

/** A prompt file's cap and format come under Chat's names. This API has no JSON mode without a schema. */
function paramsOf({ max_completion_tokens: cap, response_format: asked, ...params }: JsonObject): JsonObject {
  const { schema } = objectAt(objectAt(asked).json_schema);
  const format = schema && { type: 'json_schema', schema };
  return {
    ...(cap && { max_tokens: cap }),
    ...params,
    ...(format && { output_config: { ...objectAt(params.output_config), format } }),
  };
}

function toolOf({ name, description, parameters, strict }: ToolDefinition): JsonObject {
  return {
    name,
    ...(description && { description }),
    input_schema: { type: 'object', ...parameters },
    ...(strict && { strict }),
  };
}

/** Undefined when the body holds no message. Its long numbers are marked, as by `parseToRelay`. */
export function readReply(body: unknown, request: ModelRequest): Completion | undefined {
  if (!isObject(body) || body.error || !Array.isArray(body.content)) return undefined;
  const native = objectsIn(body.content);
  const ofType = (wanted: string): JsonObject[] => native.filter(({ type }) => type === wanted);
  const readCall = callReader(request, 'id');
  const toolCalls = ofType('tool_use').map((block) => {
    const call = readCall(block, block);
    return { ...call, arguments: withRelayedNumbers(call.arguments) };
  });
  // Citations split one sentence over several blocks.
  const content = ofType('text')
    .map(({ text }) => stringAt(text))
    .join('');
  return {
    message: { role: 'assistant', content, toolCalls, native },
    ending: asText(body.stop_reason ?? ''),
    hasReasoning: ofType('thinking').length + ofType('redacted_thinking').length > 0,
    usage: usageOf(body.usage),
  };
}
