import { allSettledOrThrow, failureOf } from '../../core/async.js';
import { getOrAdd } from '../../core/collections.js';
import { StopError } from '../../core/errors.js';
import type { PlanContext } from '../../plan/context.js';
import { controlledCases, type PlannedSuite } from '../../plan/plan.js';
import { type DecidedCase, groupByTarget } from '../../run/case-run.js';
import type { Runtime } from '../../run/runtime.js';
import type { Trial } from '../../schema/trial.js';
import { failsRun, sample } from '../../stats/case-record.js';
import { allTrials, isUnaffected } from '../../stats/case-trials.js';
import type { Rule } from '../../stats/rule.js';
import { mean } from '../../stats/scores.js';

interface ControlledCase {
  head: readonly Trial[];
  control: readonly Trial[];
  base?: readonly Trial[];
  /** It counts by its share of assertions, and not by whole trials. */
  byAssertion?: boolean;
}

interface Lift {
  /** Pass rates, each case counting once. */
  head: number;
  control: number;
  /** For a benchmark whose cases all ran on the baseline. */
  base?: number;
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
  const rate = (side: 'base' | 'head' | 'control', measure?: (trial: Trial) => number): number =>
    mean(
      compared.map((own) => mean((own[side] ?? []).map(measure ?? (own.byAssertion ? shareHeld : passes)))),
    ) ?? 0;
  const head = rate('head');
  const control = rate('control');
  const hasBase =
    compared.some(({ byAssertion }) => byAssertion) && compared.every(({ base }) => base?.length);
  const holdsMore = rate('head', shareHeld) > rate('control', shareHeld);
  return {
    head,
    control,
    base: hasBase ? rate('base') : undefined,
    helps: head > control || (head === control && holdsMore),
  };
}

/** A target is said to be no better than its control only when that has held this many times over. */
const ROUNDS = 4;

export interface Controls {
  trials: Map<DecidedCase, Trial[]>;
  /** The control only informs, so its failure is a note and does not make a case an error. */
  notes: string[];
  /** The run stopped before all were run. */
  isCut: boolean;
}

/**
 * Whether doing no better than its control would flag the target. A part of a suite cannot show that, and it is no
 * finding about a change that touches neither the target nor its cases.
 */
export function needsLift({ smoke, isPartial, isUntouched }: PlannedSuite, { only }: PlanContext): boolean {
  return !only && !smoke && !isPartial && !isUntouched;
}

function hasControl({ source, trials, error }: DecidedCase): boolean {
  const checks = trials.screen.head[0]?.grade.checks ?? [];
  const isMoreThanTriggering = checks.some(({ dimension }) => dimension !== 'triggering');
  // A request that the target should stay out of goes the same way with it and without it.
  const involvesTarget = source.version.case.spec.shouldTrigger !== false;
  return source.planned.control && source.isCurrent && !error && isMoreThanTriggering && involvesTarget;
}

/** An edit that had no part in a case cannot have changed what the target adds to it. */
function mayHaveLostLift({ source, trials }: DecidedCase): boolean {
  return source.planned.change === 'unchanged' || !isUnaffected(trials);
}

/** Runs one target's cases without it. `mayFlag` says that a lack of lift is worth confirming. */
async function runControl(
  label: string,
  records: readonly DecidedCase[],
  runtime: Runtime,
  rule: Rule,
  mayFlag: boolean,
): Promise<Controls> {
  const all = records.filter(hasControl);
  const trials = new Map<DecidedCase, Trial[]>();
  const measure = (): Lift | null =>
    liftOf(
      [...trials].map(([record, control]) => ({
        head: allTrials(record.trials, 'head'),
        control,
        byAssertion: record.source.terms.byAssertion,
      })),
    );
  const runOne = async (record: DecidedCase, index: number): Promise<void> => {
    const control = getOrAdd(trials, record, () => []);
    if (control.length > index) return;
    const spec = record.source.trialSpec('head', { series: 'sample', index });
    const needsHead = allTrials(record.trials, 'head').length <= index;
    const [trial] = await allSettledOrThrow([
      runtime.trial({ ...spec, control: true }),
      needsHead ? sample(record, ['head'], 'later') : undefined,
    ]);
    control.push(trial);
  };

  const first = all
    .filter(mayHaveLostLift)
    .filter(({ source }, index) => index < controlledCases(source.planned, rule));
  const confirming = Array.from({ length: mayFlag ? Math.min(ROUNDS, rule.maxTrials) : 0 }, (_, index) => ({
    cases: all,
    index,
  }));
  for (const { cases, index } of [{ cases: first, index: 0 }, ...confirming]) {
    const error = await failureOf(allSettledOrThrow(cases.map((record) => runOne(record, index))));
    if (error) {
      const isCut = error instanceof StopError;
      return {
        trials: new Map(),
        notes: isCut ? [] : [`The control for ${label} could not run. ${error.message}`],
        isCut,
      };
    }
    if (measure()?.helps !== false) break;
  }
  return { trials, notes: [], isCut: false };
}

export async function runControls(
  records: readonly DecidedCase[],
  context: PlanContext,
  rule: Rule,
  runtime: Runtime,
): Promise<Controls> {
  const controls = await allSettledOrThrow(
    [...groupByTarget(records)].map(([label, own]) => {
      const mayFlag = own.some(({ source }) => needsLift(source.planned, context)) && !own.some(failsRun);
      return runControl(label, own, runtime, rule, mayFlag);
    }),
  );
  return {
    trials: new Map(controls.flatMap(({ trials }) => [...trials])),
    notes: controls.flatMap(({ notes }) => notes),
    isCut: controls.some(({ isCut }) => isCut),
  };
}
