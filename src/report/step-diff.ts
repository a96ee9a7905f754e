import type { ArgumentChange, StepChange } from '../compare/step-change.js';
import { count } from '../core/wording.js';
import { clip, plainLine } from './escape.js';

const MOST_LINES = 40;
const MOST_VALUE = 160;
const SIGNS = { same: ' ', added: '+', removed: '-', changed: '!', moved: '!' } as const;

export function hasChanges(diff: readonly StepChange[]): boolean {
  return diff.some((step) => step.op !== 'same');
}

/** Long values are shown from just before where they part, or both would be clipped to the same text. */
function argumentLines({ key, base, head }: ArgumentChange): string[] {
  const [before, after] = [base, head].map((value) => (value === undefined ? '' : JSON.stringify(value))) as [
    string,
    string,
  ];
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  const start = shared > MOST_VALUE - 40 ? shared - 40 : 0;
  const line = (sign: string, value: string): string[] => {
    const shown = clip(start > 0 ? `…${value.slice(start)}` : value, MOST_VALUE);
    return value === '' ? [] : [`${sign}   ${plainLine(`${clip(key, 80)}: ${shown}`)}`];
  };
  return [...line('-', before), ...line('+', after)];
}

function stepLines({ op, tool, input, changes = [] }: StepChange): string[] {
  const showsInput = input && changes.length === 0 && Object.keys(input).length > 0;
  const call = `${clip(tool, 100)} ${showsInput ? clip(JSON.stringify(input), MOST_VALUE) : ''}`;
  const remark = op === 'moved' ? ' (moved)' : op === 'changed' ? ' (arguments changed)' : '';
  return [`${SIGNS[op]} ${plainLine(call)}${remark}`, ...changes.flatMap(argumentLines)];
}

/** The lines of a `diff` block. Unchanged steps far from any change are folded. */
export function stepDiffLines(diff: readonly StepChange[]): string[] {
  const isFar = (index: number): boolean =>
    index < diff.length && !hasChanges(diff.slice(Math.max(0, index - 2), index + 3));
  const lines: string[] = [];
  let turn: number | undefined;
  let folded = 0;
  for (const [index, step] of diff.entries()) {
    if (diff.length > 8 && isFar(index) && (folded > 0 || isFar(index + 1))) {
      folded++;
      if (isFar(index + 1)) continue;
      lines.push(`  … ${count(folded, 'unchanged step')}`);
      folded = 0;
      continue;
    }
    if (step.turn !== undefined && step.turn !== turn) lines.push(`@@ turn ${step.turn} @@`);
    turn = step.turn;
    lines.push(...stepLines(step));
  }
  if (lines.length <= MOST_LINES) return lines;
  return [...lines.slice(0, MOST_LINES), `  … ${count(lines.length - MOST_LINES, 'more line')}`];
}
