import { CrashError, RefusedError, SideError } from '../core/errors.js';
import { NotRecordedError } from '../match/expectation.js';
import type { Paper, PlannedCase, PlannedSuite } from '../plan/plan.js';
import type { Trial } from '../schema/outcome.js';
import type { Sitting, Slot } from '../stats/case-record.js';
import type { Side } from '../stats/case-trials.js';
import { alreadyFailingPolicy } from '../stats/status.js';
import type { TrialOrder } from '../store/identity.js';
import type { GatePolicy } from '../suite/config.js';
import type { TrialRunner } from './trial-runner.js';

/** A sitting of one form of a planned case. */
export interface Seat extends Sitting {
  planned: PlannedSuite;
  item: PlannedCase;
  paper: Paper;
  /** The head's form of the case, not the baseline's. */
  isCurrent: boolean;
  /** The order for a trial of one side, from which the control's and blame's are derived. */
  order(side: Side, slot: Slot): TrialOrder;
  /** What stopped the base's trials, and whether any of them finished. */
  baseline: { fault?: unknown; hasRun: boolean };
}

/** Why the baseline never got through this form, when running again would not help. */
export function lastingFault({ baseline: { fault, hasRun } }: Seat): string | undefined {
  const lasts =
    fault instanceof CrashError || fault instanceof RefusedError || fault instanceof NotRecordedError;
  return lasts && !hasRun ? fault.message : undefined;
}

function seat(
  planned: PlannedSuite,
  item: PlannedCase,
  paper: Paper,
  runner: TrialRunner,
  policy: GatePolicy,
  ofSuite: { headFault?: SideError },
): Seat {
  const { suite, head, base } = planned;
  const isCurrent = paper === item.current;
  const decides = isCurrent && !planned.smoke;
  const judge = paper.settings.judge ?? base?.model ?? head.model;
  const order = (side: Side, slot: Slot): TrialOrder => {
    const [examinee, rival] = side === 'base' && base ? [base, head] : [head, base ?? undefined];
    return { suitePath: suite.path, examinee, rival, paper, judge, slot };
  };
  const baseline: Seat['baseline'] = { hasRun: false };
  const runBase = async (slot: Slot): Promise<Trial> => {
    try {
      const trial = await runner.run(order('base', slot));
      baseline.hasRun = true;
      return trial;
    } catch (error) {
      baseline.fault ??= error;
      throw error;
    }
  };
  const run = async (side: Side, slot: Slot): Promise<Trial> => {
    // A head that cannot run at all leaves nothing to compare, so the baseline spends no more.
    if (side === 'base') return ofSuite.headFault ? Promise.reject(ofSuite.headFault) : runBase(slot);
    return runner.run(order(side, slot)).catch((error: unknown) => {
      if (error instanceof SideError && isCurrent) ofSuite.headFault ??= error;
      throw error;
    });
  };
  return {
    planned,
    item,
    paper,
    order,
    baseline,
    isCurrent,
    suite: decides ? suite.path : null,
    terms: {
      hasBase: base !== null && !(isCurrent && item.baselineFault !== undefined),
      isNew: item.examChange === 'added' && !planned.isAdopted,
      isKnownFailing: paper.case.knownFailing !== undefined,
      blocksIfAlreadyFailing: decides && alreadyFailingPolicy(policy, suite.isBenchmark) === 'fail',
    },
    filter: { ignoreTools: paper.case.exam.ignoreTools, ignoreArguments: paper.settings.ignoreArguments },
    run,
  };
}

export function seatSuite(planned: PlannedSuite, runner: TrialRunner, policy: GatePolicy): Seat[] {
  const ofSuite = {};
  return planned.cases.flatMap((item) => {
    // Without a base, a former form has nothing to have regressed from.
    const former = planned.base || !item.current ? item.former : undefined;
    return [item.current, former].flatMap((paper) =>
      paper ? seat(planned, item, paper, runner, policy, ofSuite) : [],
    );
  });
}
