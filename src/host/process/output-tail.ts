import { stripVTControlCharacters } from 'node:util';

const KEPT_BYTES = 16_384;
const SHOWN_LINES = 20;

/** The end of what a process printed, in constant memory. */
export class OutputTail {
  private kept = Buffer.alloc(0);
  private isCut = false;

  add(chunk: Buffer): void {
    const joined = Buffer.concat([this.kept, chunk]);
    this.isCut ||= joined.length > KEPT_BYTES;
    this.kept = joined.subarray(-KEPT_BYTES);
  }

  /** Whole lines only, since the scrubber would not recognise half of a secret. */
  text(): string {
    const lines = stripVTControlCharacters(this.kept.toString('utf8')).trimEnd().split(/\r?\n/);
    return lines
      .slice(this.isCut ? 1 : 0)
      .slice(-SHOWN_LINES)
      .join('\n');
  }
}

/** A sentence, and then the output that explains it, if there is any. */
export function withOutput(sentence: string, output: string): string {
  return output.trim() === '' ? sentence : `${sentence} Its output ends:\n${output}`;
}
