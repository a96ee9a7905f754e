import type { ModelRequest } from '../../model.js';
import { ApiError, type Reply } from '../../provider.js';
import { type Completion, schemaOf } from './wire.js';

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
    if (hasReasoning && schemaOf(request)) throw fault('a reply with reasoning alone', 'schema');
    // A model may have nothing to add to a tool's result, and some servers never count tokens.
    const mayBeDone = !usage && request.messages.at(-1)?.role === 'tool';
    if (!hasReasoning && !usage?.outputTokens && !mayBeDone) throw fault('an empty reply with no tokens');
  }
  return { message, cutOff: false, usage };
}
