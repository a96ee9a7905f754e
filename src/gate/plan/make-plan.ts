import picomatch from 'picomatch';
import { InputError } from '../../core/errors.js';
import { distinctProblems, isError } from '../../core/problem.js';
import { count } from '../../core/wording.js';
import { draftsFromExamples } from '../smoke/examples.js';
import { writeSmokeSuite } from '../smoke/smoke-suite.js';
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

/** A change to more targets than this is a sweep, and generating cases for each would swamp the budget. */
const MOST_SMOKE_SETS = 10;

/** Its smoke set is still written, from its examples, but is not run. */
function withoutCases({ spec, head, base }: UncoveredTarget): IdleTarget {
  return {
    tool: labelOf(spec),
    type: spec.type ?? 'prompt',
    change: base ? 'edited' : 'added',
    flag: `It changed, and no case examines it. ${head ? 'Adopt the smoke set in the report folder, which was not run.' : 'It does not load.'}`,
    smokeSuite: head && writeSmokeSuite(head.subject, draftsFromExamples((base ?? head).subject)),
  };
}

/** Works out what the change affects, reading git objects only. */
export async function makePlan(context: PlanContext): Promise<Plan> {
  const { sides, settings, changed } = context;
  if (settings.problems.some(isError) && changed.paths.length === 0) throw new InputError(settings.problems);
  const runsEverything = context.all || !sides.base;
  if (!runsEverything && changed.paths.length === 0) {
    return { suites: [], size: 0, smoke: [], idle: [], problems: settings.problems };
  }

  const pairs = await pairSuites(context);
  const examined = pairs.flatMap(({ base }) => base?.suite?.subject ?? []);
  const outcomes = await Promise.all(pairs.map((pair) => planSuite(context, pair)));
  const covered = outcomes.flatMap(({ covers }) => covers);
  const uncovered = context.caseGlob === undefined ? await findUncovered(context, covered, examined) : [];
  const problems = distinctProblems([settings, ...outcomes, ...uncovered].flatMap((found) => found.problems));
  const suites = outcomes.flatMap(({ planned }) => planned ?? []);
  const runnable = uncovered
    .filter(({ head }) => context.hasEndpoint && head?.model)
    .slice(0, MOST_SMOKE_SETS);
  const smoke = runnable.flatMap(({ head, base }) => (head ? [{ head, base }] : []));
  const unrun = uncovered.filter((target) => !runnable.includes(target));
  const idle = [...outcomes.flatMap((outcome) => outcome.idle ?? []), ...unrun.map(withoutCases)];
  if (problems.some(isError)) throw new InputError(problems);
  if (runsEverything && suites.length + smoke.length + idle.length === 0) {
    const place = context.directory === '' ? 'this repository' : context.directory;
    throw new InputError(
      `There is no suite in ${place}, so nothing can be evaluated. Add a *.eval.yaml file.`,
    );
  }
  const chosen = onlyCases(suites, context.caseGlob);
  const size = chosen.reduce((sum, { cases }) => sum + cases.length, 0);
  return { suites: chosen, size, smoke, idle, problems };
}
