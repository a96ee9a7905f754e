import { type PlannedSuite, sampleOf, versionsOf } from '../plan/plan.js';
import type { Rule } from '../stats/rule.js';
import type { TrialCache } from '../store/trial-cache.js';

export interface Rules {
  rule: Rule;
  version1Rule?: Rule;
}

/**
 * The suites and the rule to run by, which differ for a version 1 recording. Planning knows one by its files' names
 * alone, so it misses a folder in which only some suites were recorded again. This goes by the trials themselves.
 */
export async function asRecorded(
  suites: readonly PlannedSuite[],
  { rule, version1Rule }: Rules,
  cache: TrialCache | undefined,
): Promise<{ suites: readonly PlannedSuite[]; rule: Rule }> {
  if (!cache?.isVersion1 || !version1Rule) return { suites, rule };
  const firsts = suites.flatMap((planned) =>
    planned.cases.flatMap(versionsOf).map((version) => sampleOf(planned, version, 'head')),
  );
  if (!(await Promise.all(firsts.map(cache.isVersion1))).includes(true)) return { suites, rule };
  if (suites.some(({ cases }) => cases.some(({ isStandIn }) => isStandIn))) {
    cache.notes.add(
      'This recording is of an earlier release, so it does not show that other skills still trigger.',
    );
  }
  const recorded = suites.map((planned) => ({
    ...planned,
    cases: planned.cases.filter(({ isStandIn }) => !isStandIn),
  }));
  return { suites: recorded, rule: version1Rule };
}
