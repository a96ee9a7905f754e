import { CrashError, TrialError } from '../../core/errors.js';
import { type Json, parseJson } from '../../core/json.js';
import { LIMITS } from '../../core/limits.js';
import { answerOf } from '../../core/reasoning.js';
import { decodeText } from '../../core/text.js';
import { count } from '../../core/wording.js';
import { withOutput } from '../process/child.js';
import type { CommandResult } from '../process/shell.js';
import { readClaudeCode } from './claude-code.js';
import { readCodex } from './codex.js';
import { readMessages } from './messages.js';
import { readOtel } from './otel.js';
import { readStepgate } from './stepgate.js';
import { type Reading, refuseTooDeep, type Transcript } from './transcript.js';
import { refuseUnreadCalls } from './unread.js';

const OUTSIDE_STRINGS = /[\s\d,:.+\-Eaeflnrstu]/;

/** Where the object or list at `start` closes. Undefined as soon as it cannot be JSON. */
function endOfValue(text: string, start: number): number | undefined {
  let depth = 0;
  let isInString = false;
  for (let at = start; at < text.length; at++) {
    const character = text.charAt(at);
    if (isInString) {
      if (character === '\n') return undefined;
      if (character === '\\') at++;
      else if (character === '"') isInString = false;
    } else if (character === '"') isInString = true;
    else if (character === '{' || character === '[') {
      if (++depth > LIMITS.nesting) refuseTooDeep();
    } else if (character === '}' || character === ']') {
      if (--depth === 0) return at + 1;
    } else if (!OUTSIDE_STRINGS.test(character)) return undefined;
  }
  return undefined;
}

/**
 * Every JSON object and list that starts a line, compact or indented. Other lines are logs. An indented
 * one is left out, since it may be a piece of a document that was cut short.
 */
export function printedJson(printed: string): Json[] {
  const text = printed.trimStart();
  const values: Json[] = [];
  const opening = /(?<=^|\n)[[{]/g;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const end = endOfValue(text, found.index);
    const value = end === undefined ? undefined : parseJson(text.slice(found.index, end));
    if (end === undefined || value === undefined) continue;
    values.push(value);
    opening.lastIndex = end;
  }
  return values;
}

/** Each gives undefined when it finds no transcript of its own. The most distinctive come first, for detection. */
const READERS = {
  'claude-code': readClaudeCode,
  otel: readOtel,
  codex: readCodex,
  openai: readMessages,
  stepgate: readStepgate,
} satisfies Record<string, (values: readonly Json[]) => Reading | undefined>;

export type TranscriptFormat = keyof typeof READERS;

interface ReadOptions {
  /** The tools of earlier turns, which a log may repeat. */
  calledBefore?: readonly string[];
  /** False when no check looks at the steps, so that a call which is named outside them costs nothing. */
  needsSteps?: boolean;
}

export function checkStepCount(steps: number): void {
  if (steps <= LIMITS.stepsPerTrial) return;
  const limit = count(LIMITS.stepsPerTrial, 'step');
  throw new TrialError(
    `The agent took ${count(steps, 'step')}, over the limit of ${limit} for one trial.`,
    false,
  );
}

/**
 * Reads what an agent printed, among any log lines. Undefined when there is no finished transcript in
 * this format. Throws a TrialError for one that is malformed, over a limit, not wholly understood, or
 * tells of a failure of the model.
 */
export function readTranscript(
  format: TranscriptFormat,
  text: string,
  { calledBefore = [], needsSteps = true }: ReadOptions = {},
): Transcript | undefined {
  const reading: Reading | undefined = READERS[format](printedJson(text));
  if (!reading) return undefined;
  const { alsoNamed = [], ...transcript } = reading;
  const turns = transcript.conversation?.turns ?? [transcript];
  const tools = turns.flatMap(({ steps }) => steps.map(({ tool }) => tool));
  checkStepCount(tools.length);
  if (needsSteps) refuseUnreadCalls(alsoNamed, [...tools, ...calledBefore]);
  // Our own format holds the answer as users see it, so reasoning there has leaked.
  if (format === 'stepgate') return transcript;
  const { conversation } = transcript;
  return {
    ...withoutReasoning(transcript),
    ...(conversation && {
      conversation: { ...conversation, turns: conversation.turns.map(withoutReasoning) },
    }),
  };
}

/** Messages and spans hold a model's text as it came. */
function withoutReasoning<T extends { output: string }>(said: T): T {
  return { ...said, output: answerOf(said.output) };
}

/** The format whose reader recognises the text, even as a failed run. */
export function detectTranscriptFormat(text: string): TranscriptFormat | undefined {
  const values = printedJson(text);
  return (Object.keys(READERS) as TranscriptFormat[]).find((format) => {
    try {
      return READERS[format](values) !== undefined;
    } catch (error) {
      if (error instanceof TrialError) return true;
      throw error;
    }
  });
}

const WHAT_TO_PRINT =
  ' Have it print JSON such as {"output": "the answer", "steps": [{"tool": "name", "input": {}}]}, or its list of messages with "format: openai".';

function hintFor(printed: string, format: TranscriptFormat, exitCode: number): string {
  const other = detectTranscriptFormat(printed);
  if (other) return ` What it printed looks like "format: ${other}".`;
  return format === 'stepgate' && exitCode === 0 ? WHAT_TO_PRINT : '';
}

/** A failed exit counts only with an answer or a halt, since a crash can leave half a transcript. */
export function transcriptOf(
  result: CommandResult,
  format: TranscriptFormat,
  label: string,
  options: ReadOptions = {},
): Transcript {
  const { exitCode, stdout, stderr, output } = result;
  const printed = decodeText(stdout);
  const transcript = readTranscript(format, printed, options);
  if (transcript && (exitCode === 0 || transcript.output !== '' || transcript.halt)) return transcript;
  const hint = transcript ? '' : hintFor(printed, format, exitCode);
  const fault = `${label} exited with code ${exitCode} and printed no finished "${format}" transcript.${hint}`;
  throw new CrashError(withOutput(fault, stderr || output));
}
