// A case's step diff, blamed edits and telling trial, as lines of plain text. Each renderer escapes them.

import { clip, clipLines, plainLine } from '../../core/escape.js';
import { count } from '../../core/wording.js';
import type { ArgumentChange, Blame, CaseReport, StepChange } from '../../schema/case-report.js';
import { outputOf, stepsOf } from '../../schema/trace.js';
import { criticalTrial } from '../case-facts.js';
import { changedWords, excerptOf, type Runs } from './changed-words.js';
import { hasChanges } from './outline.js';
import { placeText } from './phrases.js';

const MOST_LINES = 40;
const MOST_VALUE = 160;
const LONG_LINE = 160;
const SIGNS = { same: ' ', added: '+', removed: '-', changed: '!', moved: '!' } as const;

interface TitledLines {
  title: string;
  lines: string[];
}

interface EditRow {
  sign: '-' | '+';
  runs: Runs;
  /** The edit has a long line, so its rows are excerpts. */
  isLong: boolean;
}

/** A blamed edit as the pull request's diff shows it, in at most so many lines a side and characters a line. */
export function editRows({ baseText, headText }: Blame, mostLines = 20, mostEach = 1000): EditRow[] {
  const linesOf = (text: string): string[] =>
    text === '' ? [] : text.replace(/\r?\n$|\r$/, '').split(/\r\n?|\n/);
  const { base, head } = changedWords(linesOf(baseText), linesOf(headText));
  const isLong = [...base, ...head].some((runs) => runs.join('').length > LONG_LINE);
  const signed = (sign: EditRow['sign'], lines: Runs[]): EditRow[] => {
    const shown = lines.length > mostLines + 1 ? lines.slice(0, mostLines) : lines;
    const rest = shown.length < lines.length ? [[`… ${lines.length - shown.length} more lines`]] : [];
    return [...shown, ...rest].map((runs) => ({
      sign,
      runs: isLong ? excerptOf(runs, mostEach) : runs,
      isLong,
    }));
  };
  return [...signed('-', base), ...signed('+', head)];
}

/** The lines of a `diff` block. In long lines the changed words are marked, as `git diff --word-diff` does. */
export function editLines(edit: Blame): string[] {
  return editRows(edit).map(({ sign, runs, isLong }) => {
    const [open, close] = sign === '-' ? ['[-', '-]'] : ['{+', '+}'];
    const marked = runs.map((run, index) => (isLong && index % 2 === 1 && run ? open + run + close : run));
    return `${sign} ${marked.join('')}`;
  });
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
export function criticalSteps(result: CaseReport): TitledLines | undefined {
  const trial = criticalTrial(result);
  if (!trial) return undefined;
  const steps = stepsOf(trial.trace).map((step, index) => `${index + 1}. ${callText(step)}`);
  const rest = steps.length > MOST_LINES ? [`… ${count(steps.length - MOST_LINES, 'more step')}`] : [];
  return {
    title: `Steps of head trial ${(result.criticalMiss ?? 0) + 1}, which missed`,
    lines: steps.length > 0 ? [...steps.slice(0, MOST_LINES), ...rest] : ['No tool was called.'],
  };
}

/** The steps of a critical miss, or else how a case's steps changed. */
export function titledSteps(result: CaseReport): TitledLines[] {
  const critical = criticalSteps(result);
  if (critical) return [critical];
  const { stepDiff } = result;
  return hasChanges(stepDiff) ? [{ title: 'Steps, base to head', lines: stepDiffLines(stepDiff) }] : [];
}

export function editTitle({ path, startLine, endLine }: Blame): string {
  return `Blamed edit, ${placeText(path, startLine, endLine)}`;
}
