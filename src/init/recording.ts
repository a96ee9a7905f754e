import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { InputError, messageOf } from '../core/errors.js';
import { isObject, type Json, type JsonObject, objectsIn } from '../core/json.js';
import { decodeText } from '../core/text.js';
import { isMessage } from '../hosts/transcripts/message.js';
import { detectTranscriptFormat, printedJson, readTranscript } from '../hosts/transcripts/read-transcript.js';
import type { Transcript } from '../hosts/transcripts/transcript.js';
import type { Turn } from '../schema/trace.js';
import type { InitFlags } from './project.js';

/** One recorded conversation, in which the agent replied to every turn. */
export interface Recording {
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

function pickFrom(text: string, { from, pick }: InitFlags): JsonObject | undefined {
  const all = printedJson(text).flatMap((value) => {
    const whole = envelopeOf(value);
    return whole
      ? [whole]
      : (Array.isArray(value) ? value : []).map(envelopeOf).filter((item) => item !== undefined);
  });
  const held = Math.max(all.length, 1);
  if (pick === undefined ? held === 1 : pick <= held) return all[(pick ?? 1) - 1];
  throw new InputError(
    held === 1
      ? `${from} holds one conversation. Leave out --pick.`
      : `${from} holds ${held} conversations. Choose one with --pick, from 1 to ${held}.`,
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

function transcriptIn(text: string, from: string | undefined): Transcript {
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

/** The conversation in the file that `--from` names. */
export async function readRecording(cwd: string, flags: InitFlags): Promise<Recording> {
  const bytes = await readFile(resolve(cwd, flags.from ?? '')).catch((error: unknown) => {
    throw new InputError(`Cannot read --from ${flags.from}: ${messageOf(error)}`);
  });
  const text = decodeText(bytes);
  const envelope = pickFrom(text, flags);
  const { conversation, steps, output, skills } = transcriptIn(
    envelope ? JSON.stringify(envelope) : text,
    flags.from,
  );
  const turns = answered(conversation?.turns ?? [{ input: '', steps, output }]);
  const isGreeting = turns.length > 1 && turns[0]?.input === '' && turns[0].steps.length === 0;
  const greeting = (isGreeting && turns.shift()?.output) || '';
  const [first] = turns;
  if (!first) throw new InputError(`The agent neither answers nor calls a tool in ${flags.from}.`);
  const [input, ...extra] = flags.input ?? [];
  if (extra.length > 0 || (input === undefined) === (first.input === '')) {
    throw new InputError(
      first.input === ''
        ? `${flags.from} does not record what the user asked. Give that with one --input.`
        : `${flags.from} records what the user asked. Leave out --input.`,
    );
  }
  first.input = input ?? first.input;
  return { system: conversation?.system ?? '', greeting, turns, tools: objectsIn(envelope?.tools), skills };
}
