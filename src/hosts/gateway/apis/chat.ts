import { type JsonObject, objectAt, objectsIn } from '../../../core/json.js';
import { chatMessageOf } from '../../../model/providers/openai/chat.js';
import type { Api } from './api.js';

const choiceOf = (reply: JsonObject): JsonObject => objectsIn(reply.choices)[0] ?? {};
const messageOf = (reply: JsonObject): JsonObject => ({
  role: 'assistant',
  ...objectAt(choiceOf(reply).message),
});

export const CHAT: Api = {
  name: 'chat',
  path: '/chat/completions',
  mockableTools: /^function$/,
  unsupportedIn: (request) =>
    Number(request.n) > 1 ? 'n' : ['functions', 'web_search_options'].find((field) => request[field]),
  continuationIn: () => undefined,
  itemsOf: ({ messages }) => objectsIn(messages),
  withItems: (request, messages) => ({ ...request, messages }),
  write: (messages) => messages.map((message) => chatMessageOf(message)),
  saidIn: (reply) => [messageOf(reply)],

  withoutCalls(reply, ids) {
    const { tool_calls: calls, ...rest } = messageOf(reply);
    const left = objectsIn(calls).filter(({ id }) => !ids.has(id));
    const message = { ...rest, ...(left.length > 0 && { tool_calls: left }) };
    return { ...reply, choices: [{ ...choiceOf(reply), message }] };
  },

  streamOf(reply, request) {
    const { choices: _choices, usage, ...envelope } = reply;
    const { tool_calls: calls, ...said } = messageOf(reply);
    const { finish_reason = 'stop', logprobs = null } = choiceOf(reply);
    const indexed = objectsIn(calls).map((call, index) => ({ ...call, index }));
    const delta = { ...said, ...(indexed.length > 0 && { tool_calls: indexed }) };
    const chunks = [
      { choices: [{ index: 0, delta, logprobs, finish_reason: null }] },
      { choices: [{ index: 0, delta: {}, finish_reason }] },
      ...(objectAt(request.stream_options).include_usage ? [{ choices: [], usage }] : []),
    ].map((chunk) => JSON.stringify({ ...envelope, object: 'chat.completion.chunk', ...chunk }));
    return [...chunks, '[DONE]'].map((data) => `data: ${data}\n\n`).join('');
  },
};
