import { isError, type Problem } from '../core/errors.js';
import { count } from '../core/wording.js';
import type { Revision } from '../git/revision.js';
import { unsentWarnings } from '../hosts/unsent.js';
import type { TargetReport } from '../schema/report.js';
import type { BySide } from '../stats/case-trials.js';
import { isSkillFile } from '../suite/file-names.js';
import { BUILT_IN, type Suite, type TargetSpec } from '../suite/suite.js';
import { chooseCatalog } from '../target/catalog.js';
import type { LoadOptions, Variant } from '../target/target.js';
import { changedVerifiers } from './advisories.js';
import {
  affectedCases,
  changedDependencies,
  isSameModel,
  onlyTriggers,
  targetDifference,
  withUnaffected,
} from './affected-cases.js';
import { planCases } from './cases.js';
import type { PlanContext } from './context.js';
import { editedFiles } from './edited-files.js';
import { markSwappedPrompts } from './own-prompts.js';
import type { Bystander, IdleTarget, PlannedSuite } from './plan.js';
import { changedSiblings } from './siblings.js';
import { haveSameDefaults, renameTarget, type SuitePair } from './suite-pairs.js';
import { type TargetFlag, targetFlags } from './target-flags.js';
import { asCompared, type LoadedVariant, loadVariant, modelOf, targetProblems } from './variants.js';

export interface SuitePlan {
  planned?: PlannedSuite;
  unreached?: PlannedSuite;
  bystander?: Bystander;
  idle?: IdleTarget;
  flags?: TargetFlag[];
  problems: Problem[];
  /** Why it does not load, whether or not that has to do with the change. */
  loadProblems?: Problem[];
  /** Paths and globs of the files that the head's suite answers for. */
  covers: string[];
}

function changeOf(base: LoadedVariant, head: Variant): TargetReport['change'] {
  if (!base.variant) return base.fault ? 'edited' : 'added';
  if (base.variant.target.label !== head.target.label) return 'renamed';
  return targetDifference(base.variant, head) ? 'edited' : 'unchanged';
}

/** The head's choice, and the baseline's siblings that the change deletes, hides or rewrites out of it. */
async function catalogOf(
  { sides, changed, directory }: PlanContext,
  specs: BySide<TargetSpec>,
  globs: string[] | undefined,
): Promise<string[]> {
  const chosen = await chooseCatalog(sides.head, specs.head, globs, directory);
  const touched = new Set(changed.paths.filter(isSkillFile));
  if (!sides.base || touched.size === 0) return chosen;
  const former = await chooseCatalog(sides.base, specs.base, globs, directory);
  const siblingSkills = former.filter((path) => touched.has(path)).map(changed.onHead);
  return [...new Set([...chosen, ...siblingSkills])].sort();
}

type Rename = (path: string) => string;

/** A side reads its own copy of a file, under the name that it has there, and the other side's when it has none. */
async function placeFiles(
  paths: readonly string[],
  own: Revision,
  other: Revision,
  rename: Rename,
): Promise<Map<string, [Revision, string]>> {
  const places = new Map<string, [Revision, string]>();
  for (const path of new Set(paths.toSorted())) {
    const name = (await own.resolve(path)) === undefined ? rename(path) : path;
    places.set(path, (await own.resolve(name)) === undefined ? [other, path] : [own, name]);
  }
  return places;
}

/** Each side runs its own target. A side that lacks the suite borrows the other's description of it. */
async function loadVariants(
  context: PlanContext,
  { head, base }: SuitePair,
  suite: Suite,
): Promise<{ onHead: LoadedVariant; onBase: LoadedVariant; catalog: string[] }> {
  const { sides, settings, changed } = context;
  const headSpec = head?.suite?.target ?? renameTarget(suite.target, changed.onHead);
  const baseSpec = base?.suite?.target ?? renameTarget(suite.target, changed.onBase);
  const headModel = modelOf(headSpec, settings.head, context.model);
  const baseModel = modelOf(baseSpec, settings.base, context.model) ?? headModel;
  const catalog = await catalogOf(context, { head: headSpec, base: baseSpec }, suite.settings.catalog);
  const named = [headSpec, baseSpec].flatMap(({ ref }) => (ref.kind === 'template' ? ref.varFiles : []));
  const optionsOn = async (own: Revision, other: Revision, rename: Rename): Promise<LoadOptions> => ({
    ...changed,
    caseFiles: await placeFiles(named, own, other, rename),
  });
  const [onHead, onBase] = await Promise.all([
    loadVariant(
      sides.head,
      headSpec,
      headModel,
      catalog,
      await optionsOn(sides.head, sides.base ?? sides.head, changed.onHead),
    ),
    sides.base
      ? loadVariant(
          sides.base,
          baseSpec,
          baseModel,
          catalog.map(changed.onBase),
          await optionsOn(sides.base, sides.head, changed.onBase),
        )
      : {},
  ]);
  return { onHead, onBase, catalog };
}

/** What a broken suite's target reads on either side. Where it is unknown, any file that the suite names may be it. */
async function filesOfBroken({ sides, changed }: PlanContext, { head, base }: SuitePair): Promise<string[]> {
  const known = [head, base].flatMap((found) => found?.target ?? []);
  const guesses = (head?.target ? [] : (head?.concerns ?? [])).map(
    (path): TargetSpec => ({ ref: { kind: 'files', paths: [path] }, tools: [], host: BUILT_IN }),
  );
  const loaded = await Promise.all(
    [sides.head, sides.base ?? []]
      .flat()
      .flatMap((revision) =>
        [...known, ...guesses].map((spec) => loadVariant(revision, spec, undefined, [], changed)),
      ),
  );
  return loaded.flatMap(filesBehind);
}

/** A target's files, or those that kept it from loading. */
function filesBehind({ variant, fault }: LoadedVariant): string[] {
  return variant?.target.files ?? fault?.problems.map(({ path }) => path) ?? [];
}

/** Decides whether one suite runs, and with which variants and cases. */
export async function planSuite(context: PlanContext, pair: SuitePair): Promise<SuitePlan> {
  const { sides, settings, changed } = context;
  const concerns = [...(pair.head?.concerns ?? []), ...(pair.base?.concerns ?? [])];
  const covers = pair.head?.concerns ?? [];
  // What cannot be loaded blocks only a change that has to do with it.
  const ifConcerned = (problems: Problem[], more: string[]): SuitePlan => {
    const concernsAll =
      context.all || !sides.base || !isSameModel(settings.base, settings.head) || !haveSameDefaults(settings);
    const matters = concernsAll || changed.matching([...concerns, ...more]).length > 0;
    return { problems: matters ? problems : [], loadProblems: problems, covers };
  };

  const suite = pair.head ? pair.head.suite : pair.base?.suite;
  if (!suite) return ifConcerned(pair.head?.problems ?? [], await filesOfBroken(context, pair));

  const { onHead, onBase, catalog } = await loadVariants(context, pair, suite);
  const head = onHead.variant;
  const base = onBase.variant ?? null;
  if (!head && (pair.head || onHead.fault)) {
    return ifConcerned(targetProblems(suite, onHead.fault), [onBase, onHead].flatMap(filesBehind));
  }
  if (!head) {
    const flag = `It was deleted, with the ${count(suite.cases.length, 'case')} of ${suite.path}.`;
    const idle = base
      ? ({ tool: base.target.label, type: base.target.type, change: 'deleted', flag } as const)
      : undefined;
    return { idle, problems: [], covers };
  }

  const isBesideComparison = sides.place !== undefined && !head.target.files.includes(sides.place);
  if (pair.head?.source.member && isBesideComparison) return { problems: [], covers };

  const baseSuite = pair.isGenerated ? suite : pair.base?.suite;
  const paired = planCases(
    pair.head && { suite, config: settings.head },
    baseSuite && { suite: baseSuite, config: settings.base },
  );
  const cases = markSwappedPrompts(paired, context);
  const dependsOn = [
    ...suite.dependsOn,
    ...(baseSuite?.dependsOn ?? []),
    ...changedVerifiers(cases, context),
  ];
  const outcome = {
    problems: [],
    covers: [...covers, ...suite.files, ...head.target.files],
    flags: await targetFlags(base?.target, head.target, context),
  };
  const compared = await asCompared(head, onBase.variant, catalog, context);
  const siblings = base ? await changedSiblings(base.target, compared.target) : [];
  const dependencies = await changedDependencies(context, dependsOn, head.target);
  const reached = affectedCases(context, { suite, base, head: compared, cases }, dependencies);
  const selection = context.only && !context.replaysVersion1 ? withUnaffected(cases, reached) : reached;
  const edit = await editedFiles(context, suite, base?.target, compared.target);
  if (!selection && siblings.length === 0 && !edit?.length) return outcome;

  const change = sides.base ? changeOf(onBase, head) : 'unchanged';
  const comesWithGate = settings.isAdoption && !baseSuite;
  const editsCases = !comesWithGate && cases.some(({ examChange }) => examChange);
  const isTouched = !base || change !== 'unchanged' || editsCases;
  const shared: Omit<PlannedSuite, 'why' | 'cases'> = {
    suite,
    source: pair.head?.source,
    head,
    base,
    baselineFault: onBase.fault?.message,
    catalog,
    change,
    hasEdit: change !== 'unchanged' || dependencies.length > 0,
    isUntouched: !isTouched && !context.all && !context.replaysVersion1,
    edit,
    control: (suite.control ?? settings.head.control) && head.target.hasControl,
    isAdopted: settings.isAdoption || (pair.base !== undefined && !baseSuite),
    isPartial: true,
  };
  const selected = new Set(reached?.cases.map(({ name }) => name));
  const inferred = new Set(selection?.cases.filter(({ isInferred }) => isInferred).map(({ name }) => name));
  const rest = cases.filter(({ name }) => !selected.has(name) || inferred.has(name));
  const bystander =
    siblings.length > 0 && rest.length > 0
      ? { planned: { ...shared, why: 'its agent uses a skill that changed', cases: rest }, skills: siblings }
      : undefined;
  if (!selection) {
    const unreached = edit?.length ? { ...shared, why: 'no case would see the edit', cases: [] } : undefined;
    return { ...outcome, bystander, unreached };
  }
  const warnings = [...(pair.head?.problems ?? []), ...head.target.warnings].filter((item) => !isError(item));
  const problems = [...warnings, ...(await unsentWarnings(suite, head.target))];
  const isPartial = cases.some((item) => !selected.has(item.name) && !onlyTriggers(item, head));
  return { ...outcome, planned: { ...shared, ...selection, isPartial }, bystander, problems };
}
