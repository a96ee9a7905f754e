import { clipLines, plainLine, plainText } from '../core/escape.js';
import { asText } from '../core/json.js';
import type { FinishedTrial } from '../plan/options.js';
import type { Step, Turn } from '../schema/trace.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import type { Slot } from '../stats/case-record.js';

const SERIES: Record<Slot['series'], string> = {
  sample: 'trial',
  confirm: 'confirming trial',
  round: 'round',
  blame: 'trial for blame',
};
const LABEL_WIDTH = 8;
/** A tool may return a whole file. Messages and answers are never cut. */
const MOST_OF_RESULT = { lines: 10, characters: 500 };

/** Every line is indented, so that no text of a model's can pass for a heading or a label. */
function row(label: string, text: string): string {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  return lines.map((line, index) => `  ${(index === 0 ? label : '').padEnd(LABEL_WIDTH)}${line}`).join('\n');
}

function stepRows({ tool, input, result, error }: Step): string[] {
  const call = row('step', input ? `${tool} ${JSON.stringify(input)}` : tool);
  if (error !== undefined) return [call, row('error', error)];
  if (result === undefined) return [call];
  const { lines, characters } = MOST_OF_RESULT;
  return [call, row('result', clipLines(asText(result), lines, characters).join('\n'))];
}

function turnRows({ input, steps, output }: Turn): string[] {
  return [row('user', input), ...steps.flatMap(stepRows), row('answer', output || '(none)')];
}

/** What `--verbose` prints of one trial. */
export function renderTrial({ suite, name, side, slot, isControl, trial }: Scrubbed<FinishedTrial>): string {
  const { trace, grade } = trial;
  const which = `${isControl ? 'control' : side} ${SERIES[slot.series]} ${slot.index + 1}`;
  const missed = grade.checks.filter(({ passed }) => !passed);
  const rows = [
    ...(trace.skills?.length ? [row('skills', trace.skills.join(', '))] : []),
    ...trace.turns.flatMap(turnRows),
    ...(trace.halt ? [row('halted', trace.halt.message)] : []),
    ...missed.map(({ label, explanations }) => row('missed', [label, ...explanations].join('\n'))),
  ];
  const heading = plainLine(`${name} (${suite}), ${which}: ${grade.passed ? 'passed' : 'missed'}`);
  return `${heading}\n${plainText(rows.join('\n'))}\n\n`;
}
