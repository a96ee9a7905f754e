import { type Json, type JsonObject, objectAt, objectsIn, stringAt } from '../../core/json.js';
import type { Step, Turn } from '../../schema/trace.js';
import {
  argumentsOf,
  contentText,
  errorText,
  infrastructureFailure,
  OpenCalls,
  type Transcript,
  usageOf,
} from './transcript.js';

interface Call {
  id: string;
  step: Step;
}

// Listed, so that a log line such as `{"type": "api_call"}` is not taken for a step.
const OWN_CALL = /^(?:function|custom_tool)_call$/;
const PROVIDED_CALL =
  /^(?:web_search|file_search|mcp|code_interpreter|image_generation|computer|(?:local_)?shell|apply_patch)_call$/;

/** A Responses item that calls a tool of the agent's own. */
const isOwnCallItem = ({ type }: JsonObject): boolean => OWN_CALL.test(stringAt(type));

/** A Responses item that calls any tool. */
const isCallItem = (item: JsonObject): boolean =>
  isOwnCallItem(item) || PROVIDED_CALL.test(stringAt(item.type));

/** A Responses item that is a call's result. */
const isResultItem = ({ type }: JsonObject): boolean => stringAt(type).endsWith('_call_output');

/** A custom tool takes free text, which becomes its one argument, `input`. */
function ownStep({ name, arguments: recorded, input }: JsonObject): Step {
  return {
    tool: stringAt(name),
    ...argumentsOf(recorded ?? (typeof input === 'string' ? { input } : undefined)),
  };
}

/** A call to one of the provider's tools. Those of MCP servers are named as in Codex's transcripts. */
function providedStep(item: JsonObject): Step {
  const { type, name, server_label: server, action, queries, output, results, error, status } = item;
  const result = output == null ? (results ?? undefined) : contentText(output);
  return {
    tool:
      type === 'mcp_call'
        ? `mcp__${stringAt(server)}__${stringAt(name)}`
        : stringAt(type).replace(/_call$/, ''),
    ...argumentsOf(item.arguments ?? action ?? (queries && { queries })),
    ...(error || status === 'failed' ? { error: errorText(error) } : result !== undefined && { result }),
  };
}

/** The calls of a Chat Completions message or a Responses item. */
function callsOf(message: JsonObject): Call[] {
  const call = (id: Json | undefined, step: Step): Call => ({ id: stringAt(id), step });
  if (isOwnCallItem(message)) return [call(message.call_id, ownStep(message))];
  if (isCallItem(message)) return [call(message.call_id ?? message.id, providedStep(message))];
  if (message.function_call) return [call('', ownStep(objectAt(message.function_call)))];
  return objectsIn(message.tool_calls).map((item) =>
    call(item.id, ownStep(objectAt(item.function ?? item.custom ?? item))),
  );
}

const isMessage = (item: JsonObject): boolean =>
  typeof item.role === 'string' || isCallItem(item) || isResultItem(item);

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

/** Where the reply that holds a message starts. Over Responses, each of a reply's calls is an item of its own. */
function replyStarts(messages: readonly JsonObject[]): number[] {
  let start = 0;
  return messages.map((message, index) => {
    if (!isOwnCallItem(message) || !isOwnCallItem(messages[index - 1] ?? {})) start = index;
    return start;
  });
}

/** Chat Completions messages, or Responses items. Each user message starts a turn. */
export function readOpenAi(values: readonly Json[]): Transcript | undefined {
  const { messages, envelope } = findMessages(values);
  if (envelope.error) throw infrastructureFailure('The agent', errorText(envelope.error));
  const open = new OpenCalls();
  const system: string[] = [];
  const turns: Turn[] = [];
  const starts = replyStarts(messages);
  for (const [index, message] of messages.entries()) {
    const { role, content } = message;
    if (role === 'system' || role === 'developer') system.push(contentText(content));
    else if (role === 'user') turns.push({ input: contentText(content), steps: [], output: '' });
    else if (role === 'tool' || role === 'function' || isResultItem(message)) {
      const step = open.take(stringAt(message.tool_call_id ?? message.call_id), stringAt(message.name));
      if (step) step.result = contentText(content ?? message.output);
    } else {
      const turn = turns.at(-1) ?? { input: '', steps: [], output: '' };
      if (turns.length === 0) turns.push(turn);
      const calls = callsOf(message);
      const reply = starts[index] ?? index;
      const isParallel = calls.length > 1 || reply < index || starts[index + 1] === reply;
      for (const { id, step } of calls) {
        if (isParallel) step.batch = reply;
        open.add(id, reply, step);
        turn.steps.push(step);
      }
      turn.output = contentText(content ?? message.refusal);
    }
  }
  const last = turns.at(-1);
  if (!last || !messages.some((message) => message.role === 'assistant' || isOwnCallItem(message))) {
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
