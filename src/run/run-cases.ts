import { groupBy } from '../core/collections.js';
import { SideError } from '../core/errors.js';
import type { PlannedSuite } from '../plan/plan.js';
import type { Rule } from '../stats/rule.js';
import { type Decisions, decideCases, type ScheduleOptions } from '../stats/schedule.js';
import { variantFingerprint } from '../store/identity.js';
import type { GatePolicy } from '../suite/config.js';
import { type CaseRun, caseRunsOf, type DecidedCase, lastingFault } from './case-run.js';
import type { Runtime } from './runtime.js';

/** The suite without its baseline, wherever that cannot run and the head might. */
function withoutBrokenBaseline(planned: PlannedSuite, records: readonly DecidedCase[]): PlannedSuite {
  const { base, head } = planned;
  if (!base || (variantFingerprint(base) === variantFingerprint(head) && !base.target.runsCode))
    return planned;
  const current = records.filter(({ source }) => source.isCurrent);
  // The baseline's model is also the default judge, so the head's trials can fail on it too.
  const gone = current
    .map(({ source, error }) => source.baseline.fault ?? error)
    .find((fault) => fault instanceof SideError);
  if (gone) return { ...planned, base: null, baselineFault: gone.message };

  const faults = new Map(current.map(({ source }) => [source.item, lastingFault(source)]));
  const baselineFault = [...faults.values()].find((fault) => fault !== undefined);
  if (baselineFault === undefined) return planned;
  if (!records.some(({ source }) => source.baseline.hasRun)) return { ...planned, base: null, baselineFault };
  return { ...planned, cases: planned.cases.map((item) => ({ ...item, baselineFault: faults.get(item) })) };
}

/** The fault was not the baseline's alone. */
function failsAlone(records: readonly DecidedCase[]): boolean {
  const current = records.filter(({ source }) => source.isCurrent);
  return current.some(({ error }) => error instanceof SideError) || current.every(({ error }) => error);
}

/** Decides every case. Where only the baseline turns out not to run, the head is graded alone. */
export async function runCases(
  suites: readonly PlannedSuite[],
  policy: GatePolicy,
  rule: Rule,
  runtime: Runtime,
): Promise<Decisions<CaseRun>> {
  const options: ScheduleOptions = {
    // Wider than the trials that run at once, so that none waits for another's judge or scrubbing.
    window: runtime.concurrency * 4,
    onScreened: (done, total) =>
      runtime.progress({ done, total, phase: done === total ? 'confirming' : 'screening' }),
  };
  const decideAll = (
    planned: readonly PlannedSuite[],
    schedule: ScheduleOptions,
  ): Promise<Decisions<CaseRun>> =>
    decideCases(
      planned.flatMap((suite) => caseRunsOf(suite, runtime, policy)),
      rule,
      schedule,
    );

  const first = await decideAll(suites, options);
  const bySuite = groupBy(first.records, ({ source }) => source.planned);
  const again = suites.map((planned) => withoutBrokenBaseline(planned, bySuite.get(planned) ?? []));
  if (again.every((planned, index) => planned === suites[index])) return first;

  // The runtime remembers its trials, so the cases that are not affected cost nothing again.
  const second = await decideAll(again, { window: options.window });
  const alone = groupBy(second.records, ({ source }) => source.planned);
  const kept = again.map((planned, index) =>
    failsAlone(alone.get(planned) ?? []) ? (suites[index] as PlannedSuite) : planned,
  );
  if (kept.every((planned, index) => planned === suites[index])) return first;
  return kept.every((planned, index) => planned === again[index])
    ? second
    : decideAll(kept, { window: options.window });
}
