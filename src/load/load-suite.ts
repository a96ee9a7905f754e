import { posix } from 'node:path';
import { memoised } from '../core/collections.js';
import { isError, type Problem } from '../core/errors.js';
import { OWN_FORMAT } from '../formats/stepgate/read-suite.js';
import { folderOf } from '../git/repo-path.js';
import type { FileSource, Revision } from '../git/revision.js';
import { REGISTRY } from '../registry.js';
import type { Config, SuiteEntry } from '../suite/config.js';
import { holdsCasesByName, isSkillFile, SKILL_FILE } from '../suite/file-names.js';
import { Loader, readContent } from '../suite/loader.js';
import { type SettingsLayer, settingsSchema } from '../suite/schema/settings.js';
import type { Suite } from '../suite/suite.js';
import type { SuiteFormat } from '../suite/syntax.js';
import { enclosingSkill } from '../suite/target-ref.js';
import { validate } from '../suite/validate.js';
import { allBelow, WrittenFile } from '../suite/written-file.js';
import { mayBeTarget } from '../target/find-targets.js';

export interface SuiteSource {
  path: string;
  format: string;
  entry?: SuiteEntry;
}

type Hint = { hint: string; format: SuiteFormat };
type Route = SuiteFormat | Hint | undefined;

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

/** The files of cases that are no suite as they stand. */
export async function findIdleCases(
  revision: Revision,
  config: Config,
  directory: string,
): Promise<({ path: string } & Hint)[]> {
  return (await unlistedRoutes(revision, config, directory)).flatMap(([path, route]) =>
    route && 'hint' in route ? [{ path, ...route }] : [],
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
  const isClaimed = (path: string): boolean => REGISTRY.formats.some((format) => format.claims(path, false));
  const paths = (await revision.paths()).filter(
    (path) => path.startsWith(prefix) && isClaimed(path) && !listed.has(path) && !INSTALLED.test(path),
  );
  for (const path of paths) if (!routes.has(path)) routes.set(path, routeOf(revision, path, false));
  return Promise.all(paths.map(async (path): Promise<[string, Route]> => [path, await routes.get(path)]));
}

async function routeOf(revision: Revision, path: string, isListed: boolean): Promise<Route> {
  for (const format of REGISTRY.formats) {
    if (!format.claims(path, isListed)) continue;
    if (!format.recognises) return format;
    const content = await readContent(revision, path);
    const text = 'text' in content ? content.text : '';
    const answer = await format.recognises({ revision, path, text, isListed });
    if (answer) return answer === true ? format : { ...answer, format };
  }
  return undefined;
}

export interface LoadedSuite {
  /** Absent when any problem is an error. */
  suite?: Suite;
  problems: Problem[];
  /** Paths and globs, from the root, that the suite is about. Made out as far as can be for a broken one. */
  concerns: string[];
  /** Also of a suite with errors. */
  casesRead: number;
}

/** Never throws for bad input. The config's model, judge and control are not folded in. */
export async function loadSuite(
  revision: FileSource,
  source: SuiteSource,
  config: Pick<Config, 'path'>,
): Promise<LoadedSuite> {
  const { path } = source;
  const loader = new Loader(revision);
  const entry = source.entry && entryLayer(loader, source.entry, config.path);
  const content = await loader.content(path);
  let suite: Suite | undefined;
  if ('text' in content) {
    const format = REGISTRY.formats.find(({ name }) => name === source.format) ?? OWN_FORMAT;
    suite = await format.read(loader, { syntax: REGISTRY, path, text: content.text, entry });
  } else if (entry) entry.file.error(['cases'], `"${path}" ${content.fault}`);
  else loader.problems.push({ severity: 'error', path, message: `This ${content.fault}` });

  // A reader that yields nothing and finds no fault says that the file is some other tool's.
  const isForeign = !suite && !loader.problems.some(isError);
  if (isForeign && entry) entry.file.error(['cases'], `"${path}" holds no cases that stepgate can read.`);
  if (!loader.knowsTarget && !isForeign)
    await guessConcerns(loader, path, 'text' in content ? content.text : '');
  if (suite) loader.problems.push(...exposure(suite));
  const problems = loader.sortedProblems();
  const loaded = { problems, concerns: [...loader.concerns], casesRead: suite?.cases.length ?? 0 };
  return suite && !problems.some(isError) ? { suite, ...loaded } : loaded;
}

/**
 * For a suite whose target is not known: the skill that it lies in, and its own folder. At the root that
 * would be every file, so there it is those that the suite mentions or is named after, and likely targets.
 */
async function guessConcerns(loader: Loader, suitePath: string, text: string): Promise<void> {
  const { concerns, revision } = loader;
  const folder = folderOf(suitePath);
  const stem = suitePath.replace(/\..*/, '');
  const mayBeMeant = (path: string): boolean =>
    path.startsWith(`${stem}.`) || mayBeTarget(path) || path.split('/').some((name) => text.includes(name));
  if (folder !== '' || text.includes('*')) concerns.add(allBelow(folder));
  else for (const path of (await revision.paths()).filter(mayBeMeant)) concerns.add(path);
  const skill = await enclosingSkill(loader, suitePath);
  if (skill) concerns.add(skill).add(allBelow(folderOf(skill)));
}

/** A skill lets the agent read its whole folder, except for files that are named as cases. */
function exposure({ path, target: { ref } }: Suite): Problem[] {
  const skills = ref.kind === 'files' ? ref.paths.filter(isSkillFile) : [];
  const folder = skills
    .map((skill) => skill.slice(0, -SKILL_FILE.length))
    .find((own) => path.startsWith(own));
  if (folder === undefined || holdsCasesByName(path) || path.startsWith(`${folder}evals/`)) return [];
  // A repository that is one skill does not show the agent its hidden folders.
  if (folder === '' && path.startsWith('.')) return [];
  const message = `The agent could read these cases, since they lie in its skill's folder. Move them to "${folder}evals/".`;
  return [{ severity: 'error', path, line: 1, message }];
}

function entryLayer(loader: Loader, entry: SuiteEntry, configPath: string): SettingsLayer | undefined {
  // Validation edits the data that it is given, and the config is shared.
  const { settings, place = { line: entry.line } } = structuredClone(entry);
  const file = new WrittenFile(configPath, settings, place, loader.problems, true);
  loader.concerns.add(configPath);
  if (place.damaged) file.error([], `"${entry.cases}" cannot be loaded until this entry is corrected.`);
  const written = validate(file, settingsSchema(REGISTRY));
  return written && { file, written };
}
