import type { ModelSpec } from '../../../suite/config.js';
import type { ModelRequest } from '../../model.js';
import type { ApiErrorKind } from '../../provider.js';
import type { ErrorBody } from '../error-body.js';
import { cacheFieldsOf } from './prompt-cache.js';
import { isMalformed, schemaOf } from './wire.js';

export function usesResponses({ model, capabilities, verbatim }: ModelRequest): boolean {
  return model.api === 'responses' || (!verbatim && capabilities?.chat === false);
}

/** When a refusal on Chat means that Responses would serve the request, the settings that would mend it. */
export function adviceToLeaveChat({ param, message }: ErrorBody, { params }: ModelSpec): string | undefined {
  const aboutEffort = param === 'reasoning_effort' || message.includes('reasoning_effort');
  if (aboutEffort && params.reasoning_effort !== 'none' && /tools/i.test(message)) {
    return 'Set `api: responses` on the model, or `reasoning_effort: none` in its `params`.';
  }
  if (/v1\/responses|responses api|not a chat model/i.test(message))
    return 'Set `api: responses` on the model.';
  if (aboutEffort && !('reasoning_effort' in params)) {
    return "Set `reasoning_effort` in the model's `params`, or `api: responses` on the model.";
  }
  return undefined;
}

/** The first part of the request that may have caused the error, and that can be sent in another way. */
export function blamedCapability(
  kind: ApiErrorKind,
  body: ErrorBody,
  request: ModelRequest,
  url: URL,
): string | undefined {
  const { model, messages, capabilities, verbatim } = request;
  if (verbatim) return undefined;
  const refused = kind === 'request' || kind === 'settings';
  const failed = refused || kind === 'transient';
  const isOnChat = !usesResponses(request);
  const says = (words: RegExp): boolean => words.test(body.message);
  const calls = messages.flatMap((message) => (message.role === 'assistant' ? message.toolCalls : []));
  const namesSchema = schemaOf(request) !== undefined && says(/response_format|json.schema|grammar/i);
  const cache = cacheFieldsOf(request, url);
  // A strict proxy or an old server may not say what it refused, so a field is suspect until it has been taken once.
  const blamesCache = (field: 'cacheKey' | 'cacheBreakpoint'): boolean =>
    field in cache &&
    ((failed && /prompt_cache/.test(`${body.param} ${body.message}`)) ||
      (!capabilities?.[field] && !namesSchema && (refused || (failed && body.status === 500))));
  const suspects = {
    chat: refused && isOnChat && adviceToLeaveChat(body, model) !== undefined,
    maxTokens:
      refused &&
      isOnChat &&
      'max_tokens' in model.params &&
      (says(/max_completion_tokens/) || (body.param === 'max_tokens' && says(/unsupported|not support/i))),
    historyWithoutReasoning: refused && isOnChat && says(/reasoning_content/),
    encryptedReasoning: refused && !isOnChat && says(/encrypted|\binclude\b/i),
    // Servers that parse the history answer with their JSON parser's words, some of them in a 500.
    malformedArguments: failed && calls.some((call) => isMalformed(call.arguments)),
    // Before the schema, since all that is left out on the way to a reply stays out, and these change no answer.
    cacheBreakpoint: blamesCache('cacheBreakpoint'),
    cacheKey: blamesCache('cacheKey'),
    // Endpoints word their refusal of a schema in many ways, so any refused request is tried once without.
    schema: (refused && schemaOf(request) !== undefined) || (failed && namesSchema),
  };
  return Object.entries(suspects).find(
    ([name, isSuspect]) => isSuspect && capabilities?.[name] !== false,
  )?.[0];
}
