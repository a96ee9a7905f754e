import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Text or bytes to write, a symlink to make, or null to delete. */
export type Files = Record<string, string | Buffer | { symlink: string } | null>;

export const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'stepgate-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function git(cwd: string, ...args: string[]) {
  return execFileSync('git', args, { cwd, env: GIT_ENV, encoding: 'utf8', stdio: 'pipe' }).trim();
}

export function writeFiles(root: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    const file = join(root, path);
    rmSync(file, { force: true, recursive: true });
    if (content === null) continue;
    mkdirSync(dirname(file), { recursive: true });
    if (typeof content === 'string' || Buffer.isBuffer(content)) writeFileSync(file, content);
    else symlinkSync(content.symlink, file);
  }
}

/** A real git repository whose `main` branch holds the files in one commit. */
export function createRepository(files: Files = {}) {
  const root = scratchFolder();
  const repository = {
    root,
    git: (...args: string[]) => git(root, ...args),
    write: (changes: Files) => writeFiles(root, changes),
    commit(changes: Files = {}, message = 'Change files') {
      writeFiles(root, changes);
      git(root, 'add', '--all');
      git(root, 'commit', '--quiet', '--allow-empty', '--message', message);
      return git(root, 'rev-parse', 'HEAD');
    },
  };
  git(root, 'init', '--quiet', '--initial-branch=main');
  repository.commit(files, 'Start');
  return repository;
}

export type TestRepository = ReturnType<typeof createRepository>;
