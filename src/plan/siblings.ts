// How a change to the other skills on offer reaches a suite.

import type { Suite } from '../suite/suite.js';
import type { Skill } from '../target/skill.js';
import { contentsFingerprint } from '../target/skill-files.js';
import type { Target } from '../target/target.js';
import { reportedVersion } from './cases.js';
import type { PlannedCase } from './plan.js';

/** The skills that both sides offer beside the target, with other text or files. */
export async function changedSiblings(base: Target, head: Target): Promise<Skill[]> {
  if (base.reachFingerprint === head.reachFingerprint) return [];
  const formers = new Map(base.skills?.others.map((skill) => [skill.name, skill]));
  const changed: Skill[] = [];
  for (const skill of head.skills?.others ?? []) {
    const former = formers.get(skill.name);
    const before = former && (await contentsFingerprint(base.revision, former));
    if (before && before !== (await contentsFingerprint(head.revision, skill))) changed.push(skill);
  }
  return changed;
}

function asTriggerCase(item: PlannedCase): PlannedCase {
  const { case: written, settings } = reportedVersion(item);
  const spec = { ...written.spec, shouldTrigger: true, checks: [] };
  return { ...item, isInferred: true, current: { case: { ...written, spec }, settings } };
}

/**
 * The cases that would show another skill taking the target's requests. Where none says that it should
 * trigger, the others serve. Those of an `evals.json` are tasks for the skill, so each should trigger it.
 */
export function triggerCases(
  cases: readonly PlannedCase[],
  { format }: Suite,
  { skills, spec }: Target,
): PlannedCase[] {
  const stated = (item: PlannedCase): boolean | undefined => reportedVersion(item).case.spec.shouldTrigger;
  if (cases.some(stated)) return cases.filter((item) => stated(item) !== undefined);
  const canTrigger = format === 'agent-skills' && !spec.host.traits.ownsTools && !skills?.own.isHidden;
  return cases.map((item) => ({
    ...(canTrigger && stated(item) === undefined ? asTriggerCase(item) : item),
    isStandIn: stated(item) === undefined,
  }));
}
