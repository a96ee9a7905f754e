import { existsSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { getOrAdd } from '../core/collections.js';
import type { Environment } from '../core/environment.js';
import { InputError } from '../core/errors.js';
import { listChanges } from './changes.js';
import { Git, withConfig } from './git-command.js';
import { History } from './history.js';
import { type Listing, parseListing } from './listing.js';
import { ObjectReader } from './object-reader.js';
import type { Revision, Sides } from './revision.js';
import { TreeRevision } from './tree-revision.js';
import { listWorkingTree } from './working-files.js';

async function listCommit(git: Git, objects: ObjectReader, sha: string): Promise<Listing> {
  const config = objects.fetchSettings;
  return parseListing(
    await git.records(['ls-tree', '-r', '-z', '--full-tree', sha], '\0', { config }),
    objects,
  );
}

/** A view of a git repository that changes none of its files, refs or index. */
export interface Repository {
  readonly root: string;
  /** The folder that it was opened in, from the root, with no trailing slash. `''` at the root. */
  readonly prefix: string;
  readonly git: Git;
  readonly history: History;
  revision(ref: string): Promise<Revision>;
  /** With uncommitted edits and new files that are not ignored. Before the first commit, `sha` is zeros. */
  workingTree(): Promise<Revision>;
  sides(base: Revision | null, head: Revision): Promise<Sides>;
  /** Git settings with which a partial clone fetches what it lacks. Give them before any file is read. */
  fetchLazilyWith(settings: Record<string, string>): void;
  close(): Promise<void>;
}

export async function openRepository(cwd: string, env: Environment): Promise<Repository> {
  const stats = await stat(cwd).catch(() => undefined);
  if (!stats?.isDirectory()) throw new InputError(`${cwd} is not a folder.`);
  const folder = await realpath(cwd);
  const gitEnv = await trustWorkspace(folder, env);
  const { root, idLength } = await locate(new Git(folder, gitEnv));
  const git = new Git(root, gitEnv);
  const objects = new ObjectReader(git);
  const history = new History(git);
  const commits = new Map<string, Revision>();
  return {
    root,
    prefix: relative(root, folder).split(sep).join('/'),
    git,
    history,
    async revision(ref: string): Promise<Revision> {
      const sha = await history.requireCommit(ref);
      const list = (): Promise<Listing> => listCommit(git, objects, sha);
      return getOrAdd(commits, sha, () => new TreeRevision({ sha, isWorkingTree: false }, list));
    },
    async workingTree(): Promise<Revision> {
      const sha = (await history.findCommit('HEAD')) ?? '0'.repeat(idLength);
      return new TreeRevision({ sha, isWorkingTree: true }, () => listWorkingTree(git, objects, idLength));
    },
    sides: async (base, head) => ({ base, head, changes: base ? await listChanges(base, head) : [] }),
    fetchLazilyWith(settings: Record<string, string>): void {
      objects.fetchSettings = settings;
    },
    close: () => objects.close(),
  };
}

async function locate(git: Git): Promise<{ root: string; idLength: number }> {
  const { ok, stdout, stderr } = await git.attempt(['rev-parse', '--show-object-format', '--show-toplevel']);
  if (ok) {
    const root = resolve(stdout.slice(stdout.indexOf('\n') + 1, -1));
    return { root, idLength: stdout.startsWith('sha256') ? 64 : 40 };
  }
  if (!stderr.includes('not a git repository')) throw new InputError(`Cannot open ${git.cwd}: ${stderr}`);
  throw new InputError(
    `${git.cwd} is not in a git repository. Run stepgate inside one, or start one with \`git init\`. ` +
      'In a workflow, run actions/checkout first, on a machine that has git.',
  );
}

/**
 * In a container job the checkout belongs to another user, and the setting with which actions/checkout
 * trusted it is gone. Anywhere but in the job's workspace, git's ownership check stands.
 */
async function trustWorkspace(folder: string, env: Environment): Promise<Environment> {
  const workspace = env.GITHUB_WORKSPACE && (await realpath(env.GITHUB_WORKSPACE).catch(() => undefined));
  if (!workspace) return env;
  for (let above = folder; `${above}${sep}`.startsWith(`${workspace}${sep}`); above = dirname(above)) {
    if (existsSync(join(above, '.git'))) return withConfig(env, { 'safe.directory': above });
    if (above === workspace) break;
  }
  return env;
}
