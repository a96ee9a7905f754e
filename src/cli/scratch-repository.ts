import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Environment } from '../core/environment.js';
import { InputError, messageOf } from '../core/errors.js';
import { withConfig } from '../git/git-command.js';

export interface ScratchRepository {
  root: string;
  /** The given variables without the user's git settings. Gate the repository with these. */
  env: Environment;
  /** Copies what the folder holds into the root, over any files of the same name. */
  copy(folder: string): void;
  write(path: string, text: string): void;
  /** Commits every file. */
  commit(message: string): void;
}

function withoutGitSettings(env: Environment, absentFile: string): Environment {
  // A relocated git needs GIT_EXEC_PATH to find its own programs.
  const kept = Object.entries(env).filter(([name]) => !/^GIT_(?!EXEC_PATH$)/i.test(name));
  return withConfig(
    {
      ...Object.fromEntries(kept),
      GIT_CONFIG_GLOBAL: absentFile,
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_ATTR_NOSYSTEM: '1',
    },
    {
      'user.name': 'stepgate',
      'user.email': 'stepgate@example.invalid',
      'maintenance.auto': 'false',
    },
  );
}

function runGit(cwd: string, env: Environment, args: string[]): void {
  const { error, status, stderr } = spawnSync('git', args, { cwd, env, encoding: 'utf8', windowsHide: true });
  if (error) throw new InputError(`Cannot run git (${error.message}). Put git 2.31 or later on the PATH.`);
  if (status !== 0) throw new InputError(`git ${args[0]} failed in ${cwd}: ${stderr.trim()}`);
}

function createRoot(): string {
  try {
    return realpathSync(mkdtempSync(join(tmpdir(), 'stepgate-')));
  } catch (error) {
    throw new InputError(
      `Cannot create a temporary folder: ${messageOf(error)}. Set TMPDIR to one that you can write to.`,
    );
  }
}

/** Gives `use` an empty repository on `main` that no setting or hook of the user's affects, and removes it after. */
export async function withScratchRepository<T>(
  userEnv: Environment,
  use: (repository: ScratchRepository) => Promise<T>,
): Promise<T> {
  const root = createRoot();
  const env = withoutGitSettings(userEnv, join(root, '.git', 'absent'));
  const git = (...args: string[]): void => runGit(root, env, args);
  try {
    git('init', '--quiet', '--template=', '--initial-branch=main');
    // Git reads ignore rules and attributes from the home folder even when no config names them.
    for (const key of ['core.excludesFile', 'core.attributesFile', 'core.hooksPath']) {
      git('config', key, join(root, '.git', 'absent'));
    }
    return await use({
      root,
      env,
      copy: (folder) => cpSync(folder, root, { recursive: true }),
      write(path, text) {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        writeFileSync(join(root, path), text);
      },
      commit(message) {
        git('add', '--all');
        git('commit', '--quiet', '--allow-empty', '--message', message);
      },
    });
  } finally {
    rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  }
}
