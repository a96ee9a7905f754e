import { createInterface } from 'node:readline';
import type { Mark, Specimen } from '../../gate/calibration/marks.js';
import type { Io } from '../io.js';
import { renderQuestion } from './question.js';

const ANSWERS = ['yes', 'no', 'skip', 'quit'] as const;

async function ask(lines: AsyncIterator<string>, { stderr, stdin }: Io): Promise<(typeof ANSWERS)[number]> {
  for (;;) {
    stderr.write('Does it meet that? [y]es, [n]o, [s]kip, [q]uit: ');
    const { done, value } = await lines.next();
    // A terminal echoes the line break of an answer, and a pipe does not.
    if (done || !('isTTY' in stdin && stdin.isTTY)) stderr.write('\n');
    if (done) return 'quit';
    const typed = value.trim().toLowerCase();
    const answer = ANSWERS.find((word) => typed === word || typed === word[0]);
    if (answer) return answer;
  }
}

/** Asks about each specimen until the reviewer quits or the input ends. A mark is kept before the next question. */
export async function interview(
  sample: readonly Specimen[],
  io: Io,
  keep: (mark: Mark) => Promise<void>,
): Promise<void> {
  if (io.signal.aborted) return;
  const reader = createInterface({ input: io.stdin, crlfDelay: Number.POSITIVE_INFINITY, signal: io.signal });
  const lines = reader[Symbol.asyncIterator]();
  try {
    for (const [index, specimen] of sample.entries()) {
      io.stderr.write(renderQuestion(specimen, `${index + 1} of ${sample.length}`));
      const answer = await ask(lines, io);
      if (answer === 'quit') return;
      const { id, suite, case: name, check, ...rest } = specimen;
      // In the order that reads best in a diff.
      if (answer !== 'skip') await keep({ id, suite, case: name, check, holds: answer === 'yes', ...rest });
    }
  } finally {
    reader.close();
  }
}
