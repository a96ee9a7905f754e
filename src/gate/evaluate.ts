import { assignBlame } from '../analyses/blame/blame.js';
import { runControl } from '../analyses/control/control.js';
import { groupBy } from '../core/collections.js';
import type { PlanContext } from '../plan/context.js';
import type { Progress } from '../plan/options.js';
import type { PlannedSuite } from '../plan/plan.js';
import { reportCase } from '../report/assemble/case-report.js';
import { basisOf, reportTarget } from '../report/assemble/target-report.js';
import { runCases } from '../run/run-cases.js';
import type { TrialRunner } from '../run/trial-runner.js';
import type { Report, TargetBasis } from '../schema/report.js';
import { allSettledOrThrow, failsRun } from '../stats/case-record.js';
import type { Rule } from '../stats/rule.js';

export interface Examination {
  context: PlanContext;
  runner: TrialRunner;
  rule: Rule;
  concurrency: number;
  onProgress: (change: Partial<Progress>) => void;
}

export interface Evaluation extends Pick<Report, 'targets' | 'broadDrops' | 'notes'> {
  /** One for each of `targets`. */
  bases: TargetBasis[];
}

/** Decides every case, then runs the controls and looks for the lines to blame. */
export async function evaluate(
  suites: readonly PlannedSuite[],
  examination: Examination,
): Promise<Evaluation> {
  const { context, runner, rule, concurrency, onProgress } = examination;
  const { policy } = context.settings;
  const { records, broadDrops } = await runCases(suites, runner, policy.gate, rule, {
    // Wider than the trials that run at once, so that none waits for another's judge or scrubbing.
    window: concurrency * 4,
    onScreened: (done, total) =>
      onProgress({ done, total, phase: done === total ? 'confirming' : 'screening' }),
  });

  if (records.some(failsRun)) onProgress({ phase: 'blaming' });
  const blaming = assignBlame(records, context, runner, policy.budget);
  const byTarget = groupBy(records, ({ source }) => source.planned.head.target.label);
  const reporting = [...byTarget.values()].map(async (own) => {
    const planned = [...new Set(own.map(({ source }) => source.planned))] as [
      PlannedSuite,
      ...PlannedSuite[],
    ];
    const basis = basisOf(planned, context);
    const [control, blames] = await allSettledOrThrow([
      runControl(own, runner, rule, basis.needsLift && !own.some(failsRun)),
      blaming,
    ]);
    const caseContext = { policy: policy.gate, rule, controls: control.trials, blames };
    const cases = [...groupBy(own, ({ source }) => source.item).values()].map((forms) =>
      reportCase(forms, caseContext),
    );
    const diffs = own.flatMap((record) => blames.get(record)?.diffs ?? []);
    const notes = control.error
      ? [`The control for ${basis.tool} could not run. ${control.error.message}`]
      : [];
    return {
      basis,
      notes,
      target: reportTarget(basis, { cases, diffs, broadDrops, isWhole: !rule.isShard }),
    };
  });
  const reported = await allSettledOrThrow(reporting);
  return {
    targets: reported.map(({ target }) => target),
    bases: reported.map(({ basis }) => basis),
    notes: reported.flatMap(({ notes }) => notes),
    broadDrops,
  };
}
