import { isObject, type JsonObject, objectsIn } from '../../../core/json.js';
import type { Message } from '../../../schema/trace.js';
import { callReader, paramsOf, schemaOf, textOf, usageOf, type WireFormat } from './wire.js';

/** Gemini refuses a tool call without a signature, which written history cannot have. */
const GEMINI_HOST = 'generativelanguage.googleapis.com';
const UNSIGNED = { extra_content: { google: { thought_signature: 'skip_thought_signature_validator' } } };

export const chat: WireFormat = {
  api: 'chat',
  path: '/chat/completions',

  write(request, url) {
    const body: JsonObject = {
      ...paramsOf(request),
      model: request.model.name,
      messages: request.messages.map((message) => chatMessageOf(message, url.hostname === GEMINI_HOST)),
    };
    if (request.tools?.length) {
      body.tools = request.tools.map(({ name, description, parameters, strict }) => ({
        type: 'function',
        function: { name, description, parameters, ...(strict && { strict }) },
      }));
    }
    const schema = schemaOf(request);
    if (schema) body.response_format = { type: 'json_schema', json_schema: schema };
    return body;
  },

  read(body, request) {
    const [choice] = objectsIn(body.choices);
    if (!choice || choice.error || choice.finish_reason === 'error') return undefined;
    const filtered = choice.finish_reason === 'content_filter';
    const cutOff = choice.finish_reason === 'length' || choice.finish_reason === 'model_length';
    const native = choice.message ?? (filtered ? {} : undefined);
    if (!isObject(native)) return undefined;
    const readCall = callReader(request, 'id');
    const toolCalls = objectsIn(native.tool_calls).map((call) => {
      const fields = call.function ?? call.custom;
      return readCall(call, isObject(fields) ? fields : call);
    });
    const content = textOf(native.content) || textOf(native.refusal);
    return {
      message: { role: 'assistant', content, toolCalls, native },
      cutOff,
      filtered,
      usage: usageOf(body.usage),
    };
  },
};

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
