import { posix } from 'node:path';
import { stringify } from 'yaml';
import { folderOf, foldersAbove } from '../git/repo-path.js';
import { pathsNamedBy } from '../target/dependencies.js';
import { type Layout, layoutOf } from '../target/layout.js';
import { type Project, shownPath, textAt } from './project.js';
import { findSdkAgents, type SdkAgent } from './sdk-agents.js';
import type { SuiteSite } from './suite-site.js';

interface Installer {
  /** The file that calls for it. */
  file: string;
  install: string;
  /** A program that the job must install first. */
  needs?: string;
}

const NPM = { file: 'package.json', install: 'npm install', add: 'npm install --no-save' };
const LOCKED: (Installer & { add?: string })[] = [
  { file: 'pnpm-lock.yaml', install: 'corepack pnpm install --frozen-lockfile', add: 'corepack pnpm add' },
  { file: 'yarn.lock', install: 'corepack yarn install --frozen-lockfile', add: 'corepack yarn add' },
  { file: 'bun.lock', install: 'bun install --frozen-lockfile', needs: 'bun' },
  { file: 'bun.lockb', install: 'bun install --frozen-lockfile', needs: 'bun' },
  { ...NPM, file: 'package-lock.json', install: 'npm ci' },
];

/** Each fills `.venv`. */
const PIP = 'python3 -m venv .venv && .venv/bin/pip install';
const PYTHON: Installer[] = [
  { file: 'uv.lock', install: 'uv sync --frozen', needs: 'uv' },
  {
    file: 'poetry.lock',
    install: 'POETRY_VIRTUALENVS_IN_PROJECT=1 poetry install --no-root',
    needs: 'poetry',
  },
  { file: 'Pipfile.lock', install: 'PIPENV_VENV_IN_PROJECT=1 pipenv sync', needs: 'pipenv' },
  { file: 'requirements.txt', install: `${PIP} -r requirements.txt` },
  { file: 'pyproject.toml', install: `${PIP} .` },
];

/** How to install and start an agent. Both commands run in `folder`. */
interface Launch {
  folder: string;
  run: string;
  setup?: string;
  needs?: string;
  /** The files that say what is installed. */
  manifests: string[];
}

/** The first installer whose file is in the nearest folder above `path` that has any. */
function nearest<T extends Installer>(
  layout: Layout,
  path: string,
  installers: readonly T[],
): (T & { path: string }) | undefined {
  return foldersAbove(path)
    .flatMap((folder) => installers.map((item) => ({ ...item, path: posix.join(folder, item.file) })))
    .find((item) => layout.has(item.path));
}

const pathFrom = (folder: string, path: string): string => posix.relative(`/${folder}`, `/${path}`);

async function nodeLaunch(project: Project, layout: Layout, entry: string): Promise<Launch> {
  const manifest = nearest(layout, entry, [NPM]);
  const folder = manifest ? folderOf(manifest.path) : project.directory;
  const file = pathFrom(folder, entry);
  if (!manifest) return { folder, run: `node ${file}`, manifests: [] };
  const { path, install, add, needs } = nearest(layout, manifest.path, LOCKED) ?? {
    ...manifest,
    needs: undefined,
  };
  const launch = { folder, setup: install, needs, manifests: [manifest.path, path] };
  if (needs === 'bun' || !entry.endsWith('ts')) return { ...launch, run: `${needs ?? 'node'} ${file}` };
  const hasTsx = (await textAt(project, manifest.path)).includes('"tsx"');
  return { ...launch, setup: hasTsx ? install : `${install} && ${add} tsx`, run: `npx tsx ${file}` };
}

function pythonLaunch({ directory }: Project, layout: Layout, entry: string): Launch {
  const installer = nearest(layout, entry, PYTHON);
  const folder = installer ? folderOf(installer.path) : directory;
  const python = installer ? '.venv/bin/python' : 'python3';
  const launch = {
    folder,
    setup: installer?.install,
    needs: installer?.needs,
    manifests: installer ? [installer.path] : [],
  };
  const root = foldersAbove(entry).find((above) => !layout.has(posix.join(above, '__init__.py')));
  if (root === undefined || root === folderOf(entry))
    return { ...launch, run: `${python} ${pathFrom(folder, entry)}` };
  // A file in a package finds its imports only when it is run as a module.
  const name = pathFrom(root, entry)
    .replace(/(\/__main__)?\.py$/, '')
    .replaceAll('/', '.');
  const search = root === folder ? '' : `PYTHONPATH=${pathFrom(folder, root)} `;
  return { ...launch, run: `${search}${python} -m ${name}` };
}

/** What a suite needs to run an agent through the gateway. */
export interface GatewaySettings {
  /** YAML, a key to a line. */
  lines: string;
  /** What the user must see to, in whole sentences. */
  toCheck: string;
}

const REMOVE_ADDRESS =
  'First remove the address from its code, so that the SDK reads it from OPENAI_BASE_URL or ANTHROPIC_BASE_URL.\nUntil then the agent would go round the gateway and run its real tools.';

const lineOf = (key: string, value: unknown): string =>
  `${key}: ${stringify(value, { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 })}`;

export async function gatewaySettings(
  project: Project,
  { entry, sources, reads, takesArgument, realTools, setsAddress }: SdkAgent,
  target: string,
): Promise<GatewaySettings> {
  const layout = await layoutOf(project.revision);
  const launch = entry.endsWith('.py')
    ? pythonLaunch(project, layout, entry)
    : await nodeLaunch(project, layout, entry);
  const enter =
    launch.folder === project.directory ? '' : `cd ${shownPath(project, launch.folder) || '.'} && `;
  const run = `${enter}${launch.run}${takesArgument ? ' "$STEPGATE_INPUT"' : ''}`;
  const setup = launch.setup && enter + launch.setup;
  const watched = [run, setup ?? ''].flatMap((command) => pathsNamedBy(command, project.directory));
  const isUnwatched = (path: string): boolean => path !== target && !watched.includes(path);
  // By folder, so that a module which is added later counts too.
  const globs = sources.filter(isUnwatched).map((path) => path.replace(/[^/]*(?=\.\w+$)/, '*'));
  const others = [...new Set([...globs, ...[...reads, ...launch.manifests].filter(isUnwatched)])];
  const lines = [
    others.length > 0 &&
      lineOf(
        'depends_on',
        others.map((path) => `/${path}`),
      ),
    setup && lineOf('setup', setup),
    lineOf('host', { run, ...(realTools.length > 0 && { real_tools: realTools }) }),
  ];
  const toCheck = [
    setsAddress && REMOVE_ADDRESS,
    `Check that it answers one message and exits. The message comes as plain text on standard input and in $STEPGATE_INPUT${takesArgument ? ', which is passed as its argument' : ''}.`,
    !setup && 'No manifest was found, so add a "setup" command that installs its packages.',
    launch.needs && `The workflow must install ${launch.needs} first.`,
    `Mock its tools under "tool_results": a call with no mock gets an error, unless "real_tools" names it.`,
  ];
  return { lines: lines.filter(Boolean).join(''), toCheck: toCheck.filter(Boolean).join('\n') };
}

/** The opening of a note. */
export function describeAgent(project: Project, { entry, sdk, doubt }: SdkAgent): string {
  const file = shownPath(project, entry);
  return doubt
    ? `${file} uses the "${sdk}" package, but it ${doubt}`
    : `${file} is an agent that uses the "${sdk}" package`;
}

/** A fresh site gains the agent that loads its target, as a comment if that may not run as it is. */
export async function withAgent(
  project: Project,
  site: SuiteSite,
  target: string,
): Promise<SuiteSite & { note?: string }> {
  if (site.source) return site;
  const agent = (await findSdkAgents(project)).find(({ prompts }) => prompts.includes(target));
  if (!agent) return site;
  const { lines, toCheck } = await gatewaySettings(project, agent, target);
  const found = describeAgent(project, agent);
  if (!agent.doubt) {
    // An agent's own requests define its tools.
    const { tools: _tools, ...settings } = site.settings;
    return { ...site, settings, lines, note: `${found}, so the suite of its prompt runs it.\n${toCheck}` };
  }
  const command =
    'To run the agent, give "run" a command that answers one message, from standard input or $STEPGATE_INPUT.';
  const advice = agent.setsAddress ? `${command}\n${REMOVE_ADDRESS}` : command;
  return {
    ...site,
    lines: `${advice}\n${lines}`.replace(/^(?=.)/gm, '# '),
    note: `${found}, so its prompt is tested alone and "host" is commented out.\n${advice}`,
  };
}
