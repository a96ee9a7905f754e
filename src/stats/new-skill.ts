// A new skill has no baseline, and its benchmark was not written to pass case by case. So the share of
// assertions that it holds, over all its cases, is what is held to `threshold`.

import { allSettledOrThrow, failureOf } from '../core/async.js';
import { TOP_SCORE, type Trial } from '../schema/trial.js';
import { type CaseRecord, sample } from './case-record.js';
import { allTrials, checksHeld } from './case-trials.js';
import type { TestCount } from './confirmation.js';
import { shortfallEValue } from './e-values.js';
import { type Rule, usualHeadTrials } from './rule.js';
import { mean } from './scores.js';

/** A new skill that holds too few of its assertions, which could not be proved. */
export interface Shortfall {
  suite: string;
  share: number;
}

/** Rounds that a skill may take to make up for a poor start. */
const ROUNDS_TO_RECOVER = 4;
const MOST_ROUNDS = 12;

export function neededShare({ threshold }: Pick<Rule, 'threshold'>): number {
  return threshold / TOP_SCORE;
}

/** What holds in a trial that triggered wrongly is not the skill's doing. */
function shareHeld(trial: Trial): number {
  if (trial.grade.checks.some(({ dimension, passed }) => dimension === 'triggering' && !passed)) return 0;
  const { passed, trials } = checksHeld([trial]);
  return trials === 0 ? 1 : passed / trials;
}

/** Sums of fifths are not exact, so a share that just meets the threshold needs some slack. */
function isShort(shares: readonly number[], rule: Rule): boolean {
  return (mean(shares) ?? 1) < neededShare(rule) - 1e-9;
}

export function isWeak({ trials }: CaseRecord, rule: Rule): boolean {
  return isShort(allTrials(trials, 'head').map(shareHeld), rule);
}

/** Runs whole rounds of one skill's cases. When it is proved short, its weak cases are failing. */
export async function holdToThreshold(
  cases: readonly CaseRecord[],
  rule: Rule,
  tests: TestCount,
): Promise<Shortfall | undefined> {
  const counted = cases.filter(({ source }) => !source.terms.isKnownFailing);
  const needed = tests.failing / rule.falseAlarm.failing;
  const mostRounds = Math.min(MOST_ROUNDS, rule.maxTrials);
  for (let rounds = 1; ; rounds++) {
    await allSettledOrThrow(
      counted.map(async (record) => {
        if (record.trials.screen.head.length >= rounds) return;
        record.error ??= await failureOf(sample(record, ['head'], 'screen'));
      }),
    );
    // The cases that are left are not the benchmark, and the run is ERROR.
    if (counted.some(({ error }) => error)) return undefined;

    const shares = counted.flatMap(({ trials }) => trials.screen.head.slice(0, rounds).map(shareHeld));
    if (!isShort(shares, rule)) {
      if (rounds >= usualHeadTrials(rule)) return undefined;
      continue;
    }
    const share = mean(shares) ?? 0;
    const evidence = shortfallEValue(shares, neededShare(rule));
    if (evidence >= needed) {
      for (const record of counted) if (isWeak(record, rule)) record.finding = { kind: 'failing', share };
      return undefined;
    }
    const isHopeful = rounds < ROUNDS_TO_RECOVER || evidence ** (mostRounds / rounds) >= needed;
    if (rounds >= mostRounds || !isHopeful) return { suite: counted[0]?.source.suite ?? '', share };
  }
}
