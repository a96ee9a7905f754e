// How a program is installed and started, going by the manifests and lock files around it.

import { posix } from 'node:path';
import { folderOf, foldersAbove, pathFrom } from '../git/repo-path.js';
import { type Layout, layoutOf } from '../target/layout.js';
import { type Project, textAt } from './project.js';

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

export async function launchOf(project: Project, entry: string): Promise<Launch> {
  const layout = await layoutOf(project.revision);
  return entry.endsWith('.py') ? pythonLaunch(project, layout, entry) : nodeLaunch(project, layout, entry);
}
