import { TrialError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { count } from '../../core/wording.js';
import { readClaudeCode } from './claude-code.js';
import { readCodex } from './codex.js';
import { readOpenAi } from './openai.js';
import { readOtel } from './otel.js';
import { printedJson } from './printed-json.js';
import { readStepgate } from './stepgate.js';
import type { Reader, Transcript } from './transcript.js';

/** The most distinctive come first, for detection. */
const READERS = {
  'claude-code': readClaudeCode,
  otel: readOtel,
  codex: readCodex,
  openai: readOpenAi,
  stepgate: readStepgate,
} satisfies Record<string, Reader>;

export type TranscriptFormat = keyof typeof READERS;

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
 * this format. Throws a TrialError for one that is malformed, over a limit, or tells of a failure of the model.
 */
export function readTranscript(format: TranscriptFormat, text: string): Transcript | undefined {
  const transcript = READERS[format](printedJson(text));
  const turns = transcript ? (transcript.conversation?.turns ?? [transcript]) : [];
  checkStepCount(turns.reduce((sum, { steps }) => sum + steps.length, 0));
  return transcript;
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
