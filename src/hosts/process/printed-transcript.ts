import { CrashError } from '../../core/errors.js';
import { decodeText } from '../../core/text.js';
import {
  detectTranscriptFormat,
  readTranscript,
  type TranscriptFormat,
} from '../transcripts/read-transcript.js';
import type { Transcript } from '../transcripts/transcript.js';
import { withOutput } from './child.js';
import type { CommandResult } from './shell.js';

const WHAT_TO_PRINT =
  ' Have it print JSON such as {"output": "the answer", "steps": [{"tool": "name", "input": {}}]}, or its OpenAI messages with "format: openai".';

function hintFor(printed: string, format: TranscriptFormat, exitCode: number): string {
  const other = detectTranscriptFormat(printed);
  if (other) return ` What it printed looks like "format: ${other}".`;
  return format === 'stepgate' && exitCode === 0 ? WHAT_TO_PRINT : '';
}

/** A failed exit counts only with an answer or a halt, since a crash can leave half a transcript. */
export function transcriptOf(outcome: CommandResult, format: TranscriptFormat, label: string): Transcript {
  const { exitCode, stdout, stderr, output } = outcome;
  const printed = decodeText(stdout);
  const transcript = readTranscript(format, printed);
  if (transcript && (exitCode === 0 || transcript.output !== '' || transcript.halt)) return transcript;
  const hint = transcript ? '' : hintFor(printed, format, exitCode);
  const fault = `${label} exited with code ${exitCode} and printed no finished "${format}" transcript.${hint}`;
  throw new CrashError(withOutput(fault, stderr || output));
}
