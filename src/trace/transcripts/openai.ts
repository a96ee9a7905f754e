import type { Json, JsonObject } from '../../core/json.js';
import type { Step, Turn } from '../trace.js';
import { OpenCalls } from './open-calls.js';
import {
  argumentsOf,
  contentText,
  errorText,
  infrastructureFailure,
  objectAt,
  objectsIn,
  stringAt,
  type Transcript,
  usageOf,
} from './transcript.js';

type Call = { id: string; step: Step };

const isMessage = ({ role, type }: JsonObject): boolean =>
  typeof role === 'string' || type === 'function_call' || type === 'function_call_output';

/** The last list of messages, bare or under `messages`, or else the messages that stand one a line. */
function findMessages(values: readonly Json[]): { messages: JsonObject[]; envelope: JsonObject } {
  for (const value of values.toReversed()) {
    const envelope = objectAt(value);
    const messages = objectsIn(envelope.messages ?? value).filter(isMessage);
    if (messages.length > 0) return { messages, envelope };
  }
  const lines = objectsIn(values);
  const last = lines.at(-1) ?? {};
  const isEnvelope = last.usage !== undefined || Object.keys(last).length === 1;
  return { messages: lines.filter(isMessage), envelope: isEnvelope ? last : {} };
}

function callsOf(message: JsonObject): Call[] {
  const call = (id: Json | undefined, { name, arguments: recorded }: JsonObject): Call => ({
    id: stringAt(id),
    step: { tool: stringAt(name), ...argumentsOf(recorded) },
  });
  if (message.type === 'function_call') return [call(message.call_id, message)];
  if (message.function_call) return [call('', objectAt(message.function_call))];
  return objectsIn(message.tool_calls).map((item) => call(item.id, objectAt(item.function ?? item)));
}

/** Chat Completions messages, or Responses items. Each user message starts a turn. */
export function readOpenAi(values: readonly Json[]): Transcript | undefined {
  const { messages, envelope } = findMessages(values);
  if (envelope.error) throw infrastructureFailure('The agent', errorText(envelope.error));
  const open = new OpenCalls();
  const system: string[] = [];
  const turns: Turn[] = [];
  for (const [index, message] of messages.entries()) {
    const { role, type, content } = message;
    if (role === 'system' || role === 'developer') system.push(contentText(content));
    else if (role === 'user') turns.push({ input: contentText(content), steps: [], output: '' });
    else if (role === 'tool' || role === 'function' || type === 'function_call_output') {
      const step = open.take(stringAt(message.tool_call_id ?? message.call_id), stringAt(message.name));
      if (step) step.result = contentText(content ?? message.output);
    } else {
      const turn = turns.at(-1) ?? { input: '', steps: [], output: '' };
      if (turns.length === 0) turns.push(turn);
      const calls = callsOf(message);
      for (const { id, step } of calls) {
        if (calls.length > 1) step.batch = index;
        open.add(id, index, step);
        turn.steps.push(step);
      }
      turn.output = contentText(content ?? message.refusal);
    }
  }
  const last = turns.at(-1);
  if (!last || !messages.some(({ role, type }) => role === 'assistant' || type === 'function_call')) {
    return undefined;
  }
  return {
    steps: last.steps,
    output: last.output,
    skills: null,
    usage: usageOf(envelope.usage),
    conversation: { system: system.join('\n\n'), turns },
  };
}
