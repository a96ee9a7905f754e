import type { StepgateError } from '../../core/errors.js';
import type { CaseRun } from '../../run/case-run.js';
import type { TrialRunner } from '../../run/trial-runner.js';
import type { Trial } from '../../schema/trial.js';
import { allSettledOrThrow, type CaseRecord, failureOf, sample } from '../../stats/case-record.js';
import { allTrials } from '../../stats/case-trials.js';
import type { Rule } from '../../stats/rule.js';
import { mean } from '../../stats/scores.js';

export interface ControlledCase {
  head: readonly Trial[];
  control: readonly Trial[];
}

export interface Lift {
  /** Pass rates, each case counting once. */
  head: number;
  control: number;
  /** The target raises the pass rate, or at least the share of checks that hold. */
  helps: boolean;
}

/** The control cannot trigger, so triggering is left out of both. */
function outcomes({ grade }: Trial): number[] {
  return grade.checks
    .filter((check) => check.dimension !== 'triggering')
    .map((check) => Number(check.passed));
}

const passes = (trial: Trial): number => Number(outcomes(trial).every(Boolean));
const shareHeld = (trial: Trial): number => mean(outcomes(trial)) ?? 1;

export function liftOf(cases: readonly ControlledCase[]): Lift | null {
  const compared = cases.filter(({ head, control }) => head.length > 0 && control.length > 0);
  if (compared.length === 0) return null;
  const rate = (side: keyof ControlledCase, measure: (trial: Trial) => number): number =>
    mean(compared.map((trials) => mean(trials[side].map(measure)))) ?? 0;
  const head = rate('head', passes);
  const control = rate('control', passes);
  const holdsMore = rate('head', shareHeld) > rate('control', shareHeld);
  return { head, control, helps: head > control || (head === control && holdsMore) };
}

/** A target is said to be no better than its control only when that has held this many times over. */
const ROUNDS = 4;

export interface ControlResult {
  trials: Map<CaseRecord<CaseRun>, Trial[]>;
  /** The control only informs, so its failure does not make a case an error. */
  error?: StepgateError;
}

function hasControl({ source, trials, error }: CaseRecord<CaseRun>): boolean {
  const checks = trials.screen.head[0]?.grade.checks ?? [];
  const isMoreThanTriggering = checks.some(({ dimension }) => dimension !== 'triggering');
  // A request that the target should stay out of goes the same way with it and without it.
  const involvesTarget = source.version.case.spec.shouldTrigger !== false;
  return source.planned.control && source.isCurrent && !error && isMoreThanTriggering && involvesTarget;
}

/** Runs one target's cases without it. `mayFlag` says that a lack of lift is worth confirming. */
export async function runControl(
  records: readonly CaseRecord<CaseRun>[],
  runner: TrialRunner,
  rule: Rule,
  mayFlag: boolean,
): Promise<ControlResult> {
  const trials = new Map(records.filter(hasControl).map((record) => [record, [] as Trial[]]));
  const measure = (): Lift | null =>
    liftOf([...trials].map(([{ trials }, control]) => ({ head: allTrials(trials, 'head'), control })));

  for (let index = 0; index < (mayFlag ? Math.min(ROUNDS, rule.maxTrials) : 1); index++) {
    const round = [...trials].map(async ([record, control]) => {
      const order = record.source.order('head', { series: 'sample', index });
      const needsHead = allTrials(record.trials, 'head').length <= index;
      const [trial] = await allSettledOrThrow([
        runner.run({ ...order, control: true }),
        needsHead ? sample(record, ['head'], 'later') : undefined,
      ]);
      control.push(trial);
    });
    const error = await failureOf(allSettledOrThrow(round));
    if (error) return { trials: new Map(), error };
    if (measure()?.helps !== false) break;
  }
  return { trials };
}
