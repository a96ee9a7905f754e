import { digest } from '../../core/digest.js';
import { VERSION } from '../../core/version.js';
import type { PlanContext } from '../plan/context.js';
import { identityOf } from '../plan/examinees.js';
import { examIdentity, paperOf } from '../plan/papers.js';
import type { Plan } from '../plan/plan.js';
import type { Shard } from './shard.js';

/** Depends on the name alone, so that adding a case moves no other case, and its cached trials stay useful. */
function isIn({ index, count }: Shard, ...name: string[]): boolean {
  return Number.parseInt(digest(name).slice(0, 8), 16) % count === index - 1;
}

export function takeShard(plan: Plan, shard: Shard): Plan {
  return {
    ...plan,
    suites: plan.suites
      .map((planned) => ({
        ...planned,
        cases: planned.cases.filter(({ name }) => isIn(shard, planned.suite.path, name)),
      }))
      .filter(({ cases }) => cases.length > 0),
    smoke: plan.smoke.filter(({ head }) => isIn(shard, head.subject.label)),
    idle: plan.idle.filter(({ tool }) => isIn(shard, tool)),
  };
}

/** Equal for the shards of one run, and for no others. */
export function runIdentity(
  { suites, smoke, idle }: Plan,
  { sides, settings, directory }: PlanContext,
): string {
  return digest(
    [VERSION, sides.base?.sha ?? null, sides.head.sha, directory, settings.policy],
    suites.map(({ suite, head, base, control, cases }) => [
      [suite.path, identityOf(head), base && identityOf(base), control],
      cases.map((item) => [item.name, examIdentity(paperOf(item))]),
    ]),
    [smoke.map(({ head }) => identityOf(head)), idle.map(({ tool }) => tool)],
  );
}
