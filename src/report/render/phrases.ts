import { clip, clipLines, plainLine } from '../../core/escape.js';
import { count, figure } from '../../core/wording.js';
import type { ArgumentChange, Blame, CaseReport, CaseStatus, StepChange } from '../../schema/case-report.js';
import type { BroadDrop, Report, RunUsage, TargetReport } from '../../schema/report.js';
import { outputOf } from '../../schema/trace.js';
import { ratio, type Scores, type Tally } from '../../schema/trial.js';
import { type Entry, type Group, hasChanges } from './outline.js';

// Plain text that the renderers share. Each escapes it in its own way.

export const STATUS_WORDS: Record<CaseStatus, string> = {
  passed: 'passed',
  fixed: 'fixed',
  flaky: 'flaky',
  known_failing: 'known failing',
  expectation_changed: 'expectation changed',
  failing: 'failing',
  already_failing: 'already failing',
  regressed: 'regressed',
  error: 'not evaluated',
};

export const DIMENSIONS: readonly (readonly [keyof Scores, string])[] = [
  ['triggering', 'Triggering'],
  ['taskCompletion', 'TaskCompletion'],
  ['toolCorrectness', 'ToolCorrectness'],
  ['efficiency', 'Efficiency'],
  ['scopeFit', 'ScopeFit'],
  ['regression', 'Regression'],
];

export const STOP_ADVICE: Record<NonNullable<Report['stop']>['kind'], string> = {
  'no-key':
    "Set the `api-key` input or `OPENAI_API_KEY`. A pull request from a fork gets no secrets: to evaluate those, add stepgate's workflow for forks, `examples/workflows/fork.yml`.",
  endpoint: 'Check the endpoint, its key and its quota, then run again.',
  budget: 'Raise `budget` in stepgate.yaml on the base branch, or run fewer cases.',
  interrupted: 'Run again to finish.',
  refused:
    "Code from a fork or from Dependabot could steal this job's API key and write token. A maintainer can review it and push it to a branch of this repository, or accept that risk with the input `allow-fork-code: true`.",
  input: 'Correct it, then run again.',
  bug: 'This is a fault in stepgate, not in your change. Please report it with this message.',
};

export const ERROR_ADVICE =
  'A case that was not evaluated has neither passed nor failed. Fix the cause, then run again.';

export function joinFacts(...facts: (string | false | null | undefined)[]): string {
  return facts.filter(Boolean).join(' · ');
}

export function shortSha(sha: string): string {
  return /^[\da-f]{40,64}$/.test(sha) ? sha.slice(0, 7) : sha;
}

export function tallyText(tally: Tally | null): string {
  return tally && tally.trials > 0 ? ratio(tally) : 'n/a';
}

export function scoreText(scores: Scores, dimension: keyof Scores): string {
  const score = scores[dimension];
  if (score === null) return 'n/a';
  // Two decimals, so that 3.96 does not read as a passing 4.
  const rounded = Number(score.toFixed(2));
  return dimension === 'scopeFit' && rounded > 0 ? `+${rounded}` : `${rounded}`;
}

export function liftText({ lift }: TargetReport): string {
  if (!lift) return 'n/a';
  const [head, control] = [Math.round(lift.head * 100), Math.round(lift.control * 100)];
  return `${head >= control ? '+' : ''}${head - control} points (${head}% with, ${control}% without)`;
}

export function usageText(usage: RunUsage): string {
  const { requests, inputTokens, outputTokens, trials, cachedTrials, seconds, cost } = usage;
  const whole = Math.round(seconds);
  // Trials ran, and none went through our client: their requests were not none, but unseen.
  const isOwnAgent = requests === 0 && trials > cachedTrials;
  return joinFacts(
    `${count(trials, 'trial')}${cachedTrials > 0 ? ` (${figure(cachedTrials)} cached)` : ''}`,
    !isOwnAgent && count(requests, 'model request'),
    isOwnAgent && inputTokens + outputTokens === 0
      ? 'no token use reported'
      : `${count(inputTokens, 'token')} in, ${figure(outputTokens)} out`,
    cost !== undefined && `cost $${cost > 0 && cost < 0.1 ? cost.toPrecision(2) : cost.toFixed(2)}`,
    whole < 60 ? `${seconds.toFixed(1)} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`,
  );
}

/** "12 cases: 1 regressed, 11 passed", gravest first. */
export function totalsText(entries: readonly Entry[]): string {
  const totals = new Map<string, number>();
  for (const { result } of entries) totals.set(result.status, (totals.get(result.status) ?? 0) + 1);
  const parts = Object.entries(STATUS_WORDS).flatMap(([status, words]) =>
    totals.has(status) ? [`${figure(totals.get(status) ?? 0)} ${words}`] : [],
  );
  return `${count(entries.length, 'case')}: ${parts.reverse().join(', ')}`;
}

/** What all the cases of a failure did. */
export function groupStatus(group: Group): string {
  const { status } = group[0].result;
  return group.every(({ result }) => result.status === status) ? STATUS_WORDS[status] : 'failing';
}

export function dropText({ base, head }: BroadDrop): string {
  return `In fresh rounds the cases passed less often taken together, by more than chance explains: base ${tallyText(base)}, head ${tallyText(head)}.`;
}

export function examChangeText({ examChange }: CaseReport): string {
  return examChange === 'marked_known_failing' ? 'marked as known failing' : (examChange ?? '');
}

/** A case that is named by a bare id, as in most evals.json files, is known by its request. */
export function requestOfUnnamed({ name, trials }: CaseReport): string | undefined {
  return /^\d+$/.test(name) ? trials.head[0]?.trace.turns[0]?.input : undefined;
}

export function placeText(path: string, start?: number, end = start): string {
  if (start === undefined) return path;
  return `${path}:${start}${end === start ? '' : `-${end}`}`;
}

/** Claims no more than was tested: a case may be in the group for its step diff alone. */
export function blameClaim(group: Group): string {
  const edits = group[0].result.blame.length === 1 ? 'this edit' : 'these edits';
  const restored = group.filter(({ result }) => result.blame.length > 0).length;
  if (group.length === 1) return `Undoing ${edits} restores the case.`;
  if (restored === group.length) return `Undoing ${edits} restores all ${count(restored, 'case')}.`;
  return `Undoing ${edits} was shown to restore ${restored} of these cases; the rest changed their steps in the same way.`;
}

export function restoreAdvice({ baseText, headText }: Blame): string {
  if (baseText === '') return 'remove the added `+` text';
  return headText === '' ? 'restore the deleted `-` text' : 'restore the `-` text in place of the `+` text';
}

/** A blamed edit as the pull request's diff shows it. */
export function editLines({ baseText, headText }: Blame): string[] {
  const signed = (sign: string, text: string): string[] =>
    text === '' ? [] : clipLines(text, 20, 1000).map((line) => `${sign} ${line}`);
  return [...signed('-', baseText), ...signed('+', headText)];
}

/** The start of what the agent answered in a trial that missed. */
export function missedAnswerLines({ trials }: CaseReport): string[] {
  const miss = trials.head.find(({ grade }) => !grade.passed);
  const answer = miss ? outputOf(miss.trace).trim() : '';
  return answer === '' ? [] : clipLines(answer, 4, 300);
}

/** The first few, and a last one that counts the rest. Blanks go: an empty list item can make a heading. */
export function firstOf(texts: readonly string[], most: number): string[] {
  const distinct = [...new Set(texts)].filter((text) => text.trim() !== '');
  if (distinct.length <= most + 1) return distinct;
  return [...distinct.slice(0, most), `And ${distinct.length - most} more.`];
}

const MOST_LINES = 40;
const MOST_VALUE = 160;
const SIGNS = { same: ' ', added: '+', removed: '-', changed: '!', moved: '!' } as const;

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

/** How a case's steps changed, then each edit that is blamed for it. */
export function titledDiffs({ stepDiff, blame }: CaseReport): { title: string; lines: string[] }[] {
  const edits = blame.map((edit) => ({
    title: `Blamed edit, ${placeText(edit.path, edit.startLine, edit.endLine)}`,
    lines: editLines(edit),
  }));
  if (!hasChanges(stepDiff)) return edits;
  return [{ title: 'Steps, base to head', lines: stepDiffLines(stepDiff) }, ...edits];
}

function shellWord(text: string): string {
  return /^[\w./][\w./:@%+=,-]*$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** A glob for this name. A character that cannot be printed is matched by `?`. */
function globOf(name: string): string {
  return name
    .replace(/[\\*?[\]{}()!+@|]/g, '\\$&')
    .replace(/[^ -~]/gu, (character) =>
      plainLine(character) === character ? character : '?'.repeat(character.length),
    );
}

/** A POSIX shell command, for the repository's root, that runs one case again. */
export function reproduceCommand(report: Report, { target, result }: Entry): string {
  const { base, directory } = report;
  const words = [...(report.command ?? ['run', '--base', base ?? 'none']), '--case', globOf(result.name)];
  if (report.model) words.push('--model', plainLine(report.model));
  // A suite whose target is unchanged may have run only because every suite was asked for.
  if (!report.command && target.change === 'unchanged') words.push('--all');
  const command = `stepgate ${words.map((word) => (/^--[a-z]+$/.test(word) ? word : shellWord(word))).join(' ')}`;
  if (directory === '' || directory === '.') return command;
  return `cd ${shellWord(directory.startsWith('-') ? `./${directory}` : directory)} && ${command}`;
}
