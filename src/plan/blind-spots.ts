// What a change may do that the gate cannot see. Each is said, so that silence means that all was looked at.

import { posix } from 'node:path';
import picomatch from 'picomatch';
import { distinctProblems, type Problem } from '../core/errors.js';
import { globMatcher } from '../core/patterns.js';
import { count, listOf } from '../core/wording.js';
import { folderOf, foldersAbove, resolvePath } from '../git/repo-path.js';
import type { Revision } from '../git/revision.js';
import { wasSought } from '../git/submodules.js';
import { treeOf } from '../git/tree-revision.js';
import { exclusionOf } from '../load/exclusion.js';
import { findSuites } from '../load/find-suites.js';
import { holdsCasesByName } from '../suite/file-names.js';
import { readContent } from '../suite/loader.js';
import { type Suite, targetPaths } from '../suite/suite.js';
import { pathsNamedBy } from '../target/dependencies.js';
import { ABOUT_THE_FOLDER } from '../target/find-targets.js';
import { isUnder, perRevision } from '../target/layout.js';
import type { PlanContext } from './context.js';

const warning = (path: string, message: string): Problem => ({ severity: 'warning', path, message });

/** The folders, or the whole path, before a glob's first wildcard. */
const baseOf = (glob: string): string => picomatch.scan(glob, { unescape: true }).base;

function couldMatchIn(folder: string, glob: string): boolean {
  if (glob.startsWith('!')) return false;
  const parts = glob.split('/');
  const depth = folder.split('/').length;
  const anyDepth = parts.indexOf('**');
  const start = parts.slice(0, anyDepth >= 0 && anyDepth < depth ? anyDepth + 1 : depth);
  return globMatcher([start.join('/')])(folder);
}

/** Call it once every suite and target is loaded, since it goes by where they looked for files. */
export async function submoduleFlags(
  submodules: readonly string[],
  suites: readonly Suite[],
  { sides }: PlanContext,
): Promise<string[]> {
  const globs = suites.flatMap(({ dependsOn, settings }) => [...dependsOn, ...(settings.catalog ?? [])]);
  const used: string[] = [];
  for (const path of submodules) {
    if (globs.some((glob) => couldMatchIn(path, glob)) || (await wasSought(sides, path))) used.push(path);
  }
  if (used.length === 0) return [];
  return [
    `The change moves the submodule ${listOf(used)}, which a suite or its target uses. stepgate does not read submodules, so that was not evaluated. Review it by hand, or keep those files in this repository.`,
  ];
}

const matchesAnything = perRevision(async (revision, glob) => {
  const [base, matches, tree] = [baseOf(glob), globMatcher([glob]), await treeOf(revision)];
  if ([...tree.entries.submodules.keys()].some((path) => couldMatchIn(path, glob))) return true;
  return tree.paths.some((path) => path.startsWith(base) && (path === glob || matches(path)));
});

async function deadIn(revision: Revision, { path, dependsOn }: Suite): Promise<Problem[]> {
  const dead: string[] = [];
  for (const glob of dependsOn) {
    if (!glob.startsWith('!') && !(await matchesAnything(revision, glob))) dead.push(`"/${glob}"`);
  }
  const message = `"depends_on" comes to ${listOf(dead)}, which matches no file, so no edit there runs this suite. Paths start at the folder of the file that lists them, or with "/" at the repository's root.`;
  return dead.length > 0 ? [warning(path, message)] : [];
}

/** One warning for each file of `suites` whose `depends_on` has globs that could never run it. */
export async function deadDependencies(revision: Revision, suites: readonly Suite[]): Promise<Problem[]> {
  return distinctProblems((await Promise.all(suites.map((suite) => deadIn(revision, suite)))).flat());
}

const SOURCE_FILE = /\.([cm]?[jt]sx?|py|rb|go|sh)$/;
/** Of one suite, so that a wide `depends_on` does not slow a change that affects nothing. */
const MOST_SOURCES_READ = 200;

const QUOTED_FILE = /(?<=["'`}])[\w./-]{1,200}\.\w{1,8}(?=["'`])/g;

const filesQuotedIn = perRevision(async (revision, path): Promise<string[]> => {
  const content = await readContent(revision, path);
  return 'text' in content ? [...new Set(content.text.match(QUOTED_FILE))] : [];
});

/**
 * Those of `paths` that the suite's code quotes, and that nothing watches. A name starts at the code's own folder or
 * the gate's. One that is none of `files` from either is joined to a folder as the code runs, so it may end any path.
 */
async function unwatchedIn(
  suite: Suite,
  paths: readonly string[],
  files: ReadonlySet<string>,
  { sides, directory }: PlanContext,
): Promise<string[]> {
  const isListed = globMatcher(suite.dependsOn);
  const own = [...targetPaths(suite.target.ref), ...pathsNamedBy(programOf(suite) ?? '', directory)];
  const sources = [...own, ...(await sides.head.paths()).filter(isListed)].filter((path) =>
    SOURCE_FILE.test(path),
  );
  const named = new Set<string>();
  const endings = new Set<string>();
  for (const source of sources.slice(0, MOST_SOURCES_READ)) {
    for (const name of await filesQuotedIn(sides.head, source)) {
      const places = [folderOf(source), directory].map((folder) => resolvePath(folder, name) ?? '');
      if (!places.some((place) => files.has(place))) endings.add(posix.join('/', name));
      for (const place of places) named.add(place);
    }
  }
  const isNamed = (path: string): boolean =>
    named.has(path) || foldersAbove(path).some((folder) => endings.has(path.slice(folder.length)));
  return paths.filter((path) => isNamed(path) && !isListed(path) && !own.includes(path));
}

function programOf({ target: { ref, host } }: Suite): string | undefined {
  return 'command' in ref ? ref.command : (host.command ?? host.path);
}

/** Only the files that a command names count as its own, so a suite must list what those import or read. */
export async function undeclaredDependencies(
  unaffected: readonly Suite[],
  isCovered: (path: string) => boolean,
  context: PlanContext,
): Promise<Problem[]> {
  const programs = unaffected.filter((suite) => programOf(suite) !== undefined);
  if (programs.length === 0) return [];
  const edited = context.changed.paths.filter(
    (path) =>
      isUnder(context.directory, path) &&
      !holdsCasesByName(path) &&
      !ABOUT_THE_FOLDER.test(posix.basename(path)) &&
      !/(^|\/)(docs?|\.[^/]+)\//.test(path) &&
      !(path.endsWith('.md') && isCovered(path)),
  );
  if (edited.length === 0) return [];
  const problems: Problem[] = [];
  const [first, ...rest] = programs.filter(({ dependsOn }) => dependsOn.length === 0);
  if (first) {
    const others = rest.length > 0 ? ` The same goes for ${listOf(rest.map(({ path }) => path))}.` : '';
    const message = `This suite was not run: it has no "depends_on", and stepgate cannot see whether its code uses ${listOf(edited)}. List the files that it uses under "depends_on".${others}`;
    problems.push(warning(first.path, message));
  }
  const files = new Set([...(await context.sides.head.paths()), ...edited]);
  for (const suite of programs.filter(({ dependsOn }) => dependsOn.length > 0)) {
    const named = await unwatchedIn(suite, edited, files, context);
    const message = `This suite was not run, though its code seems to use ${listOf(named)}. If it does, add that to "depends_on".`;
    if (named.length > 0) problems.push(warning(suite.path, message));
  }
  return problems;
}

const NEAR_MISS = /(^|[/._-])evals?(\.ya?ml|[._-][^/]*\.ya?ml|\/[^/]*\.ya?ml)$/i;

/** Among `paths`, the files that are written and nearly named as suites, but that no suite reads. */
export async function misnamedSuites(
  paths: readonly string[],
  isCovered: (path: string) => boolean,
  { sides, settings, directory }: PlanContext,
): Promise<Problem[]> {
  const exclusion = exclusionOf(settings.policy);
  const found: string[] = [];
  for (const path of paths) {
    if (!NEAR_MISS.test(path) || !isUnder(directory, path) || isCovered(path) || exclusion.hasPath(path))
      continue;
    const content = await readContent(sides.head, path);
    if ('text' in content && /^cases:/m.test(content.text) && /^target:/m.test(content.text))
      found.push(path);
  }
  const [first, ...rest] = found;
  if (first === undefined) return [];
  const others = rest.length > 0 ? ` The same goes for ${listOf(rest)}.` : '';
  const message = `This is not read as a suite. End its name in ".eval.yaml", or list it under "suites" in stepgate.yaml.${others}`;
  return [warning(first, message)];
}

/** For a gate that found no suite at all. */
export async function noSuiteWarning({ sides, settings, directory }: PlanContext): Promise<Problem> {
  const elsewhere = (await findSuites(sides.head, settings.head, '')).map(({ path }) => path);
  const advice =
    elsewhere.length > 0
      ? `The repository has ${count(elsewhere.length, 'suite')} elsewhere: ${listOf(elsewhere)}. Correct "working-directory", or run stepgate from there.`
      : 'Add a *.eval.yaml file and commit it: one that git ignores, or that a job generates, is not seen.';
  const place = directory === '' ? 'this repository' : directory;
  return warning(
    settings.head.path,
    `There is no suite in ${place}, so no edit can fail this gate. ${advice}`,
  );
}
