import { type Json, type JsonObject, objectAt, objectsIn } from '../../core/json.js';
import type { Step, Turn } from '../../schema/trace.js';
import { isMessage, type PrintedMessage, readMessage } from './message.js';
import { type CallPart, isOwnCallItem, type ResultPart, textOf } from './parts.js';
import {
  contentText,
  errorText,
  infrastructureFailure,
  OpenCalls,
  type Reading,
  useOf,
} from './transcript.js';
import { callsNamedIn, unknownSteps } from './unread.js';

interface Printed {
  messages: Json[];
  envelope: JsonObject;
  /** All that was printed beside the messages. */
  rest: Json[];
}

/** The last list of messages, bare or under `messages`, or else the messages that stand one a line. */
function findMessages(values: readonly Json[]): Printed {
  for (const value of values.toReversed()) {
    const { messages = value, ...envelope } = objectAt(value);
    if (Array.isArray(messages) && objectsIn(messages).some(isMessage)) {
      return { messages, envelope, rest: [envelope, ...values.filter((other) => other !== value)] };
    }
  }
  const last = objectsIn(values).at(-1) ?? {};
  const isEnvelope = last.usage !== undefined || Object.keys(last).length === 1;
  return {
    messages: values.filter((value) => isMessage(objectAt(value))),
    envelope: isEnvelope ? last : {},
    rest: values.filter((value) => !isMessage(objectAt(value))),
  };
}

/** Builds turns from messages, in their order. Each message in which the user says something starts one. */
class Conversation {
  readonly system: string[] = [];
  readonly turns: Turn[] = [];
  /** Results whose id is that of no open call. */
  readonly strays: ResultPart[] = [];
  private readonly open = new OpenCalls();
  private reply = -1;
  private firstCall?: Step;

  /** The calls of one reply are parallel. */
  startReply(): void {
    this.reply++;
    this.firstCall = undefined;
  }

  add({ role, parts }: PrintedMessage): void {
    for (const part of parts) {
      if (part.kind === 'call') this.addCall(part);
      if (part.kind === 'result') this.addResult(part);
      const endsReply =
        part.kind === 'result' || (part.kind === 'aside' && part.written.type === 'step-start');
      if (endsReply && this.firstCall) this.startReply();
    }
    const text = textOf(parts);
    const isOnlyResults = parts.length > 0 && parts.every(({ kind }) => kind === 'result');
    if (isOnlyResults || role === 'tool') return;
    if (role === 'system') this.system.push(text);
    else if (role === 'user') this.turns.push({ input: text, steps: [], output: '' });
    else this.turn().output = text;
  }

  private turn(): Turn {
    const turn = this.turns.at(-1) ?? { input: '', steps: [], output: '' };
    if (this.turns.length === 0) this.turns.push(turn);
    return turn;
  }

  private addCall({ id, step }: CallPart): void {
    if (this.firstCall) for (const parallel of [this.firstCall, step]) parallel.batch = this.reply;
    this.firstCall ??= step;
    this.open.add(id, this.reply, step);
    this.turn().steps.push(step);
  }

  private addResult(part: ResultPart): void {
    const step = this.open.take(part.id, part.tool);
    if (step) Object.assign(step, part.outcome);
    else this.strays.push(part);
  }
}

/** Messages of OpenAI, Anthropic, the AI SDK or LangChain, or Responses items. */
export function readMessages(values: readonly Json[]): Reading | undefined {
  const { messages, envelope, rest } = findMessages(values);
  if (envelope.error)
    throw infrastructureFailure('The agent', errorText(envelope.error), useOf(envelope.usage));
  const read = messages.map((written) => ({
    ...readMessage(written),
    isOwnCall: isOwnCallItem(objectAt(written)),
  }));
  if (!read.some(({ role, isOwnCall }) => role === 'assistant' || isOwnCall)) return undefined;

  const conversation = new Conversation();
  const said = read.filter(({ role, parts }) => role || parts.some(({ kind }) => kind !== 'aside'));
  for (const [index, message] of said.entries()) {
    // Over Responses, each of a reply's calls is an item of its own.
    if (!message.isOwnCall || !said[index - 1]?.isOwnCall) conversation.startReply();
    conversation.add(message);
  }
  const { system, turns, strays } = conversation;
  const last = turns.at(-1);
  if (!last) return undefined;
  const unanswered = turns.flatMap(({ steps }) => steps).filter((step) => !('result' in step || step.error));
  if (strays.length > unanswered.length) {
    throw unknownSteps('its transcript holds the result of a call, but not the call');
  }
  const asides = read.flatMap(({ parts }) =>
    parts.flatMap((part) => (part.kind === 'aside' ? part.written : [])),
  );
  const prompts = [contentText(envelope.system ?? envelope.instructions), ...system];
  return {
    steps: last.steps,
    output: last.output,
    skills: null,
    ...useOf(envelope.usage),
    conversation: { system: prompts.filter(Boolean).join('\n\n'), turns },
    alsoNamed: [...callsNamedIn([...rest, ...asides]), ...strays.flatMap(({ tool }) => tool || [])],
  };
}
