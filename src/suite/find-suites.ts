import { posix } from 'node:path';
import { memoised } from '../core/collections.js';
import type { Problem } from '../core/errors.js';
import type { Revision } from '../git/revision.js';
import type { Config, SuiteEntry } from './config.js';
import { MAY_HOLD_CASES } from './file-names.js';
import { FORMATS, OWN_FORMAT, type SuiteFormat } from './formats.js';
import { readContent } from './loader.js';

export interface SuiteSource {
  path: string;
  format: string;
  entry?: SuiteEntry;
}

type Route = SuiteFormat | { hint: string } | undefined;

const INSTALLED = /(^|\/)node_modules\//;
const routesOf = memoised((_revision: Revision) => new Map<string, Promise<Route>>());

/** The suites below a folder and those that the config lists, sorted by path. */
export async function findSuites(
  revision: Revision,
  config: Config,
  directory: string,
): Promise<SuiteSource[]> {
  const sources: SuiteSource[] = [];
  for (const [path, route] of await unlistedRoutes(revision, config, directory)) {
    if (route && 'name' in route) sources.push({ path, format: route.name });
  }
  for (const entry of config.suites) {
    const route = await routeOf(revision, entry.cases, true);
    sources.push({ path: entry.cases, format: (route && 'name' in route ? route : OWN_FORMAT).name, entry });
  }
  return sources.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** A warning for each file of cases that is no suite as it stands. */
export async function findIdleCases(
  revision: Revision,
  config: Config,
  directory: string,
): Promise<Problem[]> {
  return (await unlistedRoutes(revision, config, directory)).flatMap(([path, route]): Problem[] =>
    route && 'hint' in route ? [{ severity: 'warning', path, line: 1, message: route.hint }] : [],
  );
}

async function unlistedRoutes(
  revision: Revision,
  config: Config,
  directory: string,
): Promise<[string, Route][]> {
  const prefix = posix.join(directory, './').replace(/^\.\/$/, '');
  const listed = new Set(config.suites.map(({ cases }) => cases));
  const routes = routesOf(revision);
  const isClaimed = (path: string): boolean =>
    MAY_HOLD_CASES.test(path) && FORMATS.some((format) => format.claims(path, false));
  const paths = (await revision.paths()).filter(
    (path) => path.startsWith(prefix) && isClaimed(path) && !listed.has(path) && !INSTALLED.test(path),
  );
  for (const path of paths) if (!routes.has(path)) routes.set(path, routeOf(revision, path, false));
  return Promise.all(paths.map(async (path): Promise<[string, Route]> => [path, await routes.get(path)]));
}

async function routeOf(revision: Revision, path: string, isListed: boolean): Promise<Route> {
  for (const format of FORMATS) {
    if (!format.claims(path, isListed)) continue;
    if (!format.recognises) return format;
    const content = await readContent(revision, path);
    const text = 'text' in content ? content.text : '';
    const answer = await format.recognises({ revision, path, text, isListed });
    if (answer) return answer === true ? format : answer;
  }
  return undefined;
}
