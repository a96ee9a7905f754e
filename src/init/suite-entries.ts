import { posix } from 'node:path';
import { stringify } from 'yaml';
import { memoised } from '../core/collections.js';
import type { JsonObject } from '../core/json.js';
import { loadConfig } from '../load/load-config.js';
import { findIdleCases, findSuites, loadSuite } from '../load/load-suite.js';
import { labelOf } from '../plan/variants.js';
import { TABLE_FILE } from '../suite/file-names.js';
import type { AgentFinder } from '../suite/syntax.js';
import { isUnder } from '../target/layout.js';
import { type Project, withFiles } from './project.js';

/** An item of `suites:` for a file of cases that names no subject. */
export interface Entry {
  path: string;
  written: JsonObject;
  /** Its subject was found, and it loads. Otherwise the user has a blank to fill. */
  isReady: boolean;
  /** The prompt that it examines. */
  target?: string;
  /** What else it takes to run. */
  advice?: string;
}

/** The candidate in the nearest folder above the file that holds any, unless it holds several. */
function nearestSole(path: string, candidates: readonly string[]): string | undefined {
  for (let folder = posix.dirname(path); ; folder = posix.dirname(folder)) {
    const inside = candidates.filter((candidate) => isUnder(folder === '.' ? '' : folder, candidate));
    if (inside.length > 0 || folder === '.') return inside.length === 1 ? inside[0] : undefined;
  }
}

async function loads(project: Project, path: string, written: JsonObject): Promise<boolean> {
  const text = stringify({ suites: [written] });
  const revision = withFiles(project, [{ path: project.config.path, text, about: '' }]);
  const { config } = await loadConfig(revision, project.directory);
  const source = (await findSuites(revision, config, project.directory)).find((item) => item.path === path);
  return source !== undefined && (await loadSuite(revision, source, config)).suite !== undefined;
}

/** Files of cases that are no suite as they stand, each with its format's way to find an agent, if it has one. */
async function idleFiles(project: Project): Promise<Map<string, AgentFinder | undefined>> {
  const { revision, config, directory, suites } = project;
  const tables = (await revision.list(directory)).filter(
    (path) =>
      TABLE_FILE.test(path) &&
      !/(^|\/)node_modules\//.test(path) &&
      !suites.some(({ source }) => source.path === path),
  );
  const hinted = await findIdleCases(revision, config, directory);
  return new Map([
    ...tables.map((path) => [path, undefined] as const),
    ...hinted.map(({ path, format }) => [path, format.agents] as const),
  ]);
}

export async function findEntries(project: Project): Promise<Entry[]> {
  const idle = await idleFiles(project);
  const agentsOf = memoised((finder: AgentFinder) => finder.find(project.revision, project.directory));
  const prompts = project.targets.filter(({ type }) => type !== 'instructions').map(labelOf);
  const entries: Entry[] = [];
  for (const path of [...idle.keys()].sort()) {
    const finder = idle.get(path);
    const found = nearestSole(path, finder ? await agentsOf(finder) : prompts);
    const written: JsonObject = finder
      ? { cases: `/${path}`, host: finder.hostFor(found) }
      : { cases: `/${path}`, target: found ? `/${found}` : 'PROMPT_FILE' };
    const isReady = found !== undefined && (await loads(project, path, written));
    entries.push({
      path,
      written,
      isReady,
      target: isReady && !finder ? found : undefined,
      advice: finder?.advice,
    });
  }
  return entries;
}

/** The `suites:` section. An entry with a blank in it is commented out. */
export function entriesText(entries: readonly Entry[]): string {
  const items = entries.map(({ written, isReady }) =>
    stringify([written], { lineWidth: 0 }).replace(/^(?=.)/gm, isReady ? '  ' : '  # '),
  );
  return `suites:\n${items.join('')}`;
}
