import { asText, type Json, type JsonObject } from '../../core/json.js';
import type { ToolCall, Usage } from '../../schema/trace.js';
import type { ModelRequest } from '../model.js';
import { ApiError, type Reply } from '../provider.js';
import { readUsage } from '../usage.js';

/** What an endpoint answered, in one shape for every API. */
export interface Completion extends Omit<Reply, 'cutOff'> {
  /** The endpoint's word for why the reply ended. Empty when it gives none. */
  ending: string;
  /** The reply holds reasoning apart from its text. */
  hasReasoning: boolean;
}

// Compatible servers pass on the words of the model behind them.
const FINISHED = /^(|stop|completed?|end_turn|stop_sequence|eos|eos_token)$/i;
const CALLED = /^(tool_calls?|tool_use|function_call)$/i;
const CUT_OFF = /^(length|model_length|max_(output_)?tokens|model_context_window_exceeded|incomplete)$/i;
const FILTERED = /content_filter|safety|recitation|prohibited|blocklist|sensitive|guardrail|^refusal$/i;

/** The reply, when it is the model's own doing. Any ending that is not known to be so is a fault. */
export function replyOf({ message, usage, ending, hasReasoning }: Completion, request: ModelRequest): Reply {
  const fault = (text: string, capability?: string): ApiError =>
    new ApiError('transient', text, { usage, capability });
  if (FILTERED.test(ending))
    throw new ApiError('filtered', "The endpoint's content filter withheld the reply.", { usage });
  if (CUT_OFF.test(ending)) return { message, cutOff: true, usage };
  const hasCalls = message.toolCalls.length > 0;
  if (CALLED.test(ending)) {
    if (!hasCalls) throw fault(`a reply that ended with "${ending}" and held no call`);
  } else if (!FINISHED.test(ending)) {
    throw fault(`a reply that ended with "${ending}"`);
  }
  if (!hasCalls && message.content.trim() === '') {
    // A schema can keep a model from ever closing its reasoning, where the server then files all that it wrote.
    if (hasReasoning && hasSchema(request)) throw fault('a reply with reasoning alone', 'schema');
    // A model may have nothing to add to a tool's result, and some servers never count tokens.
    const mayBeDone = !usage && request.messages.at(-1)?.role === 'tool';
    if (!hasReasoning && !usage?.outputTokens && !mayBeDone) throw fault('an empty reply with no tokens');
  }
  return { message, cutOff: false, usage };
}

/** Whether to ask for a schema: there is one, and the endpoint has not refused it. */
export function hasSchema({ schema, capabilities }: ModelRequest): boolean {
  return schema !== undefined && capabilities?.schema !== false;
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
