import { stringify } from 'yaml';
import { memoised } from '../core/collections.js';
import type { JsonObject } from '../core/json.js';
import { listOf } from '../core/wording.js';
import { foldersAbove } from '../git/repo-path.js';
import { exclusionOf } from '../load/exclusion.js';
import { loadConfig } from '../load/load-config.js';
import { findIdleCases, findSuites, loadSuite } from '../load/load-suite.js';
import { labelOf } from '../plan/variants.js';
import { TABLE_FILE } from '../suite/file-names.js';
import { type Suite, targetPaths } from '../suite/suite.js';
import type { AgentFinder, SuiteFormat } from '../suite/syntax.js';
import { isUnder } from '../target/layout.js';
import { EXISTS, schemaComment } from './new-files.js';
import { type Project, type Proposal, shownPath, withFiles } from './project.js';

/** An item of `suites:` for a file of cases that names no target. */
interface Entry {
  path: string;
  written: JsonObject;
  /** Its target was found, and it loads. Otherwise the user has a blank to fill. */
  isReady: boolean;
  /** The prompt that it tests. */
  target?: string;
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

async function suiteOf(project: Project, path: string, written: JsonObject): Promise<Suite | undefined> {
  const text = stringify({ suites: [written] });
  const revision = withFiles(project, [{ path: project.config.path, text, about: '' }]);
  const { config } = await loadConfig(revision, project.directory);
  const source = (await findSuites(revision, config, project.directory)).find((item) => item.path === path);
  return source && (await loadSuite(revision, source, config)).suite;
}

/** Files of cases that are no suite as they stand, each with its format unless it is a table. */
async function idleFiles(project: Project): Promise<Map<string, SuiteFormat | undefined>> {
  const { revision, config, directory, suites } = project;
  const exclusion = exclusionOf(config.policy);
  const tables = (await revision.list(directory)).filter(
    (path) =>
      TABLE_FILE.test(path) &&
      !exclusion.hasPath(path) &&
      !/(^|\/)node_modules\//.test(path) &&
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
  const suite = await suiteOf(project, path, written);
  const advice = `${shownPath(project, path)} cannot run as it is. \`stepgate validate\` lists its problems.`;
  return {
    path,
    written,
    isReady: suite !== undefined,
    target: targetPaths(suite?.target.ref)[0],
    advice: suite ? undefined : advice,
  };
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
    const isReady = found !== undefined && (await suiteOf(project, path, written)) !== undefined;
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
function entriesText(entries: readonly Entry[]): string {
  const items = entries.map(({ written, isReady }) =>
    stringify([written], { lineWidth: 0 }).replace(/^(?=.)/gm, isReady ? '  ' : '  # '),
  );
  return `suites:\n${items.join('')}`;
}

const POLICY = `
gate:
  # A case that the baseline fails too is listed, and does not count against a pull request.
  # Change it to "fail" once every case passes.
  already_failing: ignore
`;

export function proposeConfig(project: Project, entries: readonly Entry[]): Proposal {
  const { config, flags } = project;
  const names = (chosen: readonly Entry[]): string =>
    listOf(chosen.map(({ path }) => shownPath(project, path)));
  if (config.exists) {
    const notes = [
      entries.length > 0 &&
        `To run ${names(entries)}, add to ${shownPath(project, config.path)}:\n\n${entriesText(entries).trimEnd()}`,
      flags.model !== undefined &&
        flags.model !== config.model?.name &&
        `--model was not saved, since ${shownPath(project, config.path)} exists. Set "model" there.`,
    ];
    return { left: [{ path: config.path, why: EXISTS }], notes };
  }
  const model = flags.model
    ? stringify({ model: flags.model })
    : '# A model is needed, and none is built in. Name the one that your agent runs on.\n# model: MODEL_NAME\n';
  const suites = entries.length > 0 ? `\n${entriesText(entries)}` : '';
  const text = `${schemaComment(project, config.path, 'config')}${model}${POLICY}${suites}`;
  const blank = entries.filter(({ isReady }) => !isReady);
  const notes = [
    blank.length > 0 &&
      `To run ${names(blank)}, complete what is commented out under "suites" in stepgate.yaml.`,
    ...new Set(entries.flatMap(({ advice }) => advice ?? [])),
  ];
  const about = flags.model ? `model ${flags.model}` : 'no model yet';
  return { files: [{ path: config.path, text, about }], notes };
}
