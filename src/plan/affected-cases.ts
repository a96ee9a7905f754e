// Which of a suite's cases a change can reach. The others need not run.

import { canonicalJson } from '../core/json.js';
import { listOf } from '../core/wording.js';
import { modelIdentity } from '../store/identity.js';
import { targetAt } from '../target/find-targets.js';
import type { Target, Variant } from '../target/target.js';
import { stopsAtTrigger } from '../target/triggering.js';
import { reportedVersion } from './cases.js';
import type { PlanContext } from './context.js';
import type { PlannedCase, PlannedSuite } from './plan.js';
import { triggerCases } from './siblings.js';

export function isSameModel(base: Pick<Variant, 'model'>, head: Pick<Variant, 'model'>): boolean {
  return canonicalJson(modelIdentity(base.model)) === canonicalJson(modelIdentity(head.model));
}

export function targetDifference(base: Variant, head: Variant): string | undefined {
  if (base.target.fingerprint !== head.target.fingerprint) return 'the target or its tools changed';
  return isSameModel(base, head) ? undefined : 'the model changed';
}

/** The changed files that `globs` name, but for a target's prose that was only reformatted and that no program reads. */
export async function changedDependencies(
  { sides, changed, exempt }: PlanContext,
  globs: string[],
  own: Target,
): Promise<string[]> {
  const paths: string[] = [];
  for (const path of changed.matching(globs)) {
    const isExempt =
      !own.runsCode &&
      exempt.reformatted.includes(path) &&
      (await exempt.undone?.contentId(path)) === (await sides.base?.contentId(path)) &&
      (own.files.includes(path) || (await targetAt(sides.head, path)) !== undefined);
    if (!isExempt) paths.push(path);
  }
  return paths;
}

/** Such a case never sees the target's body or files. */
export function onlyTriggers(item: PlannedCase, { target }: Variant): boolean {
  return stopsAtTrigger(target, reportedVersion(item).case.spec);
}

type CasesToRun = Pick<PlannedSuite, 'why' | 'cases'>;

/** Which cases the change affects, and why. Undefined when it affects none. */
export function affectedCases(
  context: PlanContext,
  { suite, base, head, cases }: Pick<PlannedSuite, 'suite' | 'base' | 'head' | 'cases'>,
  dependencies: string[],
): CasesToRun | undefined {
  if (!base)
    return { why: context.sides.base ? 'the target is new or mended' : 'there is no baseline', cases };
  const difference = targetDifference(base, head);
  const why =
    difference ??
    (dependencies.length > 0 ? `it depends on ${listOf(dependencies)}` : undefined) ??
    (cases.some((item) => item.examChange) ? 'its cases changed' : undefined) ??
    (context.all ? 'every suite was asked for' : undefined);
  const reachesAll =
    context.all ||
    (context.replaysVersion1 && why !== undefined) ||
    dependencies.length > 0 ||
    !isSameModel(base, head) ||
    base.target.triggerFingerprint !== head.target.triggerFingerprint;
  const isReached = (item: PlannedCase): boolean =>
    reachesAll || item.examChange !== undefined || (difference !== undefined && !onlyTriggers(item, head));
  const reached = cases.filter(isReached);
  const direct = why && reached.length > 0 ? { why, cases: reached } : undefined;
  if (base.target.catalogFingerprint === head.target.catalogFingerprint) return direct;
  const triggers = triggerCases(cases, suite, head.target);
  const byName = new Map([...triggers, ...reached].map((item) => [item.name, item]));
  const both = cases.flatMap(({ name }) => byName.get(name) ?? []);
  return both.length > 0 ? { why: direct?.why ?? 'a skill in its catalog changed', cases: both } : undefined;
}

/** Every case, for a narrowed run to choose from. */
export function withUnaffected(cases: readonly PlannedCase[], reached: CasesToRun | undefined): CasesToRun {
  const byName = new Map(reached?.cases.map((item) => [item.name, item]));
  return {
    why: reached?.why ?? 'it was asked for',
    cases: cases.map((item) => byName.get(item.name) ?? { ...item, isUnaffected: true }),
  };
}
