import { globMatcher } from '../../core/globs.js';
import { canonicalJson } from '../../core/json.js';
import type { Problem } from '../../core/problem.js';
import type { SubjectSpec, TargetRef } from '../../suite/suite.js';
import { targetAt } from '../../target/find-targets.js';
import { isUnder } from '../../target/layout.js';
import type { PlanContext } from './context.js';
import { labelOf, loadExaminee, modelOf } from './examinees.js';
import type { Examinee } from './plan.js';
import { renameTarget } from './suite-pairs.js';

/** A changed target that no suite examines. */
export interface UncoveredTarget {
  spec: SubjectSpec;
  /** Absent when it cannot be loaded. */
  head?: Examinee;
  base?: Examinee;
  problems: Problem[];
}

async function inspect(context: PlanContext, spec: SubjectSpec): Promise<UncoveredTarget[]> {
  const { sides, settings, changed, model } = context;
  const headModel = modelOf(spec, settings.head, model);
  const baseModel = modelOf(spec, settings.base, model) ?? headModel;
  const [head, base] = await Promise.all([
    loadExaminee(sides.head, spec, headModel, [], changed),
    sides.base && loadExaminee(sides.base, renameTarget(spec, changed.onBase), baseModel, [], changed),
  ]);
  const fingerprint = head.examinee?.subject.fingerprint;
  if (!head.fault && (!fingerprint || fingerprint === base?.examinee?.subject.fingerprint)) return [];
  // A target with no cases is FLAG at worst, even when it does not load.
  const found = head.fault?.problems ?? head.examinee?.subject.warnings ?? [];
  const problems = found.map((problem): Problem => ({ ...problem, severity: 'warning' }));
  return [{ spec, head: head.examinee, base: base?.examinee, problems }];
}

/** Each file of a target as a target of its own, by path. */
function partsOf({ target }: SubjectSpec): [string, SubjectSpec][] {
  const alone = (part: TargetRef): SubjectSpec => ({ target: part, tools: [], host: { kind: 'built-in' } });
  if (target.kind === 'constant') return [[target.path, alone(target)]];
  return target.kind === 'files'
    ? target.paths.map((path) => [path, alone({ kind: 'files', paths: [path] })])
    : [];
}

/**
 * `covered` holds the paths and globs that suites answer for. What the baseline's suites `examined`
 * is still a target when the change points them elsewhere.
 */
export async function findUncovered(
  context: PlanContext,
  covered: readonly string[],
  examined: readonly SubjectSpec[],
): Promise<UncoveredTarget[]> {
  const literal = new Set(covered);
  const matches = globMatcher([...literal].filter((glob) => /[*?[{]/.test(glob)));
  const isCovered = (path: string): boolean => literal.has(path) || matches(path);
  const paths = context.changed.paths.filter((path) => isUnder(context.directory, path) && !isCovered(path));
  const former = new Map(examined.flatMap(partsOf));
  const specs = await Promise.all(
    paths.map(async (path) => (await targetAt(context.sides.head, path)) ?? former.get(path)),
  );
  const distinct = new Map(specs.flatMap((spec) => (spec ? [[canonicalJson(spec), spec]] : [])));
  const uncovered = [...distinct.values()].filter((spec) => !isCovered(labelOf(spec)));
  return (await Promise.all(uncovered.map((spec) => inspect(context, spec)))).flat();
}
