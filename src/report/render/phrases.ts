// Plain text that the renderers share. Each escapes it in its own way.

import { groupBy } from '../../core/collections.js';
import { count, figure } from '../../core/wording.js';
import { costText } from '../../model/cost.js';
import type { Blame, CaseReport, CaseStatus } from '../../schema/case-report.js';
import type { BannedCall, BroadDrop, Report, RunUsage, TargetReport } from '../../schema/report.js';
import { ratio, type Scores, severityOf, type Tally } from '../../schema/trial.js';
import { checksHeld } from '../../stats/case-trials.js';
import { criticalTrial, type Entry, fallText, percent } from '../case-facts.js';
import { type Group, objectionsTo, passes } from './outline.js';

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

/** A case's status. Ignored debt rests on a trial or two, so its words claim little. */
export function statusText(result: CaseReport): string {
  if (result.criticalMiss !== undefined) return 'critical miss';
  if (result.fallChance !== undefined) return 'possibly worse';
  if (passes(result) || result.verdict !== 'PASS') return STATUS_WORDS[result.status];
  return result.standing || result.status === 'already_failing' ? 'missed on both sides' : 'partly met';
}

const ONE_MISS = 'The case is critical, so one miss is enough to fail.';

/** What a case's status rests on, where its counts alone would not explain it. */
export function groundsOf({ criticalMiss, fallChance }: CaseReport): string[] {
  if (criticalMiss !== undefined) return [ONE_MISS];
  return fallChance === undefined ? [] : [`It is ${fallText(fallChance)}.`];
}

/** Why a case fails or flags. For a critical miss, what went wrong in that very trial. */
export function missTexts(result: CaseReport): string[] {
  const checks = criticalTrial(result)?.grade.checks;
  return checks?.flatMap((check) => (check.passed ? [] : check.explanations)) ?? objectionsTo(result);
}

/** Completes "It called refund …". */
export function bannedText({ label, seen }: BannedCall, { trials: { base, head } }: CaseReport): string {
  const onBase =
    base.length > 0
      ? `and never on the baseline (${count(base.length, 'trial')})`
      : 'with no baseline to compare';
  return `in ${figure(seen)} of ${count(head.length, 'head trial')}, ${onBase}. The check: ${label}`;
}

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
    "Set the `api-key` input or `OPENAI_API_KEY`, or for Claude `anthropic-api-key` or `ANTHROPIC_API_KEY`. A pull request from a fork gets no secrets: to evaluate those, add stepgate's workflow for forks, `examples/workflows/fork.yml`.",
  endpoint: 'Check the endpoint, its key and its quota, then run again.',
  budget:
    '`stepgate run --dry-run` shows what the change would take. Any trials that finished are cached for the next run.',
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

/** A side's trials that passed, or for a benchmark its share of checks that held. */
export function sideText(result: CaseReport, side: 'base' | 'head' | 'control'): string {
  const { passed, trials } = checksHeld(result.byAssertion ? result.trials[side] : []);
  return trials > 0 ? `${percent(passed / trials)} of checks` : tallyText(result[side]);
}

export function scoreText(scores: Scores, dimension: keyof Scores): string {
  const score = scores[dimension];
  if (score === null) return 'n/a';
  // As a number, "Regression 0" would read as no regression, which is the opposite.
  if (dimension === 'regression') return score === 0 ? 'found' : 'none found';
  // Two decimals, so that 3.96 does not read as a passing 4.
  const rounded = Number(score.toFixed(2));
  return dimension === 'scopeFit' && rounded > 0 ? `+${rounded}` : `${rounded}`;
}

/** "4.2 → 4.6" where the baseline has a score too. */
export function bothScoresText({ scores, baseScores }: TargetReport, dimension: keyof Scores): string {
  const head = scoreText(scores, dimension);
  return dimension !== 'regression' && baseScores && baseScores[dimension] !== null
    ? `${scoreText(baseScores, dimension)} → ${head}`
    : head;
}

/** The difference of two shares, as it follows from their rounded percentages: "+5", "-12". */
export function pointsText(from: number, to: number): string {
  const points = Math.round(to * 100) - Math.round(from * 100);
  return `${points >= 0 ? '+' : ''}${points}`;
}

export function changeText(from: number, to: number): string {
  const points = pointsText(from, to);
  return `${points} ${Math.abs(Number(points)) === 1 ? 'point' : 'points'}`;
}

export function liftText({ lift, cases }: TargetReport): string {
  if (!lift) return 'n/a';
  const { head, control, base } = lift;
  const unit = cases.some(({ byAssertion }) => byAssertion) ? ' of assertions' : '';
  const before = base === undefined ? '' : `; ${percent(base)} on the baseline`;
  const controlled = cases.filter((item) => item.control).length;
  const part = controlled > 0 && controlled < cases.length ? `, in ${count(controlled, 'case')}` : '';
  return `${changeText(control, head)}${part} (${percent(head)}${unit} with, ${percent(control)} without${before})`;
}

export function usageText(usage: RunUsage): string {
  const { requests, inputTokens, outputTokens, trials, cachedTrials, seconds, cost } = usage;
  const whole = Math.round(seconds);
  const cached = (amount = 0): string => (amount > 0 ? ` (${figure(amount)} cached)` : '');
  // Trials ran, and none went through our client: their requests were not none, but unseen.
  const isOwnAgent = requests === 0 && trials > cachedTrials;
  return joinFacts(
    `${count(trials, 'trial')}${cached(cachedTrials)}`,
    !isOwnAgent && count(requests, 'model request'),
    isOwnAgent && inputTokens + outputTokens === 0
      ? 'no token use reported'
      : `${count(inputTokens, 'token')} in${cached(usage.cachedInputTokens)}, ${figure(outputTokens)} out`,
    cost !== undefined && `cost ${costText(cost)}`,
    whole < 60 ? `${seconds.toFixed(1)} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`,
  );
}

const GRAVEST_FIRST = (Object.keys(STATUS_WORDS) as CaseStatus[]).reverse();

export function gravestFirst(entries: readonly Entry[]): Entry[] {
  return entries.toSorted(
    ({ result: a }, { result: b }) =>
      severityOf(b.verdict) - severityOf(a.verdict) ||
      GRAVEST_FIRST.indexOf(a.status) - GRAVEST_FIRST.indexOf(b.status) ||
      Number(b.stepsChanged) - Number(a.stepsChanged),
  );
}

/** "12 cases: 1 regressed, 11 passed", gravest first. */
export function totalsText(entries: readonly Entry[]): string {
  const totals = groupBy(gravestFirst(entries), ({ target, result }) =>
    target.untested && passes(result) ? 'did not read the edit' : statusText(result),
  );
  const parts = [...totals].map(([words, own]) => `${figure(own.length)} ${words}`);
  return `${count(entries.length, 'case')}: ${parts.join(', ')}`;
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
  if (restored === group.length)
    return `Undoing ${edits} restores ${restored === 2 ? 'both' : `all ${restored}`} cases.`;
  return `Undoing ${edits} was shown to restore ${restored} of these cases; the rest changed their steps in the same way.`;
}

export function restoreAdvice({ baseText, headText }: Blame): string {
  if (baseText === '') return 'remove the added `+` text';
  return headText === '' ? 'restore the deleted `-` text' : 'restore the `-` text in place of the `+` text';
}

/** The first few, and a last one that counts the rest. Blanks go: an empty list item can make a heading. */
export function firstOf(texts: readonly string[], most: number): string[] {
  const distinct = [...new Set(texts)].filter((text) => text.trim() !== '');
  if (distinct.length <= most + 1) return distinct;
  return [...distinct.slice(0, most), `And ${distinct.length - most} more.`];
}
