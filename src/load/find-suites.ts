// Which files are suites, and in which format.

import { OWN_FORMAT } from '../formats/stepgate/read-suite.js';
import type { Revision } from '../git/revision.js';
import { REGISTRY } from '../registry.js';
import type { Config, FailingMark, SuiteEntry } from '../suite/config.js';
import { readContent } from '../suite/loader.js';
import type { Member } from '../suite/members.js';
import type { SuiteFormat } from '../suite/syntax.js';
import { isUnder, perRevision } from '../target/layout.js';
import { exclusionOf } from './exclusion.js';
import { INSTALLED } from './suite-entries.js';

export interface SuiteSource {
  path: string;
  format: string;
  /** Absent for a file that is found by itself, also when an entry marks its cases. */
  entry?: SuiteEntry;
  marks?: FailingMark[];
  /** Set when the file has several targets. */
  member?: Member;
}

/** A file's format. With a hint, the file holds cases but is no suite as it stands. */
interface Route {
  path: string;
  format: SuiteFormat;
  hint?: string;
}

/** The suites below a folder and those that the config lists, sorted by path. Excluded ones are among them. */
export async function findSuites(
  revision: Revision,
  config: Config,
  directory: string,
): Promise<SuiteSource[]> {
  const sources = (await unlistedRoutes(revision, config, directory))
    .filter(({ hint }) => hint === undefined)
    .map(({ path, format }): SuiteSource => ({ path, format: format.name }));
  for (const entry of config.suites) sources.push(await listedSource(revision, entry));
  return sources.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** An entry that only marks cases leaves a file that is a suite by itself to be read as it was. */
async function listedSource(revision: Revision, entry: SuiteEntry): Promise<SuiteSource> {
  const { cases: path, marks, settings, place } = entry;
  const onlyMarks = marks && Object.keys(settings).length === 0 && !place?.damaged;
  const own = onlyMarks && (await revision.resolve(path)) && (await unlistedRouteOf(revision, path));
  if (own && own.hint === undefined) return { path, format: own.format.name, marks };
  const route = await routeOf(revision, path, true);
  const format = route && route.hint === undefined ? route.format : OWN_FORMAT;
  return { path, format: format.name, entry, marks };
}

/** The files of cases that are no suite as they stand. */
export async function findIdleCases(
  revision: Revision,
  config: Config,
  directory: string,
): Promise<Required<Route>[]> {
  const routes = await unlistedRoutes(revision, config, directory);
  const { hasPath } = exclusionOf(config.policy);
  return routes.filter((route): route is Required<Route> => route.hint !== undefined && !hasPath(route.path));
}

const unlistedRouteOf = perRevision((revision, path) => routeOf(revision, path, false));

async function unlistedRoutes(revision: Revision, config: Config, directory: string): Promise<Route[]> {
  const listed = new Set(config.suites.map(({ cases }) => cases));
  const isClaimed = (path: string): boolean => REGISTRY.formats.some((format) => format.claims(path, false));
  const paths = (await revision.paths()).filter(
    (path) => isUnder(directory, path) && isClaimed(path) && !listed.has(path) && !INSTALLED.test(path),
  );
  const routes = await Promise.all(paths.map((path) => unlistedRouteOf(revision, path)));
  return routes.filter((route) => route !== undefined);
}

async function routeOf(revision: Revision, path: string, isListed: boolean): Promise<Route | undefined> {
  for (const format of REGISTRY.formats) {
    if (!format.claims(path, isListed)) continue;
    if (!format.recognises) return { path, format };
    const content = await readContent(revision, path);
    const text = 'text' in content ? content.text : '';
    const answer = await format.recognises({ revision, path, text, isListed });
    if (answer) return answer === true ? { path, format } : { path, format, ...answer };
  }
  return undefined;
}
