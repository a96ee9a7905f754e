import { distinctProblems, InputError, isError, type Problem } from '../core/errors.js';
import { canonicalJson } from '../core/json.js';
import { globMatcher } from '../core/patterns.js';
import { changedSubmodules } from '../git/submodules.js';
import { exclusionOf } from '../load/exclusion.js';
import { findSuites } from '../load/find-suites.js';
import { type Rule, ruleFor } from '../stats/rule.js';
import { BUILT_IN, type TargetRef, type TargetSpec } from '../suite/suite.js';
import { targetAt } from '../target/find-targets.js';
import { isUnder } from '../target/layout.js';
import type { Variant } from '../target/target.js';
import { catalogFlags, lastSuiteFlags, sizeNotes, verifierFlags } from './advisories.js';
import {
  deadDependencies,
  misnamedSuites,
  noSuiteWarning,
  submoduleFlags,
  undeclaredDependencies,
} from './blind-spots.js';
import type { PlanContext } from './context.js';
import type { Selection } from './options.js';
import { ownPromptFlags } from './own-prompts.js';
import type { Affected, IdleTarget, Plan } from './plan.js';
import { planSuite } from './plan-suite.js';
import { runsCode } from './refusals.js';
import { chooseCases, NARROWED_NOTE } from './selection.js';
import { runIdentity, takeShard } from './shard.js';
import { pairSuites, renameTarget } from './suite-pairs.js';
import { foldFlags, type TargetFlag, targetFlags } from './target-flags.js';
import { asCompared, labelOf, loadVariant, modelOf } from './variants.js';

/** A changed target that no suite covers. */
interface UncoveredTarget {
  spec: TargetSpec;
  /** Absent when it cannot be loaded. */
  head?: Variant;
  base?: Variant;
  problems: Problem[];
  flags: TargetFlag[];
  /** The model can see a difference, or it does not load. */
  needsCases: boolean;
}

async function inspect(context: PlanContext, spec: TargetSpec): Promise<UncoveredTarget> {
  const { sides, settings, changed, model } = context;
  const headModel = modelOf(spec, settings.head, model);
  const baseModel = modelOf(spec, settings.base, model) ?? headModel;
  const [head, base] = await Promise.all([
    loadVariant(sides.head, spec, headModel, [], changed),
    sides.base && loadVariant(sides.base, renameTarget(spec, changed.onBase), baseModel, [], changed),
  ]);
  const compared = head.variant && (await asCompared(head.variant, base?.variant, [], context));
  const fingerprint = compared?.target.fingerprint;
  const needsCases = Boolean(
    head.fault || (fingerprint && fingerprint !== base?.variant?.target.fingerprint),
  );
  const flags = await targetFlags(base?.variant?.target, head.variant?.target, context);
  // A target with no cases is FLAG at worst, even when it does not load.
  const found = head.fault?.problems ?? head.variant?.target.warnings ?? [];
  const problems = found.map((problem): Problem => ({ ...problem, severity: 'warning' }));
  return { spec, head: head.variant, base: base?.variant, problems, flags, needsCases };
}

/** Each file of a target as a target of its own, by path. */
function fileTargetsOf({ ref }: TargetSpec): [string, TargetSpec][] {
  const alone = (part: TargetRef): TargetSpec => ({ ref: part, tools: [], host: BUILT_IN });
  if (ref.kind === 'constant') return [[ref.path, alone(ref)]];
  return ref.kind === 'files' ? ref.paths.map((path) => [path, alone({ kind: 'files', paths: [path] })]) : [];
}

/** `covered` holds the paths and globs that suites answer for. */
function coveredBy(covered: readonly string[]): (path: string) => boolean {
  const literal = new Set(covered);
  const matches = globMatcher([...literal].filter((glob) => /[*?[{]/.test(glob)));
  return (path) => literal.has(path) || matches(path);
}

/** What the baseline's suites `tested` is still a target when the change points them elsewhere. */
async function findUncovered(
  context: PlanContext,
  isCovered: (path: string) => boolean,
  tested: readonly TargetSpec[],
): Promise<UncoveredTarget[]> {
  const paths = context.changed.paths.filter((path) => isUnder(context.directory, path) && !isCovered(path));
  const former = new Map(tested.flatMap(fileTargetsOf));
  const specs = await Promise.all(
    paths.map(async (path) => (await targetAt(context.sides.head, path)) ?? former.get(path)),
  );
  const distinct = new Map(specs.flatMap((spec) => (spec ? [[canonicalJson(spec), spec]] : [])));
  const { hasTarget } = exclusionOf(context.settings.policy);
  const uncovered = [...distinct.values()].filter((spec) => !isCovered(labelOf(spec)) && !hasTarget(spec));
  return Promise.all(uncovered.map((spec) => inspect(context, spec)));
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
    unrun: head && { head, base },
  };
}

const NOTHING: Affected = {
  suites: [],
  unreached: [],
  bystanders: [],
  smoke: [],
  idle: [],
  reformatted: [],
  problems: [],
  flags: [],
};

/** A narrowed run looks at its chosen cases alone, so it has no word on other suites or on targets with none. */
async function findChosen(context: PlanContext, only: Selection): Promise<Affected> {
  const { sides, settings } = context;
  if (settings.problems.some(isError)) throw new InputError(settings.problems);
  const pairs = await pairSuites(context);
  const plans = await Promise.all(pairs.map(async (pair) => ({ ...(await planSuite(context, pair)), pair })));
  const chosen = await chooseCases(plans, only, context);
  const suites = chosen.flatMap(({ planned }) => planned ?? []);
  const dead = await deadDependencies(
    sides.head,
    suites.map(({ suite }) => suite),
  );
  const written = pairs.flatMap(({ head }) => head?.suite ?? []);
  return {
    ...NOTHING,
    suites,
    problems: distinctProblems([...[settings, ...chosen].flatMap(({ problems }) => problems), ...dead]),
    flags: [...foldFlags(chosen.flatMap(({ flags = [] }) => flags)), ...lastSuiteFlags(suites, written)],
  };
}

/** Works out what the change affects, reading git objects only. */
async function findAffected(context: PlanContext): Promise<Affected> {
  const { sides, settings, changed } = context;
  if (settings.problems.some(isError) && changed.paths.length === 0) throw new InputError(settings.problems);
  const runsEverything = context.all || !sides.base;
  const submodules = (await changedSubmodules(sides)).filter(
    (path) => !changed.isIgnored(path) && !changed.isIgnored(`${path}/file`),
  );
  const hasSuites = (await findSuites(sides.head, settings.head, context.directory)).length > 0;
  if (hasSuites && !runsEverything && changed.paths.length + submodules.length === 0) {
    return { ...NOTHING, problems: settings.problems };
  }

  const pairs = await pairSuites(context);
  const tested = pairs.flatMap(({ base }) => base?.suite?.target ?? []);
  const outcomes = await Promise.all(pairs.map((pair) => planSuite(context, pair)));
  const isCovered = coveredBy(outcomes.flatMap(({ covers }) => covers));
  const inspected = await findUncovered(context, isCovered, tested);
  const uncovered = inspected.filter(({ needsCases }) => needsCases);
  const problems = distinctProblems([settings, ...outcomes, ...uncovered].flatMap((found) => found.problems));
  const suites = outcomes.flatMap(({ planned }) => planned ?? []);
  const runnable = uncovered
    .filter(({ head }) => head?.model && context.hasEndpoint(head.model))
    .slice(0, MOST_SMOKE_SETS);
  const smoke = runnable.flatMap(({ head, base }) => (head ? [{ head, base }] : []));
  const unrun = uncovered.filter((target) => !runnable.includes(target));
  const idle = [...outcomes.flatMap((outcome) => outcome.idle ?? []), ...unrun.map(withoutCases)];
  if (problems.some(isError)) throw new InputError(problems);
  const isEmpty = suites.length + smoke.length + idle.length === 0;
  if (runsEverything && isEmpty) {
    const place = context.directory === '' ? 'this repository' : context.directory;
    throw new InputError(
      hasSuites && pairs.length === 0
        ? `"exclude" leaves out every suite in ${place}, so nothing can be evaluated. Narrow it in ${settings.head.path}.`
        : `There is no suite in ${place}, so nothing can be evaluated. Add a *.eval.yaml file.`,
    );
  }

  const written = pairs.flatMap(({ head }) => head?.suite ?? []);
  const running = new Set(suites.map(({ suite }) => suite));
  const blindSpots = [
    ...(await deadDependencies(sides.head, written)),
    ...(await undeclaredDependencies(
      written.filter((suite) => !running.has(suite)),
      isCovered,
      context,
    )),
    ...(await misnamedSuites(hasSuites ? changed.paths : await sides.head.paths(), isCovered, context)),
    ...(isEmpty && !hasSuites ? [await noSuiteWarning(context)] : []),
  ];
  const flags = [
    ...foldFlags([...outcomes, ...inspected].flatMap((found) => found.flags ?? [])),
    ...lastSuiteFlags(suites, written),
    ...(await submoduleFlags(submodules, written, context)),
  ];
  // The changed skill's own suite or smoke set reports a missing key or model, and code is too dear to run on a guess.
  const bystanders = outcomes
    .flatMap(({ bystander }) => bystander ?? [])
    .filter(
      ({ planned }) => planned.head.model && context.hasEndpoint(planned.head.model) && !runsCode(planned),
    );
  return {
    suites,
    unreached: outcomes.flatMap(({ unreached }) => unreached ?? []),
    bystanders,
    smoke,
    idle,
    reformatted: context.exempt.reformatted.filter(
      (path) => isCovered(path) || inspected.some(({ head }) => head?.target.files.includes(path)),
    ),
    problems: [...problems, ...blindSpots],
    flags,
  };
}

export async function makePlan(context: PlanContext): Promise<Plan> {
  const { shard, settings, provesAll, only, trials } = context;
  const whole = await (only ? findChosen(context, only) : findAffected(context));
  const own = shard ? takeShard(whole, shard) : whole;
  const cases = whole.suites.flatMap((planned) => planned.cases);
  const reportsDebt = context.all || context.isRelease || !context.sides.base;
  const ruleOf = ({ length }: readonly unknown[]): Rule =>
    ruleFor(settings.policy.gate, {
      cases: length,
      shards: shard?.count,
      isNarrowed: only !== undefined,
      trials,
      reportsDebt,
      provesAll,
    });
  const version1Rule = {
    ...ruleOf(cases.filter(({ isStandIn }) => !isStandIn)),
    isVersion1: true,
    mostProofs: Infinity,
  };
  return {
    ...own,
    rule: context.replaysVersion1 ? version1Rule : ruleOf(cases),
    version1Rule,
    runId: shard && runIdentity(whole, context),
    flags: [
      ...own.flags,
      ...[verifierFlags, catalogFlags, ownPromptFlags].flatMap((find) => find(own.suites, context)),
    ],
    notes: only ? [NARROWED_NOTE] : sizeNotes(whole.suites),
  };
}
