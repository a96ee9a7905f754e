import { createInterface } from 'node:readline';
import type { CalibrationSample, LabeledSample } from '../../analyses/calibration/samples.js';
import type { Io } from '../../core/environment.js';
import { clipLines, plainLine, plainText } from '../../core/escape.js';
import { asText } from '../../core/json.js';
import type { Step } from '../../schema/trace.js';

/** Quoted under its title, so that nothing in it can pass for our own words. */
function block(title: string, text: string, mostLines = 200): string[] {
  const lines = clipLines(text.trim() || '(empty)', mostLines, 4000);
  return [`${plainLine(title)}:`, ...lines.map((line) => `  | ${plainText(line)}`)];
}

function stepBlock({ tool, input, result, error }: Step): string[] {
  const outcome = error === undefined ? asText(result ?? '') : `error: ${error}`;
  return block(`Step ${tool}`, `${JSON.stringify(input ?? {})}\n→ ${outcome}`, 20);
}

/** What a reviewer needs to mark one check. The judge's score is left out, or it would sway the mark. */
function renderQuestion(
  { suite, case: name, check, caseSpec, trace }: CalibrationSample,
  position: string,
): string {
  const lines = [
    '',
    plainLine(`── ${position} · ${name} · ${suite}`),
    ...caseSpec.history.flatMap(({ role, content }) => block(`Earlier (${role})`, content, 20)),
    ...trace.turns.flatMap(({ input, steps, output }) => [
      ...block('Input', input),
      ...steps.flatMap(stepBlock),
      ...block('Answer', output),
    ]),
    ...(trace.skills?.length ? block('Skills activated', trace.skills.join(', ')) : []),
    ...Object.entries(trace.files ?? {}).flatMap(([path, text]) => block(`Wrote ${path}`, text)),
    ...block('Expected', check.label),
  ];
  return `${lines.join('\n')}\n`;
}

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

/** Asks about each sample until the reviewer quits or the input ends. A mark is kept before the next question. */
export async function interview(
  samples: readonly CalibrationSample[],
  io: Io,
  keep: (mark: LabeledSample) => Promise<void>,
): Promise<void> {
  if (io.signal.aborted) return;
  const reader = createInterface({ input: io.stdin, crlfDelay: Number.POSITIVE_INFINITY, signal: io.signal });
  const lines = reader[Symbol.asyncIterator]();
  try {
    for (const [index, sample] of samples.entries()) {
      io.stderr.write(renderQuestion(sample, `${index + 1} of ${samples.length}`));
      const answer = await ask(lines, io);
      if (answer === 'quit') return;
      if (answer !== 'skip') await keep({ ...sample, holds: answer === 'yes' });
    }
  } finally {
    reader.close();
  }
}
