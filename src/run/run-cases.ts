import { groupBy } from '../core/collections.js';
import { SideError } from '../core/errors.js';
import type { PlannedSuite } from '../plan/plan.js';
import { exitCodeOf } from '../schema/exit-code.js';
import { criticalMissOf } from '../stats/case-record.js';
import { freshTrials } from '../stats/case-trials.js';
import { type Decisions, decideCases, keepVerdictsSoFar, type ScheduleOptions } from '../stats/schedule.js';
import { verdictOf } from '../stats/status.js';
import type { History } from '../store/history.js';
import { variantFingerprint } from '../store/identity.js';
import type { GatePolicy } from '../suite/config.js';
import {
  type CaseRun,
  caseRunsOf,
  type DecidedCase,
  lastingFault,
  mustHoldAlone,
  type RunContext,
} from './case-run.js';
import { judgeEdits } from './edited-cases.js';
import type { Runtime } from './runtime.js';
import { asRecorded, type Rules } from './version-1.js';

/** The head's versions. A suite that the change removes has none, and is still held to a strict policy. */
function tellingRecords(records: readonly DecidedCase[], policy: GatePolicy): readonly DecidedCase[] {
  const current = records.filter(({ source }) => source.isCurrent);
  return current.length === 0 && policy.changedExpectations === 'fail' ? records : current;
}

/** The suite without its baseline, wherever that cannot run and the head might. */
function withoutBrokenBaseline(
  planned: PlannedSuite,
  records: readonly DecidedCase[],
  policy: GatePolicy,
): PlannedSuite {
  const { base, head } = planned;
  if (!base || (variantFingerprint(base) === variantFingerprint(head) && !base.target.runsCode))
    return planned;
  const current = tellingRecords(records, policy);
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
function failsAlone(records: readonly DecidedCase[], policy: GatePolicy): boolean {
  const current = tellingRecords(records, policy);
  return current.some(({ error }) => error instanceof SideError) || current.every(({ error }) => error);
}

/** Where only the baseline turns out not to run, the head is graded alone. */
async function decideSuites(
  suites: readonly PlannedSuite[],
  context: RunContext,
): Promise<Decisions<CaseRun>> {
  const { runtime, policy, rule } = context;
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
      planned.flatMap((suite) => caseRunsOf(suite, context)),
      rule,
      schedule,
    );

  const first = await decideAll(suites, options);
  const bySuite = groupBy(first.records, ({ source }) => source.planned);
  const again = suites.map((planned) => withoutBrokenBaseline(planned, bySuite.get(planned) ?? [], policy));
  if (again.every((planned, index) => planned === suites[index])) return first;

  // The runtime remembers its trials, so the cases that are not affected cost nothing again.
  const second = await decideAll(again, { window: options.window });
  const alone = groupBy(second.records, ({ source }) => source.planned);
  const kept = again.map((planned, index) =>
    failsAlone(alone.get(planned) ?? [], policy) ? (suites[index] as PlannedSuite) : planned,
  );
  if (kept.every((planned, index) => planned === suites[index])) return first;
  return kept.every((planned, index) => planned === again[index])
    ? second
    : decideAll(kept, { window: options.window });
}

/** Such a finding compares nothing, so an endpoint that was bad for both sides gives it too. */
function blocksWithoutComparison({ source, finding }: DecidedCase, policy: GatePolicy): boolean {
  if (source.suite === null) return finding.kind === 'failing' && mustHoldAlone(source.planned, policy);
  if (finding.kind === 'failing') return !source.terms.hasBase;
  if (finding.kind !== 'already_failing') return false;
  const verdict = verdictOf({ status: finding.kind }, { ...policy, ...source.terms });
  return exitCodeOf({ verdict, failOn: policy.failOn }) !== 0;
}

function addToHistory(history: History, records: readonly DecidedCase[]): void {
  for (const { source, trials } of records) {
    const { suite, base, head } = source.planned;
    if (source.suite === null) continue;
    const side = base ? 'base' : 'head';
    const inRun = { suitePath: suite.path, version: source.version, base, head };
    history.add(inRun, { samples: trials.screen[side], fresh: freshTrials(trials, side) });
  }
}

/** Decides every case. One that blocks without a comparison is never decided on cached trials. */
export async function runCases(
  planned: readonly PlannedSuite[],
  policy: GatePolicy,
  rules: Rules,
  runtime: Runtime,
): Promise<Decisions<CaseRun>> {
  const { suites, rule } = await asRecorded(planned, rules, runtime.cache);
  const context = { runtime, policy, rule, history: runtime.cache?.readHistory?.() };
  let decisions = await decideSuites(suites, context);
  // New samples could take away the hint that led to a proved drop, or a critical miss, which must stay red.
  const blocking = decisions.broadDrops.some(({ proved }) => proved)
    ? []
    : decisions.records.filter(
        (record) => criticalMissOf(record) === undefined && blocksWithoutComparison(record, policy),
      );
  if (runtime.renew(blocking.map(({ source }) => source.version)))
    decisions = await decideSuites(suites, context);
  await judgeEdits(decisions, rule);
  keepVerdictsSoFar(decisions.records, rule);
  runtime.cache?.updateHistory?.((history) => addToHistory(history, decisions.records));
  return decisions;
}
