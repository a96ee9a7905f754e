import { groupBy } from '../../core/collections.js';
import { TrialError } from '../../core/errors.js';
import type { PlanContext } from '../../plan/context.js';
import type { Demand } from '../../plan/estimate.js';
import { type PlannedSuite, trialSpecOf } from '../../plan/plan.js';
import type { Runtime } from '../../run/runtime.js';
import { pairOf, type Slot } from '../../stats/case-record.js';
import type { TrialSpec } from '../../store/identity.js';
import type { CaseVersion } from '../../suite/suite.js';
import type { Variant } from '../../target/target.js';
import { stopsAtTrigger } from '../../target/triggering.js';
import type { Variants } from '../variants/variants.js';
import type { CaseSource } from './case-search.js';
import { type Instruction, type TargetFile, targetFilesOf, variantsOfTarget } from './target-files.js';

/** A case, with its suite's way of removing instructions. */
interface CoverageCase {
  planned: PlannedSuite;
  version: CaseVersion;
  variants: Variants<Instruction>;
}

/** One target, with the cases of all its suites. */
export interface CoveragePlan {
  tool: string;
  suites: [PlannedSuite, ...PlannedSuite[]];
  files: TargetFile[];
  instructions: Instruction[];
  cases: CoverageCase[];
}

/** The others never see the target's body, or are not expected to pass. */
function couldGuard({ head }: PlannedSuite, { case: { spec, knownFailing } }: CaseVersion): boolean {
  return knownFailing === undefined && spec.shouldTrigger !== false && !stopsAtTrigger(head.target, spec);
}

export function planCoverage(
  suites: readonly PlannedSuite[],
  { changed }: PlanContext,
): Promise<CoveragePlan[]> {
  const targets = [...groupBy(suites, ({ head }) => head.target.label)];
  return Promise.all(
    targets.map(async ([tool, own]) => {
      const files = await targetFilesOf(own[0].head.target);
      const instructions = files.flatMap((file) => file.instructions);
      const cases = (instructions.length > 0 ? own : []).flatMap((planned) => {
        const variants = variantsOfTarget(planned, files, changed);
        return planned.cases.flatMap(({ current: version }) =>
          version && couldGuard(planned, version) ? { planned, version, variants } : [],
        );
      });
      return { tool, suites: own, files, instructions, cases };
    }),
  );
}

const specOf = ({ planned, version }: CoverageCase, series: Slot['series'], index: number): TrialSpec =>
  trialSpecOf(planned, version, 'head', { series, index });

/** In trials, as `bench:decisions` measures them. How many cases guard an instruction is a guess. */
const USUAL = { screening: 6.5, proof: 22, halving: 2, casesPerGuard: 3 };

export function coverageDemands({ instructions, cases }: CoveragePlan): Demand[] {
  const guards = Math.min(instructions.length, Math.ceil(cases.length / USUAL.casesPerGuard));
  const searching = guards * (USUAL.proof + USUAL.halving * Math.log2(instructions.length));
  return cases.map((item) => ({
    spec: specOf(item, 'sample', 0),
    times: USUAL.screening + searching / cases.length,
  }));
}

export function caseSourceOf(item: CoverageCase, runtime: Runtime): CaseSource<Instruction> {
  const variantWithout = async (removed: readonly Instruction[]): Promise<Variant> => {
    const variant = await item.variants.without(removed);
    if (variant) return variant;
    throw new TrialError('The target does not load with one of its instructions removed.', false);
  };
  return {
    sample: (index) => runtime.trial(specOf(item, 'sample', index)),
    without: async (removed, index) =>
      runtime.trial({ ...specOf(item, 'blame', index), variant: await variantWithout(removed) }),
    async pair(removed, index) {
      const whole = specOf(item, 'confirm', index);
      const variant = await variantWithout([removed]);
      return pairOf(
        runtime.trial({ ...whole, otherSide: variant }),
        runtime.trial({ ...whole, variant, otherSide: whole.variant }),
      );
    },
  };
}
