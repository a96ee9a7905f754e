import { InputError, type Problem } from '../core/errors.js';
import { listOf } from '../core/wording.js';
import { versionsIn } from '../plan/cases.js';
import type { PlanContext } from '../plan/context.js';
import { makePlan } from '../plan/make-plan.js';
import type { Plan } from '../plan/plan.js';
import { pairSuites } from '../plan/suite-pairs.js';
import { labelOf } from '../plan/variants.js';
import { caseFingerprint } from '../store/identity.js';
import type { Config } from '../suite/config.js';
import type { CaseVersion, Suite } from '../suite/suite.js';

function expectedToPass(suite: Suite, config: Config): CaseVersion[] {
  return versionsIn(suite, config).filter((version) => version.case.knownFailing === undefined);
}

/**
 * A target that is moved and rewritten reads as one deleted and one added, so its cases have nothing to
 * run on. Under `changed_expectations: fail`, throws unless the head keeps them.
 */
export async function refuseLostCases(plan: Plan, context: PlanContext): Promise<void> {
  const { settings } = context;
  const deleted = plan.idle.filter(({ change }) => change === 'deleted').map(({ tool }) => tool);
  if (settings.policy.gate.changedExpectations !== 'fail' || deleted.length === 0) return;

  // The new target may have fallen to another shard.
  const { suites, smoke, idle } = context.shard ? await makePlan({ ...context, shard: undefined }) : plan;
  const added = [
    ...[...suites, ...smoke].filter(({ base }) => !base).map(({ head }) => head.target.label),
    ...idle.filter(({ change }) => change === 'added').map(({ tool }) => tool),
  ];
  if (added.length === 0) return;

  const kept = new Set(
    suites
      .flatMap(({ suite, source }) => (source ? expectedToPass(suite, settings.head) : []))
      .map(caseFingerprint),
  );
  const problems = (await pairSuites(context)).flatMap(({ head, base }): Problem[] => {
    if (head || !base?.suite || !deleted.includes(labelOf(base.suite.target))) return [];
    const lost = expectedToPass(base.suite, settings.base).filter(
      (version) => !kept.has(caseFingerprint(version)),
    );
    const message =
      `The change deletes this suite's target, drops ${listOf(lost.map((version) => version.case.name))} and adds ` +
      `${listOf([...new Set(added)])}, which may be the same target, moved. Under "changed_expectations: fail" ` +
      'those cases must run. Keep them as they were, or move or delete the target in a separate change.';
    return lost.length > 0 ? [{ severity: 'error', path: base.suite.path, message }] : [];
  });
  if (problems.length > 0) throw new InputError(problems);
}
