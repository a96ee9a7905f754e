import type { Rule } from '../compare/rule.js';
import { groupBy } from '../core/group-by.js';
import { count } from '../core/wording.js';
import { reportCase } from './assemble/case-report.js';
import { reportTarget } from './assemble/target-report.js';
import { assignBlame } from './blame/blame.js';
import type { Progress } from './options.js';
import type { PlanContext } from './plan/context.js';
import type { PlannedSuite } from './plan/plan.js';
import type { Report } from './report.js';
import { runControl } from './schedule/control.js';
import { sitExam } from './schedule/sit-exam.js';
import { failsRun, together } from './schedule/sitting.js';
import type { TrialRunner } from './trials/trial-runner.js';

/** Below this, a suite can miss a good deal. */
const ADVISED_CASES = 20;

export interface Examination {
  context: PlanContext;
  runner: TrialRunner;
  rule: Rule;
  concurrency: number;
  onProgress: (change: Partial<Progress>) => void;
}

/** Decides every case, then runs the controls and looks for the lines to blame. */
export async function evaluate(
  suites: readonly PlannedSuite[],
  { context, runner, rule, concurrency, onProgress }: Examination,
): Promise<Pick<Report, 'targets' | 'broadDrops' | 'notes'>> {
  const { policy, head: config } = context.settings;
  const total = suites
    .flatMap(({ cases }) => cases)
    .flatMap(({ current, former }) => [current, former])
    .filter(Boolean).length;
  let done = 0;
  onProgress({ total });
  const { records, broadDrops } = await sitExam(suites, runner, policy.gate, rule, {
    // Wider than the trials that run at once, so that none waits for another's judge or scrubbing.
    window: concurrency * 4,
    onScreened: () => onProgress({ done: ++done, phase: done === total ? 'confirming' : 'screening' }),
  });

  const byTarget = [...groupBy(records, ({ sitting }) => sitting.planned.head.subject.label)];
  if (records.some(failsRun)) onProgress({ phase: 'blaming' });
  const [blames, controls] = await together([
    assignBlame(records, context, runner, policy.budget),
    // A part of a suite says nothing of what the whole would notice.
    together(
      byTarget.map(([, own]) =>
        runControl(
          own,
          runner,
          rule,
          context.caseGlob === undefined &&
            !own.some((record) => failsRun(record) || record.sitting.planned.smoke),
        ),
      ),
    ),
  ]);

  const notes: string[] = [];
  const targets = byTarget.map(([label, own], index) => {
    const { trials = new Map(), lift = null, error } = controls[index] ?? {};
    const planned = [...new Set(own.map(({ sitting }) => sitting.planned))] as [
      PlannedSuite,
      ...PlannedSuite[],
    ];
    const caseContext = { policy: policy.gate, rule, controls: trials, blames };
    const cases = [...groupBy(own, ({ sitting }) => sitting.item).values()].map((forms) =>
      reportCase(forms, caseContext),
    );
    const written = planned.reduce((sum, { suite }) => sum + suite.cases.length, 0);
    if (error) notes.push(`The control for ${label} could not run. ${error.message}`);
    if (written < ADVISED_CASES && !planned[0].smoke)
      notes.push(`${label} has ${count(written, 'case')}. A sound suite has 20 to 50.`);
    const diffs = own.flatMap((record) => blames.get(record)?.diffs ?? []);
    return reportTarget({ suites: planned, cases, lift, diffs, broadDrops, configPath: config.path });
  });
  return { targets, broadDrops, notes };
}
