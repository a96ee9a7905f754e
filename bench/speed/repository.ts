import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export type Files = Record<string, string>;

export function git(cwd: string, ...args: string[]): void {
  const identity = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com'];
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  execFileSync('git', [...identity, '-c', 'gc.auto=0', ...args], { cwd, env, stdio: 'pipe' });
}

export function writeFiles(root: string, files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

function commit(root: string, files: Files, message: string): void {
  writeFiles(root, files);
  git(root, 'add', '--all');
  git(root, 'commit', '--quiet', '--message', message);
}

/** Makes a repository in an empty folder, with the files on `main`. */
export function createRepository(root: string, files: Files): void {
  mkdirSync(root, { recursive: true });
  git(root, 'init', '--quiet', '--initial-branch=main');
  commit(root, files, 'Start');
}

/** Commits the files on a new branch from `main`, and stays on it. */
export function openPullRequest(root: string, branch: string, files: Files): void {
  git(root, 'switch', '--quiet', '--create', branch, 'main');
  commit(root, files, branch);
}
