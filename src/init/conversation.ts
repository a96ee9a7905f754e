import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { InputError, messageOf } from '../core/errors.js';
import { isObject, type Json, type JsonObject, objectsIn } from '../core/json.js';
import { decodeText } from '../core/text.js';
import { listOf } from '../core/wording.js';
import { isMessage } from '../hosts/transcripts/message.js';
import { detectTranscriptFormat, printedJson, readTranscript } from '../hosts/transcripts/read-transcript.js';
import type { Transcript } from '../hosts/transcripts/transcript.js';
import type { Turn } from '../schema/trace.js';
import type { InitFlags } from './project.js';

/** One recorded conversation, in which the agent replied to every turn. */
export interface Conversation {
  /** Its file and, in a file of several, its number. */
  source: string;
  system: string;
  /** What the agent said before the user's first message. */
  greeting: string;
  turns: Turn[];
  /** Definitions that were recorded with it. */
  tools: JsonObject[];
  skills: string[] | null;
}

const MESSAGE_KEYS = ['messages', 'traj', 'conversation'];

/** A list of messages, bare or under a usual key, with what stands beside it. */
function envelopeOf(value: Json): JsonObject | undefined {
  const holder = isObject(value) ? value : { messages: value };
  const messages = MESSAGE_KEYS.map((key) => holder[key]).find((list) => objectsIn(list).some(isMessage));
  return messages
    ? { messages, system: holder.system ?? holder.instructions ?? '', tools: holder.tools ?? [] }
    : undefined;
}

function envelopesIn(text: string): JsonObject[] {
  return printedJson(text).flatMap((value) => {
    const whole = envelopeOf(value);
    return whole
      ? [whole]
      : (Array.isArray(value) ? value : []).map(envelopeOf).filter((item) => item !== undefined);
  });
}

/** The numbers, from 1, that `--pick` chooses of a file's conversations. */
function picked(pick: string | undefined, held: number, file: string): number[] {
  const numbers = Array.from({ length: held }, (_, index) => index + 1);
  if (pick === 'all' || (pick === undefined && held === 1)) return numbers;
  const ranges = (pick?.split(',') ?? []).map((part) => {
    const [, first, last = first] = /^([1-9]\d*)(?:-(\d+))?$/.exec(part.trim()) ?? [];
    if (Number(first) <= Number(last)) return { first: Number(first), last: Number(last) };
    throw new InputError(`--pick is "${pick}", but must be like 3, or 1,4-6, or all.`);
  });
  if (ranges.length > 0 && ranges.every(({ last }) => last <= held))
    return numbers.filter((number) => ranges.some(({ first, last }) => first <= number && number <= last));
  throw new InputError(
    held === 1
      ? `${file} holds one conversation. Leave out --pick.`
      : `${file} holds ${held} conversations. Choose one with --pick, from 1 to ${held}, or several, as in --pick 1-2 or --pick all.`,
  );
}

/** Joins a message that got no reply to the next one, and drops such a message at the end. */
function answered(turns: readonly Turn[]): Turn[] {
  const kept: Turn[] = [];
  let waiting: string[] = [];
  for (const turn of turns) {
    waiting.push(turn.input);
    if (turn.steps.length === 0 && turn.output === '') continue;
    kept.push({ ...turn, input: waiting.join('\n\n') });
    waiting = [];
  }
  return kept;
}

function transcriptIn(text: string, from: string): Transcript {
  let transcript: Transcript | undefined;
  try {
    const format = detectTranscriptFormat(text);
    transcript = format && readTranscript(format, text);
  } catch (error) {
    throw new InputError(`${from} cannot become a case. ${messageOf(error)}`);
  }
  if (transcript) return transcript;
  throw new InputError(
    `${from} holds no finished conversation. It may be messages of OpenAI, Anthropic, the AI SDK or LangChain, or a transcript of Claude Code, Codex, OpenTelemetry or a stepgate host.`,
  );
}

/** The first turn's input is empty when the transcript does not hold it. */
function conversationOf(source: string, text: string, tools: JsonObject[]): Conversation {
  const { conversation: held, steps, output, skills } = transcriptIn(text, source);
  const turns = answered(held?.turns ?? [{ input: '', steps, output }]);
  const isGreeting = turns.length > 1 && turns[0]?.input === '' && turns[0].steps.length === 0;
  const greeting = (isGreeting && turns.shift()?.output) || '';
  if (turns.length === 0) throw new InputError(`The agent neither answers nor calls a tool in ${source}.`);
  return { source, system: held?.system ?? '', greeting, turns, tools, skills };
}

async function conversationsIn(cwd: string, file: string, pick: string | undefined): Promise<Conversation[]> {
  const bytes = await readFile(resolve(cwd, file)).catch((error: unknown) => {
    throw new InputError(`Cannot read --from ${file}: ${messageOf(error)}`);
  });
  const text = decodeText(bytes);
  const envelopes = envelopesIn(text);
  return picked(pick, Math.max(envelopes.length, 1), file).map((number) => {
    const envelope = envelopes[number - 1];
    const source = envelopes.length > 1 ? `conversation ${number} of ${file}` : file;
    return conversationOf(source, envelope ? JSON.stringify(envelope) : text, objectsIn(envelope?.tools));
  });
}

/** Gives each `--input`, in order, to a conversation that lacks the user's request. */
function withRequests(conversations: readonly Conversation[], inputs: readonly string[]): Conversation[] {
  const lacking = conversations.filter(({ turns }) => turns[0]?.input === '');
  if (lacking.length !== inputs.length) {
    const concerned = lacking.length > 0 ? lacking : conversations;
    const names = listOf(concerned.map(({ source }) => source));
    const [records, lacks, each] =
      concerned.length === 1 ? ['records', 'does not record', ''] : ['record', 'do not record', ' for each'];
    throw new InputError(
      lacking.length > 0
        ? `${names} ${lacks} what the user asked. Give that with one --input${each}.`
        : `${names} ${records} what the user asked. Leave out --input.`,
    );
  }
  return conversations.map((conversation) => {
    const input = inputs[lacking.indexOf(conversation)];
    const [first, ...later] = conversation.turns;
    return first && input !== undefined
      ? { ...conversation, turns: [{ ...first, input }, ...later] }
      : conversation;
  });
}

/** The conversations that `--from` and `--pick` name. */
export async function readConversations(
  cwd: string,
  { from = [], pick, input = [] }: InitFlags,
): Promise<Conversation[]> {
  const conversations: Conversation[] = [];
  for (const file of from) conversations.push(...(await conversationsIn(cwd, file, pick)));
  return withRequests(conversations, input);
}
