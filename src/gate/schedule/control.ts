import { allTrials } from '../../compare/history.js';
import { type Lift, liftOf } from '../../compare/lift.js';
import type { Trial } from '../../compare/outcome.js';
import type { Rule } from '../../compare/rule.js';
import type { StepgateError } from '../../core/errors.js';
import type { TrialRunner } from '../trials/trial-runner.js';
import type { Seat } from './seating.js';
import { type CaseRecord, failureOf, sample, together } from './sitting.js';

/** A target is said to be no better than its control only when that has held this many times over. */
const ROUNDS = 4;

export interface ControlResult {
  trials: Map<CaseRecord<Seat>, Trial[]>;
  /** The control only informs, so its failure does not make a case an error. */
  error?: StepgateError;
}

function hasControl({ sitting, history, error }: CaseRecord<Seat>): boolean {
  const checks = history.screen.head[0]?.grade.checks ?? [];
  const isMoreThanTriggering = checks.some(({ dimension }) => dimension !== 'triggering');
  // A request that the target should stay out of goes the same way with it and without it.
  const involvesTarget = sitting.paper.case.exam.shouldTrigger !== false;
  return sitting.planned.control && sitting.isCurrent && !error && isMoreThanTriggering && involvesTarget;
}

/** Runs one target's cases without it. `mayFlag` says that a lack of lift is worth confirming. */
export async function runControl(
  records: readonly CaseRecord<Seat>[],
  runner: TrialRunner,
  rule: Rule,
  mayFlag: boolean,
): Promise<ControlResult> {
  const trials = new Map(records.filter(hasControl).map((record) => [record, [] as Trial[]]));
  const measure = (): Lift | null =>
    liftOf([...trials].map(([{ history }, control]) => ({ head: allTrials(history, 'head'), control })));

  for (let index = 0; index < (mayFlag ? Math.min(ROUNDS, rule.maxTrials) : 1); index++) {
    const round = [...trials].map(async ([record, control]) => {
      const order = record.sitting.order('head', { series: 'sample', index });
      const needsHead = allTrials(record.history, 'head').length <= index;
      const [trial] = await together([
        runner.run({ ...order, control: true }),
        needsHead ? sample(record, ['head'], 'later') : undefined,
      ]);
      control.push(trial);
    });
    const error = await failureOf(together(round));
    if (error) return { trials: new Map(), error };
    if (measure()?.helps !== false) break;
  }
  return { trials };
}
