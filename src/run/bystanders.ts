import { StepgateError } from '../core/errors.js';
import type { GateOptions } from '../plan/options.js';
import { type Bystander, judgeConfigOf, type PlannedCase, type PlannedSuite } from '../plan/plan.js';
import type { Trace } from '../schema/trace.js';
import type { Runtime } from './runtime.js';

/** The agent can also read or list a skill's files without activating it, by a path that holds its name. */
function turnsTo({ skills, turns }: Trace, names: readonly string[]): boolean {
  const steps = JSON.stringify(turns.map((turn) => turn.steps));
  return names.some(
    (name) =>
      skills?.some((skill) => skill === name || skill.endsWith(`:${name}`)) || steps.includes(`${name}/`),
  );
}

/**
 * The bystanders' cases in which the baseline's agent turns to a changed skill. Until it does, both sides send
 * the same requests. The trial that tells is the baseline's first sample, which the cache often has.
 */
export async function reachedCases(
  bystanders: readonly Bystander[],
  runtime: Runtime,
  { replayDir }: Pick<GateOptions, 'replayDir'>,
): Promise<PlannedSuite[]> {
  async function isReached(
    { planned, skills }: Bystander,
    { current: version }: PlannedCase,
  ): Promise<boolean> {
    if (!planned.base || !version) return false;
    try {
      const { trace } = await runtime.trial({
        suitePath: planned.suite.path,
        version,
        side: 'base',
        variant: planned.base,
        otherSide: planned.head,
        judge: judgeConfigOf(planned, version).spec,
        slot: { series: 'sample', index: 0 },
      });
      return turnsTo(trace, skills);
    } catch (error) {
      if (!(error instanceof StepgateError)) throw error;
      // Running the case reports the fault. A recording that lacks the trial is of a run that left the case out.
      return replayDir === undefined;
    }
  }
  const suites = await Promise.all(
    bystanders.map(async (bystander) => {
      const { planned } = bystander;
      const reached = await Promise.all(planned.cases.map((item) => isReached(bystander, item)));
      return { ...planned, cases: planned.cases.filter((_item, index) => reached[index]) };
    }),
  );
  return suites.filter(({ cases }) => cases.length > 0);
}
