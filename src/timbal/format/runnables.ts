import { posix } from 'node:path';
import type { JsonObject } from '../../core/json.js';
import { folderOf, foldersAbove, resolvePath } from '../../git/repo-path.js';
import type { Revision } from '../../git/revision.js';
import { type Loader, readContent } from '../../suite/loader.js';
import type { HostSpec } from '../../suite/suite.js';
import { isTimbalHost, type Runnable, TIMBAL_RUNNABLE } from '../host/host.js';
import type { Entry } from './entry.js';
import { readPythonYaml } from './python-yaml.js';

export const CONFIG_FILE = 'evalconf.yaml';

/** The agents that a file names. */
interface Runnables {
  /** From the nearest evalconf.yaml. */
  shared?: Runnable;
  byTest: Map<Entry, Runnable>;
}

const spell = ({ path, name }: Runnable): string => `${path}::${name}`;

export async function readRunnables(
  loader: Loader,
  path: string,
  tests: readonly Entry[],
): Promise<Runnables> {
  const byTest = new Map<Entry, Runnable>();
  for (const test of tests) {
    const runnable = await toRunnable(loader, test.get('runnable'));
    if (runnable) byTest.set(test, runnable);
  }
  const needsShared = tests.some((test) => !test.has('runnable') && !test.has('turns'));
  return { byTest, shared: needsShared ? await sharedRunnable(loader, path) : undefined };
}

/** The suite's settings that they imply: the first is the host, and their files are the target. */
export function impliedSettings({ shared, byTest }: Runnables): JsonObject {
  const all = [...(shared ? [shared] : []), ...byTest.values()];
  const target = [...new Set(all.map(({ path }) => `/${path}`))];
  return all[0] ? { host: { timbal: `/${spell(all[0])}` }, target } : {};
}

/** The test's agent, when it is not the suite's. `isListed` says that stepgate.yaml names the host. */
export function runnableOf(
  test: Entry,
  { shared, byTest }: Runnables,
  host: HostSpec,
  isListed: boolean,
): string | undefined {
  const own = byTest.get(test);
  if (isTimbalHost(host)) {
    if (!test.has('runnable') && !shared && !isListed)
      test.error(
        `This test names no agent. Give it a "runnable", or set one for all tests in ${CONFIG_FILE}.`,
      );
    return own && spell(own) !== spell(host) ? spell(own) : undefined;
  }
  const [first] = byTest.values();
  if (own && first && spell(own) !== spell(first))
    test
      .get('runnable')
      .warn('This test names another agent, but the "host" in stepgate.yaml runs all of them.');
  return undefined;
}

async function sharedRunnable(loader: Loader, path: string): Promise<Runnable | undefined> {
  for (const folder of foldersAbove(path)) {
    const config = posix.join(folder, CONFIG_FILE);
    loader.concerns.add(config);
    if ((await loader.revision.resolve(config)) === undefined) continue;
    const content = await loader.content(config);
    if ('text' in content)
      return toRunnable(loader, readPythonYaml(config, content.text, loader.problems).get('runnable'));
    loader.problems.push({ severity: 'error', path: config, message: `This ${content.fault}` });
    break;
  }
  return undefined;
}

/** Timbal looks beside the file, then in the folder that it was started in, which is one of those above. */
async function toRunnable(loader: Loader, entry: Entry): Promise<Runnable | undefined> {
  if (!entry.isSet) return undefined;
  const [, source, name] = TIMBAL_RUNNABLE.exec(entry.str()) ?? [];
  if (!source || !name) return entry.expected('a file and a name, as in "agent.py::agent"');
  for (const folder of foldersAbove(entry.file.path)) {
    const path = resolvePath(folder, source);
    if (path !== undefined && (await loader.revision.resolve(path)) !== undefined) return { path, name };
  }
  const path = resolvePath(folderOf(entry.file.path), source);
  return path === undefined ? entry.error(`The path "${source}" leaves the repository.`) : { path, name };
}

const TIMBAL_AGENT = /^(\w+)(?:\s*:[^=\n]+)?\s*=\s*(?:timbal\.)?(?:Agent|Workflow)\(/gm;

/** The agents that a folder's Python files define. */
export async function findAgents(revision: Revision, directory: string): Promise<string[]> {
  const agents: string[] = [];
  for (const path of await revision.list(directory)) {
    if (!path.endsWith('.py') || /(^|\/)(tests?\/|test_)/.test(path)) continue;
    const content = await readContent(revision, path);
    if (!('text' in content) || !/^(?:from|import) timbal\b/m.test(content.text)) continue;
    agents.push(...[...content.text.matchAll(TIMBAL_AGENT)].map(([, name]) => `${path}::${name}`));
  }
  return agents;
}
