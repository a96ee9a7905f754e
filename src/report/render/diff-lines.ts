// A case's step diff, blamed edits and telling trial, as lines of plain text. Each renderer escapes them.

import { clip, clipLines, plainLine } from '../../core/escape.js';
import { count } from '../../core/wording.js';
import type { ArgumentChange, Blame, CaseReport, StepChange } from '../../schema/case-report.js';
import { outputOf, stepsOf } from '../../schema/trace.js';
import { hasChanges } from './outline.js';
import { placeText } from './phrases.js';

const MOST_LINES = 40;
const MOST_VALUE = 160;
const SIGNS = { same: ' ', added: '+', removed: '-', changed: '!', moved: '!' } as const;

/** A blamed edit as the pull request's diff shows it. */
export function editLines({ baseText, headText }: Blame): string[] {
  const signed = (sign: string, text: string): string[] =>
    text === '' ? [] : clipLines(text, 20, 1000).map((line) => `${sign} ${line}`);
  return [...signed('-', baseText), ...signed('+', headText)];
}

/** The start of what the agent answered in a trial that missed. */
export function missedAnswerLines({ trials, criticalMiss = 0 }: CaseReport): string[] {
  const miss = trials.head.slice(criticalMiss).find(({ grade }) => !grade.passed);
  const answer = miss ? outputOf(miss.trace).trim() : '';
  return answer === '' ? [] : clipLines(answer, 4, 300);
}

/** Long values are shown from just before where they part, or both would be clipped to the same text. */
function argumentLines({ key, base, head }: ArgumentChange): string[] {
  const [before = '', after = ''] = [JSON.stringify(base), JSON.stringify(head)];
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  const start = shared > MOST_VALUE - 40 ? shared - 40 : 0;
  const line = (sign: string, value: string): string[] => {
    const shown = clip(start > 0 ? `…${value.slice(start)}` : value, MOST_VALUE);
    return value === '' ? [] : [`${sign}   ${plainLine(`${clip(key, 80)}: ${shown}`)}`];
  };
  return [...line('-', before), ...line('+', after)];
}

function callText({ tool, input }: Pick<StepChange, 'tool' | 'input'>): string {
  const showsInput = input && Object.keys(input).length > 0;
  return plainLine(`${clip(tool, 100)} ${showsInput ? clip(JSON.stringify(input), MOST_VALUE) : ''}`);
}

function stepLines({ op, tool, input, changes = [] }: StepChange): string[] {
  const call = callText(changes.length === 0 ? { tool, input } : { tool });
  const remark = op === 'moved' ? ' (moved)' : op === 'changed' ? ' (arguments changed)' : '';
  return [`${SIGNS[op]} ${call}${remark}`, ...changes.flatMap(argumentLines)];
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

/** Every step of the trial that missed a critical check, numbered as its explanations number them. */
export function criticalTrial({
  criticalMiss,
  trials,
}: CaseReport): { title: string; lines: string[] } | undefined {
  const trial = criticalMiss === undefined ? undefined : trials.head[criticalMiss];
  if (!trial) return undefined;
  const steps = stepsOf(trial.trace).map((step, index) => `${index + 1}. ${callText(step)}`);
  const rest = steps.length > MOST_LINES ? [`… ${count(steps.length - MOST_LINES, 'more step')}`] : [];
  return {
    title: `Steps of head trial ${(criticalMiss ?? 0) + 1}, which missed`,
    lines: steps.length > 0 ? [...steps.slice(0, MOST_LINES), ...rest] : ['No tool was called.'],
  };
}

/** The steps of a critical miss or how a case's steps changed, then each edit that is blamed for it. */
export function titledDiffs(result: CaseReport): { title: string; lines: string[] }[] {
  const { stepDiff, blame } = result;
  const edits = blame.map((edit) => ({
    title: `Blamed edit, ${placeText(edit.path, edit.startLine, edit.endLine)}`,
    lines: editLines(edit),
  }));
  const critical = criticalTrial(result);
  if (critical) return [critical, ...edits];
  if (!hasChanges(stepDiff)) return edits;
  return [{ title: 'Steps, base to head', lines: stepDiffLines(stepDiff) }, ...edits];
}
