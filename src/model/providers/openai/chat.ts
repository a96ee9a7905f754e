import { asText, isObject, type JsonObject, objectsIn } from '../../../core/json.js';
import type { Message } from '../../../schema/trace.js';
import type { ModelRequest } from '../../model.js';
import { callReader, usageOf } from '../completion.js';
import { cacheFieldsOf, cacheKeyOf, withBreakpoint } from './prompt-cache.js';
import { GEMINI_HOST, paramsOf, replayedCall, schemaOf, textOf, type WireFormat } from './wire.js';

/** Gemini refuses a tool call without a signature, which written history cannot have. */
const UNSIGNED = { extra_content: { google: { thought_signature: 'skip_thought_signature_validator' } } };

export const chat: WireFormat = {
  api: 'chat',
  path: '/chat/completions',

  write(request, url) {
    const cache = cacheFieldsOf(request, url);
    const messages = request.messages.map((message) =>
      adapted(chatMessageOf(message, url.hostname === GEMINI_HOST), request),
    );
    const body: JsonObject = {
      ...chatParamsOf(request),
      ...cacheKeyOf(request, cache),
      model: request.model.name,
      messages: withBreakpoint(messages, cache, 'text'),
    };
    if (request.tools?.length) {
      body.tools = request.tools.map(({ name, description, parameters, strict }) => ({
        type: 'function',
        function: { name, description, parameters, ...(strict !== undefined && { strict }) },
      }));
    }
    const schema = schemaOf(request);
    if (schema) body.response_format = { type: 'json_schema', json_schema: schema };
    return body;
  },

  read(body, request) {
    const [choice] = objectsIn(body.choices);
    if (!choice || choice.error) return undefined;
    const ending = asText(choice.finish_reason ?? '');
    // A filter may leave no message at all.
    const native = choice.message ?? (ending ? {} : undefined);
    if (!isObject(native)) return undefined;
    const readCall = callReader(request, 'id');
    const toolCalls = objectsIn(native.tool_calls).map((call) => {
      const fields = call.function ?? call.custom;
      return readCall(call, isObject(fields) ? fields : call);
    });
    const content = textOf(native.content) || textOf(native.refusal);
    return {
      message: { role: 'assistant', content, toolCalls, native },
      ending,
      hasReasoning: Boolean(native.reasoning_content || native.reasoning),
      usage: usageOf(body.usage),
    };
  },
};

/** Some servers read only `max_tokens`, so it is renamed only for one that refuses it. */
function chatParamsOf(request: ModelRequest): JsonObject {
  const params = paramsOf(request);
  const { max_tokens: cap, ...rest } = params;
  const isRefused = cap !== undefined && request.capabilities?.maxTokens === false;
  return isRefused ? { max_completion_tokens: cap, ...rest } : params;
}

/** A message, changed only in what the endpoint has refused. */
function adapted(message: JsonObject, request: ModelRequest): JsonObject {
  if (message.role !== 'assistant') return message;
  const calls = objectsIn(message.tool_calls).map((call) =>
    isObject(call.function) ? { ...call, function: replayedCall(call.function, request) } : call,
  );
  const lacksReasoning =
    request.capabilities?.historyWithoutReasoning === false && !message.reasoning_content;
  return {
    ...message,
    ...(calls.length > 0 && { tool_calls: calls }),
    // A space, since a gateway may drop an empty field.
    ...(lacksReasoning && { reasoning_content: ' ' }),
  };
}

export function chatMessageOf(message: Message, needsSignatures = false): JsonObject {
  if (message.role === 'tool')
    return { role: 'tool', tool_call_id: message.callId, content: message.content };
  if (message.role !== 'assistant') return { role: message.role, content: message.content };
  const { native, content, toolCalls } = message;
  if (isObject(native)) {
    // Endpoints send a null content with no calls, yet refuse to take it back.
    const blank = toolCalls.length === 0 && (native.content ?? null) === null;
    return { role: 'assistant', ...native, ...(blank && { content }) };
  }
  if (toolCalls.length === 0) return { role: 'assistant', content };
  return {
    role: 'assistant',
    content: content || null,
    tool_calls: toolCalls.map((call) => ({
      id: call.id,
      type: 'function',
      function: { name: call.name, arguments: call.arguments },
      ...(needsSignatures && UNSIGNED),
    })),
  };
}
