// The files of cases that run only once `suites:` lists them.

import { stringify } from 'yaml';
import { memoised } from '../core/collections.js';
import type { JsonObject } from '../core/json.js';
import { foldersAbove } from '../git/repo-path.js';
import { exclusionOf } from '../load/exclusion.js';
import { findIdleCases, findSuites } from '../load/find-suites.js';
import { loadConfig } from '../load/load-config.js';
import { loadSuite, splitByTarget } from '../load/load-suite.js';
import { INSTALLED } from '../load/suite-entries.js';
import { labelOf } from '../plan/variants.js';
import { TABLE_FILE } from '../suite/file-names.js';
import type { Suite } from '../suite/suite.js';
import type { AgentFinder, SuiteFormat } from '../suite/syntax.js';
import { isUnder } from '../target/layout.js';
import { type Project, shownPath, withFiles } from './project.js';

/** An item of `suites:`. */
export interface Entry {
  path: string;
  written: JsonObject;
  /** One for each of the file's targets. With none, the entry cannot run as it is written. */
  suites: Suite[];
  /** The user must complete it. */
  hasBlank: boolean;
  /** What else it takes to run. */
  advice?: string;
}

/** The candidate in the nearest folder above the file that holds any, unless it holds several. */
function nearestSole(path: string, candidates: readonly string[]): string | undefined {
  for (const folder of foldersAbove(path)) {
    const inside = candidates.filter((candidate) => isUnder(folder, candidate));
    if (inside.length > 0) return inside.length === 1 ? inside[0] : undefined;
  }
  return undefined;
}

/** None unless they all load. */
async function suitesUnder(project: Project, path: string, written: JsonObject): Promise<Suite[]> {
  const revision = withFiles(project, [
    { path: project.config.path, text: stringify({ suites: [written] }) },
  ]);
  const { config } = await loadConfig(revision, project.directory);
  const own = (await findSuites(revision, config, project.directory)).filter((item) => item.path === path);
  const sources = await splitByTarget(revision, own);
  const loaded = await Promise.all(sources.map((source) => loadSuite(revision, source, config)));
  const suites = loaded.flatMap(({ suite }) => suite ?? []);
  return suites.length === loaded.length ? suites : [];
}

/** Files of cases that are no suite as they stand, each with its format unless it is a table. */
async function idleFiles(project: Project): Promise<Map<string, SuiteFormat | undefined>> {
  const { revision, config, directory, suites } = project;
  const exclusion = exclusionOf(config.policy);
  const tables = (await revision.list(directory)).filter(
    (path) =>
      TABLE_FILE.test(path) &&
      !exclusion.hasPath(path) &&
      !INSTALLED.test(path) &&
      !suites.some(({ source }) => source.path === path),
  );
  const hinted = await findIdleCases(revision, config, directory);
  return new Map([
    ...tables.map((path) => [path, undefined] as const),
    ...hinted.map(({ path, format }) => [path, format] as const),
  ]);
}

/** For a file that names its own targets. */
async function bareEntry(project: Project, path: string): Promise<Entry> {
  const written = { cases: `/${path}` };
  const suites = await suitesUnder(project, path, written);
  const advice = `${shownPath(project, path)} cannot run as it is, so its entry is commented out. \`stepgate validate\` lists its problems.`;
  return { path, written, suites, hasBlank: false, advice: suites.length > 0 ? undefined : advice };
}

export async function findEntries(project: Project): Promise<Entry[]> {
  const idle = await idleFiles(project);
  const agentsOf = memoised((finder: AgentFinder) => finder.find(project.revision, project.directory));
  const prompts = project.targets.filter(({ type }) => type !== 'instructions').map(labelOf);
  const entries: Entry[] = [];
  for (const path of [...idle.keys()].sort()) {
    if (idle.get(path)?.needsOnlyEntry) {
      entries.push(await bareEntry(project, path));
      continue;
    }
    const finder = idle.get(path)?.agents;
    const found = nearestSole(path, finder ? await agentsOf(finder) : prompts);
    const written: JsonObject = finder
      ? { cases: `/${path}`, host: finder.hostFor(found) }
      : { cases: `/${path}`, target: found ? `/${found}` : 'PROMPT_FILE' };
    const suites = found === undefined ? [] : await suitesUnder(project, path, written);
    entries.push({ path, written, suites, hasBlank: suites.length === 0, advice: finder?.advice });
  }
  return entries;
}
