import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { defaultBranchName, resolveLocalSides } from '../../src/git/local-sides.js';
import { createRepository, GIT_ENV, git, scratchFolder, writeFiles } from '../support/repository.js';
import { open } from './open.js';

const prose = (topic: string) => Array.from({ length: 30 }, (_, index) => `${topic}${index}`).join(' ');
const sidesOf = async (root: string, refs = {}) => resolveLocalSides(await open(root), refs);

function diverged() {
  const fixture = createRepository({ 'p/a.md': 'start' });
  const start = fixture.git('rev-parse', 'HEAD');
  const main = fixture.commit({ 'other.md': 'theirs' });
  fixture.git('switch', '-c', 'feature', start);
  return { ...fixture, start, main, feature: fixture.commit({ 'p/a.md': 'mine' }) };
}

it('compares the working tree with the merge base, from any folder', async () => {
  const { root, start, feature, write } = diverged();
  write({ 'new.md': 'new' });
  const repository = await open(join(root, 'p'));
  const { base, head, changes } = await resolveLocalSides(repository, {});
  expect([repository.root, repository.prefix, base?.sha, head.sha]).toEqual([root, 'p', start, feature]);
  expect(changes).toEqual([
    { kind: 'added', path: 'new.md' },
    { kind: 'edited', path: 'p/a.md' },
  ]);
});

it('takes explicit refs as they are', async () => {
  const { root, main } = diverged();
  const { base, head } = await sidesOf(root, { base: 'main', head: 'feature' });
  expect([base?.sha, head.isWorkingTree]).toEqual([main, false]);
  expect(await sidesOf(root, { base: 'none' })).toMatchObject({ base: null, changes: [] });
});

it('finds the default branch from origin/HEAD', async () => {
  const origin = diverged();
  const clone = scratchFolder();
  git(clone, 'clone', origin.root, '.');
  expect((await sidesOf(clone)).base?.sha).toBe(origin.feature);
});

it('takes the most usual name, for a baseline as for a workflow', async () => {
  const { root, git, start, feature } = diverged();
  git('update-ref', 'refs/remotes/origin/develop', feature);
  expect((await sidesOf(root)).base?.sha).toBe(start);
  expect(await defaultBranchName((await open(root)).git)).toBe('main');
});

it.each(['nope', '--output=x', '', 'HEAD:p', '^HEAD', 'main..feature'])(
  'refuses the ref "%s"',
  async (base) => {
    await expect(sidesOf(diverged().root, { base })).rejects.toThrow('is not a branch, tag or commit');
  },
);

it('says what to do outside a repository and in a shallow clone', async () => {
  const folder = scratchFolder();
  await expect(open(folder)).rejects.toThrow('is not in a git repository');
  await expect(open(join(folder, 'missing'))).rejects.toThrow('is not a folder');
  const origin = diverged();
  origin.git('switch', 'main');
  git(folder, 'clone', '--depth=1', '--no-single-branch', '--branch=feature', `file://${origin.root}`, '.');
  await expect(sidesOf(folder)).rejects.toThrow('git fetch --unshallow');
});

it.each(['sha1', 'sha256'])('works before and after the first commit with %s', async (format) => {
  const root = scratchFolder();
  git(root, 'init', `--object-format=${format}`, '--initial-branch=any');
  writeFiles(root, { a: 'text', link: { symlink: 'a' } });
  const first = await sidesOf(root);
  expect([first.base, String(await first.head.read('link'))]).toEqual([null, 'text']);
  git(root, 'add', '.');
  git(root, 'commit', '-m', 'Start');
  expect(await (await sidesOf(root)).base?.treeId()).toBe(await first.head.treeId());
});

it('finds renames that are not staged, edited ones too', async () => {
  const { root, write } = createRepository({ a: prose('a'), b: prose('b'), c: prose('c') });
  write({ a: null, b: null, c: null, x: prose('a'), y: `${prose('b')} and more`, z: prose('z') });
  expect((await sidesOf(root)).changes).toEqual([
    { kind: 'deleted', path: 'c' },
    { kind: 'renamed', path: 'x', from: 'a' },
    { kind: 'renamed', path: 'y', from: 'b' },
    { kind: 'added', path: 'z' },
  ]);
});

it.each(['', ' edited'])('pairs each of many like files with its own old path%s', async (edit) => {
  const under = (top: string, text: string) =>
    Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`${top}/${index}/SKILL.md`, text]));
  const { root, write } = createRepository(under('old', prose('s')));
  write({ old: null, ...under('new', prose('s') + edit) });
  const { changes } = await sidesOf(root);
  expect(changes).toHaveLength(60);
  expect(changes.map(({ from }) => from)).toEqual(changes.map(({ path }) => path.replace('new', 'old')));
});

it('lets Node exit when the repository is never closed', () => {
  const entry = new URL('../../src/git/repository.ts', import.meta.url).href;
  const script = `const { openRepository } = await import(${JSON.stringify(entry)});
    const head = await (await openRepository(process.argv[1], process.env)).revision('HEAD');
    console.log(String(await head.read('a')), String(await head.read('a')));`;
  const args = ['--import=tsx', '--input-type=module', '-e', script, createRepository({ a: 'read' }).root];
  expect(execFileSync(process.execPath, args, { env: GIT_ENV, encoding: 'utf8', timeout: 60_000 })).toBe(
    'read read\n',
  );
});
