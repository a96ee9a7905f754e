import { clipLines, plainLine, plainText } from '../core/escape.js';
import { asText } from '../core/json.js';
import type { FinishedTrial, StartedSetup } from '../plan/options.js';
import { shortSha } from '../report/render/phrases.js';
import type { Step, Turn } from '../schema/trace.js';
import type { Trial } from '../schema/trial.js';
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

function trialRows({ trace, grade, crashes = [] }: Trial): string[] {
  const missed = grade.checks.filter(({ passed }) => !passed);
  return [
    ...crashes.map((crash) => row('retried', crash)),
    ...(trace.skills?.length ? [row('skills', trace.skills.join(', '))] : []),
    ...trace.turns.flatMap(turnRows),
    ...(trace.halt ? [row('halted', trace.halt.message)] : []),
    ...missed.map(({ label, explanations }) => row('missed', [label, ...explanations].join('\n'))),
  ];
}

/** What `--verbose` prints of one trial. */
export function renderTrial({
  suite,
  name,
  side,
  slot,
  isControl,
  isFormer,
  outcome,
}: Scrubbed<FinishedTrial>): string {
  const which = `${isControl ? 'control' : side} ${SERIES[slot.series]} ${slot.index + 1}${isFormer ? ' of its baseline form' : ''}`;
  const block = (ending: string, rows: string[]): string =>
    `${plainLine(`${name} (${suite}), ${which}: ${ending}`)}\n${plainText(rows.join('\n'))}\n\n`;
  if ('error' in outcome) return block('not evaluated', [row('error', outcome.error)]);
  return block(outcome.grade.passed ? 'passed' : 'missed', trialRows(outcome));
}

/** What `--verbose` prints before a wait that may last minutes. */
export function renderSetup({ command, sha, isWorkingTree }: Scrubbed<StartedSetup>): string {
  const heading = `Setting up ${isWorkingTree ? 'the working tree' : shortSha(sha)}. Its trials wait for this.`;
  return `${plainLine(heading)}\n${plainText(row('setup', command))}\n\n`;
}
