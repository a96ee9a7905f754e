import { isObject, type Json, type JsonObject } from '../core/json.js';
import type { Message } from '../schema/message.js';
import {
  type Completion,
  callReader,
  type Dialect,
  isStrict,
  objectsIn,
  paramsOf,
  textOf,
  usageOf,
} from './dialect.js';

const UNSIGNED = { extra_content: { google: { thought_signature: 'skip_thought_signature_validator' } } };

export const chat: Dialect = {
  path: '/chat/completions',

  write(request, extras) {
    const body: JsonObject = {
      ...paramsOf(request),
      model: request.model.name,
      messages: request.messages.map((message) => chatMessageOf(message, extras.thoughtSignatures)),
    };
    if (request.tools?.length) {
      body.tools = request.tools.map(({ name, description, parameters }) => ({
        type: 'function',
        function: { name, description, parameters },
      }));
    }
    if (request.schema && extras.schema) {
      const strict = isStrict(request.schema.schema);
      body.response_format = { type: 'json_schema', json_schema: { ...request.schema, strict } };
    }
    return body;
  },

  read(body, request) {
    const [choice] = objectsIn(body.choices);
    if (!choice || choice.error || choice.finish_reason === 'error') return undefined;
    const ending = endingOf(choice.finish_reason);
    const native = choice.message ?? (ending === 'filtered' ? {} : undefined);
    if (!isObject(native)) return undefined;
    const readCall = callReader(request, 'id');
    const toolCalls = objectsIn(native.tool_calls).map((call) => {
      const fields = call.function ?? call.custom;
      return readCall(call, isObject(fields) ? fields : call);
    });
    const content = textOf(native.content) || textOf(native.refusal);
    return { message: { role: 'assistant', content, toolCalls, native }, ending, usage: usageOf(body.usage) };
  },
};

function endingOf(reason: Json | undefined): Completion['ending'] {
  if (reason === 'content_filter') return 'filtered';
  return reason === 'length' || reason === 'model_length' ? 'cut-off' : 'done';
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
