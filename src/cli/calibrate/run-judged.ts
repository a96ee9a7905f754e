import { needsJudge } from '../../checks/needs-judge.js';
import { InputError, StepgateError } from '../../core/errors.js';
import { digest } from '../../core/json.js';
import { runSession } from '../../gate/session.js';
import { reportedVersion } from '../../plan/cases.js';
import type { PlanContext } from '../../plan/context.js';
import type { GateOptions } from '../../plan/options.js';
import type { Plan } from '../../plan/plan.js';
import type { TargetReport } from '../../schema/report.js';
import type { Scrubber } from '../../scrub/scrubbed.js';
import { ruleFor } from '../../stats/rule.js';

/** A sample needs answers, not a verdict, so no case is run until it is proved. */
const TRIALS = { screenTrials: 2, maxTrials: 2 };

export interface Sampling {
  mostCases: number;
  /** Whether a case has a mark already. Such cases come last. */
  isMarked(suite: string, name: string): boolean;
}

/** Runs some of the judged cases. Their controls run too, since most misses come from there. */
export async function runJudged(
  plan: Plan,
  { mostCases, isMarked }: Sampling,
  context: PlanContext,
  scrubber: Scrubber,
  options: GateOptions,
): Promise<TargetReport[]> {
  const judged = plan.suites.flatMap(({ suite: { path }, cases }) =>
    cases
      .filter((item) => needsJudge(reportedVersion(item).case.spec))
      .map((item) => ({ item, rank: `${Number(isMarked(path, item.name))}${digest(path, item.name)}` })),
  );
  if (judged.length === 0) {
    throw new InputError(
      'No case has a judged check, so there is no judge to calibrate. Those are expected_output, assertions, semantic, standard and testers.',
    );
  }
  const chosen = new Set(
    judged
      .sort((a, b) => (a.rank < b.rank ? -1 : 1))
      .slice(0, mostCases)
      .map(({ item }) => item),
  );
  const suites = plan.suites
    .map((planned) => ({ ...planned, cases: planned.cases.filter((item) => chosen.has(item)) }))
    .filter(({ cases }) => cases.length > 0);
  const { settings } = context;
  const policy = { ...settings.policy, gate: { ...settings.policy.gate, ...TRIALS } };
  const brief = { ...context, settings: { ...settings, policy } };
  const { targets, stop } = await runSession(
    { ...plan, suites, smoke: [] },
    ruleFor(policy.gate, chosen.size),
    brief,
    scrubber,
    options,
  );

  const cases = targets.flatMap((target) => target.cases);
  const fault =
    stop?.message ??
    (cases.every(({ status }) => status === 'error') ? cases[0]?.explanations[0] : undefined);
  if (fault !== undefined)
    throw new StepgateError(`No sample could be drawn. ${await scrubber.scrub(fault)}`);
  return targets;
}
