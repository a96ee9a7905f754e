import type { Rule } from '../../compare/rule.js';
import { CrashError, SideError } from '../../core/errors.js';
import { groupBy } from '../../core/group-by.js';
import type { GatePolicy } from '../../suite/config.js';
import { identityOf } from '../plan/examinees.js';
import type { PlannedSuite } from '../plan/plan.js';
import type { TrialRunner } from '../trials/trial-runner.js';
import { type Examined, examine, type ScheduleOptions } from './schedule.js';
import { type Seat, seatSuite } from './seating.js';
import type { CaseRecord } from './sitting.js';

/** Why the baseline cannot run at all, where the head might: its model is gone, or its code is broken. */
function baselineFault(
  { base, head }: PlannedSuite,
  records: readonly CaseRecord<Seat>[],
): string | undefined {
  if (!base || (identityOf(base) === identityOf(head) && !base.subject.runsCode)) return undefined;
  const current = records.filter(({ sitting }) => sitting.isCurrent);
  // The baseline's model is also the default judge, so the head's trials can fail on it too.
  const gone = current
    .map(({ sitting, error }) => sitting.baseline.fault ?? error)
    .find((fault) => fault instanceof SideError);
  if (gone) return gone.message;
  const baselines = current.map(({ sitting }) => sitting.baseline);
  const crash = baselines[0]?.fault;
  return crash instanceof CrashError && !baselines.some(({ hasRun }) => hasRun) ? crash.message : undefined;
}

/** The fault was not the baseline's alone. */
function failsAlone(records: readonly CaseRecord<Seat>[]): boolean {
  const current = records.filter(({ sitting }) => sitting.isCurrent);
  return current.some(({ error }) => error instanceof SideError) || current.every(({ error }) => error);
}

/** Examines every case. Where only the baseline turns out not to run, the head is graded alone. */
export async function sitExam(
  suites: readonly PlannedSuite[],
  runner: TrialRunner,
  policy: GatePolicy,
  rule: Rule,
  options: ScheduleOptions,
): Promise<Examined<Seat>> {
  const sit = (planned: readonly PlannedSuite[], schedule: ScheduleOptions): Promise<Examined<Seat>> =>
    examine(
      planned.flatMap((suite) => seatSuite(suite, runner, policy)),
      rule,
      schedule,
    );

  const first = await sit(suites, options);
  const bySuite = groupBy(first.records, ({ sitting }) => sitting.planned);
  const faults = suites.map((planned) => baselineFault(planned, bySuite.get(planned) ?? []));
  if (faults.every((fault) => fault === undefined)) return first;

  // The runner remembers its trials, so the suites that are not affected cost nothing again.
  const again = suites.map((planned, index) =>
    faults[index] === undefined ? planned : { ...planned, base: null, baselineFault: faults[index] },
  );
  const second = await sit(again, { window: options.window });
  const alone = groupBy(second.records, ({ sitting }) => sitting.planned);
  const kept = again.map((planned, index) =>
    failsAlone(alone.get(planned) ?? []) ? (suites[index] as PlannedSuite) : planned,
  );
  if (kept.every((planned, index) => planned === suites[index])) return first;
  return kept.every((planned, index) => planned === again[index])
    ? second
    : sit(kept, { window: options.window });
}
