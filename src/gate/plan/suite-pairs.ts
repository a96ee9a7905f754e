import { canonicalJson } from '../../core/json.js';
import type { Revision } from '../../git/revision.js';
import type { Config } from '../../suite/config.js';
import { findSuites, type SuiteSource } from '../../suite/find-suites.js';
import { type LoadedSuite, loadSuite } from '../../suite/load-suite.js';
import type { SubjectSpec } from '../../suite/suite.js';
import type { PlanContext } from './context.js';
import { type Shortlist, shortlistOf } from './shortlist.js';

export interface FoundSuite extends LoadedSuite {
  source: SuiteSource;
}

/** One suite as the two sides have it. At least one does. */
export interface SuitePair {
  head?: FoundSuite;
  base?: FoundSuite;
}

export async function loadSuites(
  revision: Revision,
  config: Config,
  directory: string,
  shortlist: Shortlist = 'all',
): Promise<FoundSuite[]> {
  const sources = (await findSuites(revision, config, directory)).filter(
    ({ path, entry }) => shortlist === 'all' || entry || shortlist.has(path),
  );
  return Promise.all(
    sources.map(async (source) => ({ source, ...(await loadSuite(revision, source, config)) })),
  );
}

/** The spec with its target's files under the names that the other side has for them. */
export function renameTarget(spec: SubjectSpec, rename: (path: string) => string): SubjectSpec {
  const { target } = spec;
  if (target.kind === 'files') return { ...spec, target: { ...target, paths: target.paths.map(rename) } };
  return target.kind === 'constant' ? { ...spec, target: { ...target, path: rename(target.path) } } : spec;
}

/** Pairs suites by path, then by git's renames, then by target. */
export async function pairSuites({
  sides,
  settings,
  changed,
  directory,
  all,
}: PlanContext): Promise<SuitePair[]> {
  const shortlist = all ? 'all' : await shortlistOf(sides, directory);
  const [heads, bases] = await Promise.all([
    loadSuites(sides.head, settings.head, directory, shortlist),
    sides.base ? loadSuites(sides.base, settings.base, directory, shortlist) : [],
  ]);
  const unpaired = new Map(bases.map((base) => [base.source.path, base]));
  const take = (base: FoundSuite | undefined): FoundSuite | undefined => {
    if (base) unpaired.delete(base.source.path);
    return base;
  };
  const pairs = heads.map((head) => ({ head, base: take(unpaired.get(changed.onBase(head.source.path))) }));
  for (const pair of pairs) {
    if (pair.base || !pair.head.suite) continue;
    const target = canonicalJson(renameTarget(pair.head.suite.subject, changed.onBase).target);
    pair.base = take(
      [...unpaired.values()].find(({ suite }) => canonicalJson(suite?.subject.target) === target),
    );
  }
  return [...pairs, ...[...unpaired.values()].map((base) => ({ base }))];
}
