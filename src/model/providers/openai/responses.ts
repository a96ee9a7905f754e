import { asText, isObject, type Json, type JsonObject, objectsIn } from '../../../core/json.js';
import type { Message } from '../../../schema/trace.js';
import type { ModelRequest } from '../../model.js';
import { callReader, usageOf } from '../completion.js';
import { cacheFieldsOf, cacheKeyOf, withBreakpoint } from './prompt-cache.js';
import { paramsOf, replayedCall, schemaOf, textOf, type WireFormat } from './wire.js';

export const responses: WireFormat = {
  api: 'responses',
  path: '/responses',

  write(request, url) {
    const cache = cacheFieldsOf(request, url);
    const items = request.messages
      .flatMap(responsesItemsOf)
      .map((item) => (isObject(item) && item.type === 'function_call' ? replayedCall(item, request) : item));
    const body: JsonObject = {
      store: false,
      // Nothing is stored, so reasoning can be replayed only in its encrypted form.
      ...(request.capabilities?.encryptedReasoning !== false && { include: ['reasoning.encrypted_content'] }),
      ...responsesParamsOf(request),
      ...cacheKeyOf(request, cache),
      model: request.model.name,
      input: withBreakpoint(items, cache, 'input_text'),
    };
    if (request.tools?.length) {
      // Left out, `strict` is on in this API, and makes optional arguments required.
      body.tools = request.tools.map(({ name, description, parameters, strict = false }) => ({
        type: 'function',
        name,
        description,
        parameters,
        strict,
      }));
    }
    const schema = schemaOf(request);
    if (schema)
      body.text = { ...(isObject(body.text) && body.text), format: { type: 'json_schema', ...schema } };
    return body;
  },

  read(body, request) {
    if (!Array.isArray(body.output)) return undefined;
    const native = objectsIn(body.output);
    const readCall = callReader(request, 'call_id');
    const toolCalls = native
      .filter((item) => item.type === 'function_call')
      .map((item) => readCall(item, item));
    const usage = usageOf(body.usage);
    const reason = isObject(body.incomplete_details) ? body.incomplete_details.reason : undefined;
    const ending = asText(reason || (body.status ?? 'completed'));
    // llama.cpp calls a reply completed even when it ran into the cap.
    const cap = responsesParamsOf(request).max_output_tokens;
    const isCapped = ending === 'completed' && typeof cap === 'number' && (usage?.outputTokens ?? 0) >= cap;
    return {
      message: { role: 'assistant', content: answerIn(native), toolCalls, native },
      ending: isCapped ? 'max_output_tokens' : ending,
      hasReasoning: native.some((item) => item.type === 'reasoning'),
      usage,
    };
  },
};

/** Commentary is what the model says on its way, so it is the answer only when there is nothing else. */
function answerIn(items: JsonObject[]): string {
  const messages = items.filter((item) => item.type === 'message');
  const final = messages.filter((item) => item.phase === 'final_answer');
  const unlabelled = messages.filter((item) => item.phase !== 'commentary');
  const answers = [final, unlabelled].find((found) => found.length > 0) ?? messages;
  return answers
    .map((item) => textOf(item.content))
    .filter(Boolean)
    .join('\n\n');
}

/** The parameters of a model that was moved here from Chat go by this API's names. */
function responsesParamsOf(request: ModelRequest): JsonObject {
  if (request.model.api === 'responses') return paramsOf(request);
  const { max_tokens, max_completion_tokens, reasoning_effort, response_format, verbosity, ...params } =
    paramsOf(request);
  const cap = max_completion_tokens ?? max_tokens;
  const text = {
    ...(verbosity && { verbosity }),
    ...(response_format && { format: flattened(response_format) }),
  };
  return {
    ...params,
    ...(cap && { max_output_tokens: cap }),
    ...(reasoning_effort && { reasoning: { effort: reasoning_effort } }),
    ...(params.tool_choice && { tool_choice: flattened(params.tool_choice) }),
    ...(Object.keys(text).length > 0 && { text }),
  };
}

/** Chat nests the details of a format or a tool choice under the name of its type. */
function flattened(value: Json): Json {
  if (!isObject(value) || typeof value.type !== 'string') return value;
  const details = value[value.type];
  return isObject(details) ? { type: value.type, ...details } : value;
}

export function responsesItemsOf(message: Message): Json[] {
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
