import { asText, isObject, type Json, type JsonObject, objectsIn } from '../../../core/json.js';
import type { Message } from '../../../schema/trace.js';
import { callReader, paramsOf, schemaOf, textOf, usageOf, type WireFormat } from './wire.js';

export const responses: WireFormat = {
  api: 'responses',
  path: '/responses',

  write(request) {
    const body: JsonObject = {
      store: false,
      // Nothing is stored, so reasoning can be replayed only in its encrypted form.
      ...(request.capabilities?.encryptedReasoning !== false && { include: ['reasoning.encrypted_content'] }),
      ...paramsOf(request),
      model: request.model.name,
      input: request.messages.flatMap(writeItems),
    };
    if (request.tools?.length) {
      // Left out, `strict` is on in this API, and makes optional arguments required.
      body.tools = request.tools.map(({ name, description, parameters, strict }) => ({
        type: 'function',
        name,
        description,
        parameters,
        strict: strict ?? false,
      }));
    }
    const schema = schemaOf(request);
    if (schema)
      body.text = { ...(isObject(body.text) && body.text), format: { type: 'json_schema', ...schema } };
    return body;
  },

  read(body, request) {
    const unfinished = ['failed', 'cancelled', 'queued', 'in_progress'].includes(asText(body.status ?? ''));
    if (unfinished || !Array.isArray(body.output)) return undefined;
    const native = objectsIn(body.output);
    const readCall = callReader(request, 'call_id');
    const toolCalls = native
      .filter((item) => item.type === 'function_call')
      .map((item) => readCall(item, item));
    const texts = native.filter((item) => item.type === 'message').map((item) => textOf(item.content));
    const usage = usageOf(body.usage);
    const cap = request.model.params.max_output_tokens;
    return {
      message: { role: 'assistant', content: texts.filter(Boolean).join('\n\n'), toolCalls, native },
      // llama.cpp calls a reply completed even when it ran into the cap.
      cutOff: body.status === 'incomplete' || (typeof cap === 'number' && (usage?.outputTokens ?? 0) >= cap),
      filtered: isObject(body.incomplete_details) && body.incomplete_details.reason === 'content_filter',
      usage,
    };
  },
};

function writeItems(message: Message): Json[] {
  if (message.role === 'tool') {
    return [{ type: 'function_call_output', call_id: message.callId, output: message.content }];
  }
  if (message.role !== 'assistant') return [{ role: message.role, content: message.content }];
  if (Array.isArray(message.native)) return message.native;
  const calls = message.toolCalls.map((call) => ({
    type: 'function_call',
    call_id: call.id,
    name: call.name,
    arguments: call.arguments,
  }));
  const said = { type: 'message', role: 'assistant', content: message.content };
  return message.content || calls.length === 0 ? [said, ...calls] : calls;
}
