import picomatch from 'picomatch';
import { InputError } from '../../core/errors.js';
import { formatProblem, isError, type Problem } from '../../core/problem.js';
import { count } from '../../core/wording.js';
import type { PlanContext } from './context.js';
import { labelOf } from './examinees.js';
import type { IdleTarget, Plan, PlannedSuite } from './plan.js';
import { planSuite } from './plan-suite.js';
import { pairSuites } from './suite-pairs.js';
import { findUncovered, type UncoveredTarget } from './uncovered.js';

function onlyCases(suites: PlannedSuite[], glob: string | undefined): PlannedSuite[] {
  if (glob === undefined || suites.length === 0) return suites;
  const matches = picomatch(glob, { dot: true, bash: true });
  const kept = suites
    .map((planned) => ({
      ...planned,
      cases: planned.cases.filter(({ name }) => name === glob || matches(name)),
    }))
    .filter(({ cases }) => cases.length > 0);
  if (kept.length > 0) return kept;
  const searched = count(suites.length, 'affected suite');
  throw new InputError(
    `No case in the ${searched} matches "${glob}". Correct it, or add --all to search every suite.`,
  );
}

function withoutCases({ spec, base }: UncoveredTarget): IdleTarget {
  const flag = 'It changed, and no case examines it. Add a *.eval.yaml suite that targets it.';
  return { tool: labelOf(spec), type: spec.type ?? 'prompt', change: base ? 'edited' : 'added', flag };
}

export function distinctProblems(problems: readonly Problem[]): Problem[] {
  return [...new Map(problems.map((problem) => [formatProblem(problem), problem])).values()];
}

/** Works out what the change affects, reading git objects only. */
export async function makePlan(context: PlanContext): Promise<Plan> {
  const { sides, settings, changed } = context;
  const runsEverything = context.all || !sides.base;
  if (!runsEverything && changed.paths.length === 0) {
    return { suites: [], idle: [], problems: settings.problems, notes: [] };
  }

  const outcomes = await Promise.all((await pairSuites(context)).map((pair) => planSuite(context, pair)));
  const covered = outcomes.flatMap(({ covers }) => covers);
  const uncovered = context.caseGlob === undefined ? await findUncovered(context, covered) : [];
  const problems = distinctProblems([settings, ...outcomes, ...uncovered].flatMap((found) => found.problems));
  const suites = outcomes.flatMap(({ planned }) => planned ?? []);
  const idle = [...outcomes.flatMap((outcome) => outcome.idle ?? []), ...uncovered.map(withoutCases)];
  if (problems.some(isError)) throw new InputError(problems);
  if (runsEverything && suites.length === 0 && idle.length === 0) {
    const place = context.directory === '' ? 'this repository' : context.directory;
    throw new InputError(
      `There is no suite in ${place}, so nothing can be evaluated. Add a *.eval.yaml file.`,
    );
  }
  return { suites: onlyCases(suites, context.caseGlob), idle, problems, notes: [] };
}
