import { posix } from 'node:path';
import { parse, stringify } from 'yaml';
import { failureOf } from '../core/async.js';
import { InputError } from '../core/errors.js';
import { isObject, type JsonObject } from '../core/json.js';
import { firstFree, nameFrom } from '../core/wording.js';
import { OWN_FORMAT } from '../formats/stepgate/read-suite.js';
import { folderOf, pathFrom } from '../git/repo-path.js';
import type { FoundSuite } from '../plan/suite-pairs.js';
import { labelOf } from '../plan/variants.js';
import { isUnder } from '../target/layout.js';
import { EXISTS, obstacleAt, schemaComment } from './new-files.js';
import { type NewFile, type Project, shownPath, type TriedSuite, textAt, trySuite } from './project.js';

/** The suites of a target, broken ones included. That with the most tools and mocks comes first. */
export function suitesOf({ suites }: Project, target: string): FoundSuite[] {
  const isAbout = ({ suite, source, concerns }: FoundSuite): boolean => {
    if (source.path === target) return true;
    if (!suite) return concerns.includes(target);
    const ref = suite.target.ref;
    return labelOf(suite.target) === target || (ref.kind === 'files' && ref.paths.includes(target));
  };
  const richness = ({ suite }: FoundSuite): number =>
    suite ? suite.target.tools.length + Object.keys(suite.settings.mocks).length : -1;
  return suites.filter(isAbout).sort((a, b) => richness(b) - richness(a));
}

export const SUITE_ENDING = '.eval.yaml';

/** Where a new suite goes, and all that it says but its cases. */
export interface SuiteSite {
  /** From the repository root, without the ending. */
  stem: string;
  settings: JsonObject;
  /** YAML that follows the settings as it is written. */
  lines?: string;
  /** The suite that the settings were taken from. */
  source?: string;
}

/** A check that any case can have, so that a suite loads before its real checks are known. */
export const ANY_CHECK = { expected_output: 'Takes up the request, or asks for what is missing.' };

/** Names from the inputs' own words, each one distinct. */
export function caseNames(inputs: readonly string[]): string[] {
  const names = new Set<string>();
  for (const name of inputs.map(nameFrom)) names.add(firstFree(name, (tried) => names.has(tried)));
  return [...names];
}

export function suiteText(
  project: Project,
  { stem, settings, lines = '' }: SuiteSite,
  comment: string,
  cases: readonly object[],
): string {
  const body = stringify({ ...settings, cases }, { lineWidth: 0, aliasDuplicateObjects: false }).replace(
    /^(?=cases:)/m,
    () => lines,
  );
  return `${schemaComment(project, stem, 'suite')}${comment.replace(/^/gm, '# ')}\n${body}`;
}

/** Loads the site with one case for each input. */
export function trySite(
  project: Project,
  site: SuiteSite,
  inputs: readonly string[] = ['Hello'],
  beside: NewFile[] = [],
): Promise<TriedSuite> {
  const cases = inputs.map((input, index) => ({ name: `case-${index + 1}`, input, ...ANY_CHECK }));
  const text = suiteText(project, site, '', cases);
  return trySuite(project, { path: `${site.stem}${SUITE_ENDING}`, text }, beside);
}

function stemFor(target: string): string {
  const file = target.replace(/#\w+$/, '');
  if (posix.basename(file) !== 'SKILL.md') return file.replace(/(\.prompt)?\.\w+$/, '');
  const folder = posix.dirname(file);
  return posix.join(folder, 'evals', folder === '.' ? 'skill' : posix.basename(folder));
}

/** A site with no suite to follow. It takes a tools file that lies beside the target, if that loads. */
export async function freshSite(project: Project, target: string): Promise<SuiteSite> {
  const own = stemFor(target);
  // A target outside the gate's folder still needs its suite inside.
  const stem = isUnder(project.directory, own) ? own : posix.join(project.directory, posix.basename(own));
  const fromSuite = (path: string): string => pathFrom(folderOf(stem), path);
  const bare = { stem, settings: { target: fromSuite(target) } };
  const obstacle = obstacleAt(project.repository.root, `${stem}${SUITE_ENDING}`);
  if (obstacle && obstacle !== EXISTS) throw new InputError(`${stem}${SUITE_ENDING} is ${obstacle}.`);
  const names = [`${own}.tools`, `${own}-tools`, `${own}_tools`, posix.join(posix.dirname(target), 'tools')];
  for (const path of names.flatMap((name) => ['json', 'yaml', 'yml'].map((ending) => `${name}.${ending}`))) {
    if ((await project.revision.resolve(path)) === undefined) continue;
    const site = { stem, settings: { ...bare.settings, tools: fromSuite(path) } };
    if (!(await failureOf(trySite(project, site)))) return site;
  }
  return bare;
}

/** A site with a suite's own settings, in the folder where their relative paths hold. */
async function siteLike(project: Project, { source, suite, problems }: FoundSuite): Promise<SuiteSite> {
  if (!suite) throw new InputError(problems);
  const { ref } = suite.target;
  const files = ref.kind === 'files' ? ref.paths : [];
  const named: JsonObject = files.length > 0 ? { target: files.map((path) => `/${path}`) } : {};
  const stem = source.path.replace(/(\.eval)?\.\w+$/, '');
  if (source.format === OWN_FORMAT.name) {
    const written: unknown = parse(await textAt(project, source.path), { merge: true, maxAliasCount: -1 });
    const { cases: _cases, description: _description, ...settings } = isObject(written) ? written : {};
    return { stem, settings: { ...named, ...source.entry?.settings, ...settings }, source: source.path };
  }
  if (source.entry || files[0] === undefined) {
    const settings = { ...named, ...source.entry?.settings };
    return { stem: posix.join(project.directory, posix.basename(stem)), settings, source: source.path };
  }
  return { ...(await freshSite(project, files[0])), source: source.path };
}

/** Follows the target's richest suite, if it has one. That of a template has no settings that ours could take. */
export async function siteOf(project: Project, target: string): Promise<SuiteSite> {
  const suites = suitesOf(project, target);
  const found = suites.find(({ suite }) => suite?.target.ref.kind !== 'template');
  if (found) return siteLike(project, found);
  if (!suites.some(({ source }) => source.path === target)) return freshSite(project, target);
  throw new InputError(
    `${shownPath(project, target)} holds its own prompts and tests. Add the case there, or name a prompt's file with --target.`,
  );
}
