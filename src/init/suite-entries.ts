import { posix } from 'node:path';
import { stringify } from 'yaml';
import type { JsonObject } from '../core/json.js';
import { labelOf } from '../plan/variants.js';
import { TABLE_FILE } from '../suite/file-names.js';
import { findIdleCases, findSuites } from '../suite/find-suites.js';
import { loadConfig } from '../suite/load-config.js';
import { loadSuite } from '../suite/load-suite.js';
import { isUnder } from '../target/layout.js';
import { type Project, textAt, withFiles } from './project.js';

/** An item of `suites:` for a file of cases that names no subject. */
export interface Entry {
  path: string;
  written: JsonObject;
  /** Its subject was found, and it loads. Otherwise the user has a blank to fill. */
  isReady: boolean;
  /** The prompt that it examines. */
  target?: string;
}

const TIMBAL_AGENT = /^(\w+)(?:\s*:[^=\n]+)?\s*=\s*(?:timbal\.)?(?:Agent|Workflow)\(/gm;

async function timbalAgents(project: Project): Promise<string[]> {
  const agents: string[] = [];
  for (const path of await project.revision.list(project.directory)) {
    if (!path.endsWith('.py') || /(^|\/)(tests?\/|test_)/.test(path)) continue;
    const text = await textAt(project, path);
    if (!/^(?:from|import) timbal\b/m.test(text)) continue;
    agents.push(...[...text.matchAll(TIMBAL_AGENT)].map(([, name]) => `${path}::${name}`));
  }
  return agents;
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

/** Files of cases that are no suite as they stand. */
async function idleFiles({ revision, config, directory, suites }: Project): Promise<string[]> {
  const warned = (await findIdleCases(revision, config, directory)).flatMap(({ path }) => path ?? []);
  const tables = (await revision.list(directory)).filter(
    (path) =>
      TABLE_FILE.test(path) &&
      !/(^|\/)node_modules\//.test(path) &&
      !suites.some(({ source }) => source.path === path),
  );
  return [...new Set([...warned, ...tables])].sort();
}

export async function findEntries(project: Project): Promise<Entry[]> {
  const idle = await idleFiles(project);
  const isTimbal = (path: string): boolean => /\.ya?ml$/.test(path);
  const agents = idle.some(isTimbal) ? await timbalAgents(project) : [];
  const prompts = project.targets.filter(({ type }) => type !== 'instructions').map(labelOf);
  const entries: Entry[] = [];
  for (const path of idle) {
    const target = nearestSole(path, isTimbal(path) ? agents : prompts);
    const written: JsonObject = isTimbal(path)
      ? { cases: `/${path}`, host: { timbal: target ? `/${target}` : 'FILE.py::AGENT' } }
      : { cases: `/${path}`, target: target ? `/${target}` : 'PROMPT_FILE' };
    const isReady = target !== undefined && (await loads(project, path, written));
    entries.push({ path, written, isReady, target: isReady && !isTimbal(path) ? target : undefined });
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
