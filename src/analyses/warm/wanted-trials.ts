import { reportedVersion } from '../../plan/cases.js';
import type { PlanContext } from '../../plan/context.js';
import { type Plan, type PlannedSuite, sampleOf } from '../../plan/plan.js';
import { planSuite } from '../../plan/plan-suite.js';
import { runsCode } from '../../plan/refusals.js';
import { takeShard } from '../../plan/shard.js';
import { pairSuites } from '../../plan/suite-pairs.js';
import type { History } from '../../store/history.js';
import { caseIdOf, type TrialSpec } from '../../store/identity.js';

/** The looks that a pull request takes at its baseline. */
const SAMPLES = 2;
/** A case with this many outcomes in its history is given no more. */
const OUTCOMES = 10;
/** History leaves out the samples that a run draws from the cache, so its own are numbered beyond any run's. */
const FIRST_SPARE = 500;

export interface WantedTrial {
  spec: TrialSpec;
  /** It is run for the history, and no pull request will ask for it. */
  isSpare: boolean;
}

/**
 * Every suite as a later change will have it for its baseline, given a context with no baseline. One that does not
 * load is passed over, and so is one that runs code, whose trials the next push to any file would outdate.
 */
export async function warmableSuites(context: PlanContext, plan: Plan): Promise<PlannedSuite[]> {
  const outcomes = await Promise.all((await pairSuites(context)).map((pair) => planSuite(context, pair)));
  const suites = outcomes
    .flatMap(({ planned }) => planned ?? [])
    .filter((planned) => planned.head.model && !runsCode(planned));
  return context.shard ? takeShard({ ...plan, suites }, context.shard).suites : suites;
}

/**
 * In order of worth: samples of the cases that were `gated`, then spares. Those go to the cases with the fewest
 * outcomes, the gated first among equals. There are none without a `history`.
 */
export function wantedTrials(
  suites: readonly PlannedSuite[],
  gated: readonly PlannedSuite[],
  history: History | undefined,
): WantedTrial[] {
  const gatedIds = new Set(
    gated.flatMap(({ suite, cases }) => cases.map((item) => caseIdOf(suite.path, reportedVersion(item)))),
  );
  const cases = suites.flatMap((planned) =>
    planned.cases.flatMap(({ current: version }) => {
      if (!version) return [];
      const [suitePath, head] = [planned.suite.path, planned.head];
      const sample = (index: number): TrialSpec => sampleOf(planned, version, 'head', index);
      const known = history?.countKnown({ suitePath, version, head }) ?? OUTCOMES;
      return { sample, known, isGated: gatedIds.has(caseIdOf(suitePath, version)) };
    }),
  );
  const first = cases.filter(({ isGated }) => isGated);
  const inOrder = [...first, ...cases.filter(({ isGated }) => !isGated)];
  const samples = Array.from({ length: SAMPLES }, (_, index) =>
    first.map(({ sample }) => ({ spec: sample(index), isSpare: false })),
  );
  const spares = Array.from({ length: OUTCOMES }, (_, index) =>
    inOrder
      .filter(({ known }) => known <= index)
      .map(({ sample }) => ({ spec: sample(FIRST_SPARE + index), isSpare: true })),
  );
  return [...samples, ...spares].flat();
}
