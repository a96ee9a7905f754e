import { isObject, type JsonObject } from '../../core/json.js';
import type { ModelSpec } from '../../suite/config.js';
import type { ChatPrompt } from '../../target/load-chat-prompt.js';
import type { Message } from '../../trace/message.js';
import type { TrialRequest } from '../host.js';
import { fillLiterally } from '../variables.js';
import type { Stage } from './tool.js';

function paramsFor({ api, params }: ModelSpec, { parameters, format }: ChatPrompt): JsonObject {
  const chatLimit = 'max_completion_tokens' in params ? 'max_completion_tokens' : 'max_tokens';
  const { type = null, ...details } = format ?? {};
  const formats: Record<ModelSpec['api'], JsonObject> = {
    chat: { response_format: type === 'json_schema' ? { type, json_schema: details } : { type } },
    responses: { text: { ...(isObject(params.text) && params.text), format: format ?? null } },
  };
  const written = Object.entries({
    [api === 'chat' ? chatLimit : 'max_output_tokens']: parameters.maxTokens,
    temperature: parameters.temperature,
    top_p: parameters.topP,
  }).flatMap(([key, value]) => (typeof value === 'number' ? [[key, value] as const] : []));
  return { ...params, ...Object.fromEntries(written), ...(format && formats[api]) };
}

/** A `.prompt.yml` file. Its control keeps the last user message, which carries the case's data. */
export function chatStage(
  { control, exam }: TrialRequest,
  chat: ChatPrompt,
): Pick<Stage, 'opening' | 'wordTurn' | 'tune'> {
  const fill = (text: string): string =>
    fillLiterally(text, { input: exam.turns[0]?.input ?? '', ...exam.vars });
  const opening = chat.opening.map(
    ({ role, content }): Message =>
      role === 'assistant'
        ? { role, content: fill(content), toolCalls: [] }
        : { role, content: fill(content) },
  );
  return {
    opening: control ? [] : opening,
    wordTurn: async (input, index) => (index === 0 && chat.turn !== undefined ? fill(chat.turn) : input),
    tune: (model) => ({ ...model, params: paramsFor(model, chat) }),
  };
}
