import { allSettledOrThrow, failureOf } from '../core/async.js';
import { count, listOf } from '../core/wording.js';
import type { Bystander, Plan, PlannedCase, PlannedSuite } from '../plan/plan.js';
import { affordableProbes, likeliestProbes, probesOf } from '../plan/probes.js';
import { goesBy, type Trace } from '../schema/trace.js';
import type { TrialSpec } from '../store/identity.js';
import type { Budget } from '../suite/config.js';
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
  flags: string[];
  notes: string[];
}

/** Whether each case that was probed turns to a changed skill. */
type Findings = Map<PlannedCase, boolean>;

/** Probes the likeliest cases, those that the cache holds, and then the rest of each suite in which one turns. */
async function probe(bystanders: readonly Bystander[], budget: Budget, runtime: Runtime): Promise<Findings> {
  const findings: Findings = new Map();
  const probeEach = (
    isDue: (item: PlannedCase, spec: TrialSpec) => boolean | Promise<boolean>,
  ): Promise<unknown> =>
    allSettledOrThrow(
      bystanders.flatMap((bystander) =>
        [...probesOf([bystander])].map(async ([item, spec]) => {
          if (!(await isDue(item, spec))) return;
          const trial = runtime.trial(spec);
          // Running the case reports a fault. A recording that lacks the trial is of a run that left the case out.
          if (await failureOf(trial)) findings.set(item, !runtime.cache?.isReplay);
          else findings.set(item, turnsTo((await trial).trace, bystander.skills));
        }),
      ),
    );

  const likeliest = likeliestProbes(bystanders, budget);
  await probeEach((item, spec) => likeliest.has(item) || runtime.isFree(spec));
  const users = bystanders.filter(({ planned }) => planned.cases.some((item) => findings.get(item)));
  const rest = affordableProbes(
    [...probesOf(users)].filter(([item]) => !findings.has(item)),
    budget,
  );
  await probeEach((item) => rest.has(item));
  return findings;
}

/** What was not probed is a flag where the suite is known to use a changed skill, and otherwise a note. */
function describeUnprobed(bystanders: readonly Bystander[], findings: Findings): Omit<Reach, 'suites'> {
  const namesOf = (own: readonly Bystander[]): string =>
    listOf([...new Set(own.flatMap(({ skills }) => skills.map(({ name }) => name)))]);
  const left = (own: readonly Bystander[]): string =>
    count(own.flatMap(({ planned }) => planned.cases.filter((item) => !findings.has(item))).length, 'case');
  const unfinished = bystanders.filter(({ planned }) => planned.cases.some((item) => !findings.has(item)));
  const users = unfinished.filter(({ planned }) => planned.cases.some((item) => findings.get(item)));
  const others = unfinished.filter((bystander) => !users.includes(bystander));
  const flags = users.map(
    (own) =>
      `${own.planned.suite.path} uses ${namesOf([own])}, and the budget left ${left([own])} of it unchecked.`,
  );
  const note = `The agents of ${count(others.length, 'other suite')} are offered ${namesOf(others)} too. None used it in the cases that were tried, but ${left(others)} went unchecked.`;
  return { flags, notes: others.length > 0 ? [note] : [] };
}

/** Adds the bystanders' cases in which the baseline's agent turns to a changed skill. Until it does, both sides send the same requests. */
export async function withReachedCases(
  { suites, bystanders }: Plan,
  budget: Budget,
  runtime: Runtime,
): Promise<Reach> {
  const findings = await probe(bystanders, budget, runtime);
  const reached = bystanders.map(({ planned }) => ({
    ...planned,
    cases: planned.cases.filter((item) => findings.get(item)),
  }));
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
    ...describeUnprobed(bystanders, findings),
  };
}
