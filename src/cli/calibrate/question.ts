import { asText } from '../../core/json.js';
import type { Specimen } from '../../gate/calibration/marks.js';
import { clipLines, plainLine, plainText } from '../../report/escape.js';
import type { Step } from '../../trace/trace.js';

/** Quoted under its title, so that nothing in it can pass for our own words. */
function block(title: string, text: string, mostLines = 200): string[] {
  const lines = clipLines(text.trim() || '(empty)', mostLines, 4000);
  return [`${plainLine(title)}:`, ...lines.map((line) => `  | ${plainText(line)}`)];
}

function stepBlock({ tool, input, result, error }: Step): string[] {
  const outcome = error === undefined ? asText(result ?? '') : `error: ${error}`;
  return block(`Step ${tool}`, `${JSON.stringify(input ?? {})}\n→ ${outcome}`, 20);
}

/** What a reviewer needs to mark one check. The judge's ruling is left out, or it would sway the mark. */
export function renderQuestion(
  { suite, case: name, check, exam, trace }: Specimen,
  position: string,
): string {
  const lines = [
    '',
    plainLine(`── ${position} · ${name} · ${suite}`),
    ...exam.history.flatMap(({ role, content }) => block(`Earlier (${role})`, content, 20)),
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
