import { StepgateError } from '../core/errors.js';
import { count, listOf } from '../core/wording.js';
import type { GateOptions } from '../plan/options.js';
import type { Bystander, Plan, PlannedCase, PlannedSuite } from '../plan/plan.js';
import { likeliestProbes, probeOf } from '../plan/siblings.js';
import { goesBy, type Trace } from '../schema/trace.js';
import type { Skill } from '../target/skill.js';
import type { Runtime } from './runtime.js';

/** The agent can also read or list a skill's files without activating it, by a path that holds its name. */
function turnsTo({ skills, turns }: Trace, changed: readonly Skill[]): boolean {
  const steps = JSON.stringify(turns.map((turn) => turn.steps));
  return changed.some(
    ({ name }) => skills?.some((skill) => goesBy(skill, name)) || steps.includes(`${name}/`),
  );
}

export interface Reach {
  /** The plan's, and the bystanders' cases that the change reaches. */
  suites: PlannedSuite[];
  notes: string[];
}

/**
 * Adds the bystanders' cases in which the baseline's agent turns to a changed skill. Until it does, both sides send
 * the same requests. It probes the likeliest cases, those that the cache holds, and all of a suite in which one turns.
 */
export async function withReachedCases(
  { suites, bystanders }: Plan,
  runtime: Runtime,
  { replayDir }: Pick<GateOptions, 'replayDir'>,
): Promise<Reach> {
  const likeliest = likeliestProbes(bystanders);
  const isReached = new Map<PlannedCase, boolean>();

  async function probe(bystander: Bystander, item: PlannedCase): Promise<boolean> {
    try {
      return turnsTo((await runtime.trial(probeOf(bystander, item))).trace, bystander.skills);
    } catch (error) {
      if (!(error instanceof StepgateError)) throw error;
      // Running the case reports the fault. A recording that lacks the trial is of a run that left the case out.
      return replayDir === undefined;
    }
  }

  async function reachedPart(bystander: Bystander): Promise<PlannedSuite> {
    const { planned } = bystander;
    const probeWhere = (isDue: (item: PlannedCase) => Promise<boolean>): Promise<unknown> =>
      Promise.all(
        planned.cases.map(async (item) => {
          if (await isDue(item)) isReached.set(item, await probe(bystander, item));
        }),
      );
    await probeWhere(async (item) => likeliest.has(item) || runtime.isFree(probeOf(bystander, item)));
    if (planned.cases.some((item) => isReached.get(item))) await probeWhere(async () => true);
    return { ...planned, cases: planned.cases.filter((item) => isReached.get(item)) };
  }

  const reached = await Promise.all(bystanders.map(reachedPart));
  // A case that is reached runs whole, and no longer only to show that its skill triggers.
  const rest = suites.map((planned) => {
    const whole = reached.find(({ suite }) => suite === planned.suite)?.cases ?? [];
    return {
      ...planned,
      cases: planned.cases.filter(({ name }) => !whole.some((item) => item.name === name)),
    };
  });
  return {
    suites: [...rest, ...reached].filter(({ cases }) => cases.length > 0),
    notes: unprobedNotes(bystanders, isReached),
  };
}

function unprobedNotes(
  bystanders: readonly Bystander[],
  probed: ReadonlyMap<PlannedCase, boolean>,
): string[] {
  const unprobed = bystanders.flatMap(({ planned }) => planned.cases).length - probed.size;
  if (unprobed === 0) return [];
  const skills = listOf([...new Set(bystanders.flatMap(({ skills }) => skills.map(({ name }) => name)))]);
  return [
    `Other skills' agents are offered ${skills}. ${count(probed.size, 'case')} of theirs were checked for a use of it, ` +
      `and ${count(unprobed, 'less likely one')} not.`,
  ];
}
