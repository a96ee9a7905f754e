import { join, posix, resolve } from 'node:path';
import { InputError } from '../../core/errors.js';
import { listOf } from '../../core/wording.js';
import { placeInRepository } from '../../gate/local/folders.js';
import { labelOf } from '../../gate/plan/examinees.js';
import type { FoundSuite } from '../../gate/plan/suite-pairs.js';
import { type Project, shownPath } from './project.js';
import { freshSite, type SuiteSite, siteLike } from './suite-site.js';

/** The suites of a target, broken ones included. That with the most tools and mocks comes first. */
export function suitesOf({ suites }: Project, target: string): FoundSuite[] {
  const isAbout = ({ suite, source, concerns }: FoundSuite): boolean => {
    if (source.path === target) return true;
    if (!suite) return concerns.includes(target);
    const ref = suite.subject.target;
    return labelOf(suite.subject) === target || (ref.kind === 'files' && ref.paths.includes(target));
  };
  const richness = ({ suite }: FoundSuite): number =>
    suite ? suite.subject.tools.length + Object.keys(suite.settings.mocks).length : -1;
  return suites.filter(isAbout).sort((a, b) => richness(b) - richness(a));
}

export function siteOf(project: Project, target: string): Promise<SuiteSite> {
  const [found] = suitesOf(project, target);
  return found ? siteLike(project, found) : freshSite(project, target);
}

/** `--target`, from the repository root: a file, a skill's folder, `file#CONSTANT` or a suite. */
export async function namedTarget(project: Project, written: string): Promise<string> {
  const { repository, revision, directory } = project;
  const [, file = written, constant = ''] = /^(.+)(#\w+)$/.exec(written) ?? [];
  const path = placeInRepository(repository.root, resolve(join(repository.root, directory), file));
  if (path === undefined) throw new InputError(`--target ${written} is outside the repository.`);
  const paths = await revision.paths();
  const found = [path, posix.join(path, 'SKILL.md')].find((candidate) => paths.includes(candidate));
  if (found) return found + constant;
  throw new InputError(`--target ${written} is not a file or a skill's folder, or git ignores it.`);
}

/** The target that `--target` names, or else the repository's only one. */
export async function chooseTarget(project: Project): Promise<string> {
  if (project.flags.target !== undefined) return namedTarget(project, project.flags.target);
  const specs = [...project.targets, ...project.suites.flatMap(({ suite }) => suite?.subject ?? [])];
  const [only, ...others] = new Set(specs.map(labelOf));
  if (only !== undefined && others.length === 0) return only;
  const known = only === undefined ? [] : [only, ...others].map((label) => shownPath(project, label));
  throw new InputError(
    `Name the prompt or skill with --target. ${known.length > 0 ? `There are ${listOf(known)}.` : 'None was found.'}`,
  );
}
