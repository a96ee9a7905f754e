import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../src/core/limits.js';
import { folderOf, resolvePath } from '../../src/git/repo-path.js';
import { withOverlay } from '../../src/git/tree-revision.js';
import { createRepository, type Files, scratchFolder, writeFiles } from '../support/repository.js';
import { open } from './open.js';

const LINKS: Files = {
  'shared/a.md': 'A',
  'shared/deep/b.md': 'B',
  'shared-too.md': 'C',
  'skill/file': { symlink: '../shared/a.md' },
  'skill/refs': { symlink: '../shared/deep' },
  'skill/up': { symlink: '..' },
  'skill/escape': { symlink: 'up/../outside' },
  'skill/absolute': { symlink: '/outside' },
  'skill/git': { symlink: '../.git/config' },
  'skill/loop': { symlink: 'loop' },
};

describe.each(['commit', 'working tree'])('a %s', (kind) => {
  async function revisionOf(files: Files) {
    const fixture = createRepository(kind === 'commit' ? files : {});
    fixture.write(files);
    const repository = await open(fixture.root);
    return kind === 'commit' ? repository.revision('HEAD') : repository.workingTree();
  }

  it('reads files with odd names', async () => {
    const names = ['--help', '__proto__', 'a b.md', 'new\nline', 'q"uo\\te', 'tab\t', 'ünï/日本.md'];
    const revision = await revisionOf(Object.fromEntries(names.map((name) => [name, name])));
    expect(await revision.paths()).toEqual(names);
    expect((await Promise.all(names.map((name) => revision.read(name)))).map(String)).toEqual(names);
  });

  it('follows symlinks that stay inside', async () => {
    const revision = await revisionOf(LINKS);
    expect(String(await revision.read('skill/file'))).toBe('A');
    expect(String(await revision.read('skill/up/skill/refs/b.md'))).toBe('B');
    expect(await revision.resolve('skill/refs')).toBe('shared/deep');
    expect(await revision.contentId('skill/file')).toBe(await revision.contentId('shared/a.md'));
    expect(await revision.list('shared')).toEqual(['shared/a.md', 'shared/deep/b.md']);
    expect(await revision.list('skill/refs')).toEqual(['skill/refs/b.md']);
    expect(await revision.list('skill')).toEqual(['skill/file', 'skill/refs/b.md']);
  });

  it('reaches nothing outside', async () => {
    const revision = await revisionOf(LINKS);
    for (const path of ['skill/escape', 'skill/absolute', 'skill/git', 'skill/loop', '.git/HEAD', '../x']) {
      expect([path, await revision.read(path), await revision.resolve(path)]).toEqual([
        path,
        undefined,
        undefined,
      ]);
    }
  });

  it('checks out inside symlinks and drops the rest', async () => {
    const folder = scratchFolder();
    await (await revisionOf(LINKS)).checkout(folder);
    expect(readdirSync(join(folder, 'skill')).sort()).toEqual(['file', 'git', 'refs', 'up']);
    expect(existsSync(join(folder, 'skill/git'))).toBe(false);
    expect(readFileSync(join(folder, 'skill/refs/b.md'), 'utf8')).toBe('B');
  });

  it('refuses a file over the limit and reads on', async () => {
    const revision = await revisionOf({ big: Buffer.alloc(LIMITS.fileBytes + 1), empty: '', small: 'ok' });
    await expect(revision.read('big')).rejects.toThrow('big is 32.1 MiB, over the limit of 32 MiB');
    expect([String(await revision.read('empty')), String(await revision.read('small'))]).toEqual(['', 'ok']);
  });
});

describe('checkout', () => {
  it('keeps executable bits, skips submodules and runs no filter', async () => {
    const fixture = createRepository({ 'run.sh': 'echo', 'a.md': 'text', '.gitattributes': '* filter=x' });
    chmodSync(join(fixture.root, 'run.sh'), 0o755);
    fixture.git('update-index', '--add', '--cacheinfo', `160000,${fixture.commit()},module`);
    fixture.git('commit', '-m', 'Add a submodule');
    fixture.git('config', 'filter.x.smudge', 'echo filtered');
    const folder = scratchFolder();
    await (await (await open(fixture.root)).revision('HEAD')).checkout(folder);
    expect(readdirSync(folder).sort()).toEqual(['.gitattributes', 'a.md', 'run.sh']);
    expect(readFileSync(join(folder, 'a.md'), 'utf8')).toBe('text');
    expect(['run.sh', 'a.md'].map((name) => statSync(join(folder, name)).mode & 0o100)).toEqual([0o100, 0]);
  });
});

it('finds files whose names git sorts differently, on every kind of revision', async () => {
  // By bytes the emoji is last, and in JavaScript it comes before the full-width letter.
  const names = ['a\tb', 'a-b', 'a/b', '😀', 'ｚ'];
  const repository = await open(createRepository(Object.fromEntries(names.map((name) => [name, name]))).root);
  for (const revision of [await repository.revision('HEAD'), await repository.workingTree()]) {
    expect(await revision.paths()).toEqual(names);
    for (const name of names) expect(String(await revision.read(name))).toBe(name);
  }
});

it('resolves an annotated tag, and reads on after a ref that git refuses', async () => {
  const fixture = createRepository({ a: 'one' });
  fixture.git('tag', '--annotate', '--message', 'First', 'v1.0');
  const { history, revision } = await open(fixture.root);
  const refs = ['v1.0', '@{upstream}', 'no such 5', fixture.git('rev-parse', 'HEAD:a'), 'HEAD'];
  const head = fixture.git('rev-parse', 'HEAD');
  expect(await Promise.all(refs.map((ref) => history.findCommit(ref)))).toEqual([
    head,
    undefined,
    undefined,
    undefined,
    head,
  ]);
  expect(String(await (await revision('v1.0')).read('a'))).toBe('one');
});

describe('the working tree', () => {
  it('has edits and new files, not deleted or ignored ones, and leaves the index alone', async () => {
    const fixture = createRepository({ '.gitignore': '.env', edited: '1', gone: '1', same: '1' });
    fixture.write({ edited: '2', gone: null, same: '1', new: '3', '.env': 'KEY', key: { symlink: '.env' } });
    const index = readFileSync(join(fixture.root, '.git/index'));
    const tree = await (await open(fixture.root)).workingTree();
    expect(await tree.paths()).toEqual(['.gitignore', 'edited', 'key', 'new', 'same']);
    expect(String(await tree.read('edited'))).toBe('2');
    expect(await tree.read('key')).toBeUndefined();
    expect(readFileSync(join(fixture.root, '.git/index'))).toEqual(index);
  });

  it('does not read through a tracked folder that became a link to outside', async () => {
    const outside = scratchFolder();
    writeFiles(outside, { 'a.md': 'private' });
    const fixture = createRepository({ 'docs/a.md': 'public' });
    fixture.write({ docs: { symlink: outside } });
    expect(await (await (await open(fixture.root)).workingTree()).read('docs/a.md')).toBeUndefined();
  });

  it('agrees with the commit under core.autocrlf', async () => {
    const fixture = createRepository({ a: 'one\ntwo\n', b: 'one\n' });
    fixture.git('config', 'core.autocrlf', 'true');
    fixture.write({ a: 'one\r\ntwo\r\n' });
    const repository = await open(fixture.root);
    const [commit, tree] = await Promise.all([repository.revision('HEAD'), repository.workingTree()]);
    expect(await tree.contentId('a')).toBe(await commit.contentId('a'));
    expect(await tree.treeId()).toBe(await commit.treeId());
    fixture.write({ b: 'one\r\nmore\r\n' });
    expect(String(await (await repository.workingTree()).read('b'))).toBe('one\nmore\n');
  });

  it('keeps files that a sparse checkout leaves out, and sees edits that git is told to overlook', async () => {
    const fixture = createRepository({ 'in/a': '1', 'out/b': '2' });
    fixture.git('sparse-checkout', 'set', 'in');
    fixture.git('update-index', '--assume-unchanged', 'in/a');
    fixture.write({ 'in/a': 'edited' });
    const tree = await (await open(fixture.root)).workingTree();
    expect([String(await tree.read('in/a')), String(await tree.read('out/b'))]).toEqual(['edited', '2']);
  });
});

describe('an overlay', () => {
  it('replaces, adds and removes files, and leaves its parent alone', async () => {
    const parent = await (await open(createRepository(LINKS).root)).revision('HEAD');
    const files = { 'shared/a.md': Buffer.from('C'), 'shared/new': Buffer.from(''), 'skill/refs/b.md': null };
    const overlay = withOverlay(parent, new Map(Object.entries(files)));
    expect(await overlay.list('shared')).toEqual(['shared/a.md', 'shared/new']);
    expect(await overlay.contentId('skill/file')).toBe(await parent.contentId('shared-too.md'));
    expect(await overlay.treeId()).not.toBe(await parent.treeId());
    expect(String(await parent.read('shared/a.md'))).toBe('A');
  });
});

it.each([
  ['a/b', 'c.md', 'a/b/c.md'],
  ['a/b', '../c/', 'a/c'],
  ['a/b', '/c//d', 'c/d'],
  ['a', '..', ''],
  ['', '..x', '..x'],
  ['a', '../../c', undefined],
  ['a', '/../c', undefined],
])('resolves from "%s" the path "%s"', (folder, written, expected) => {
  expect(resolvePath(folder, written)).toBe(expected);
});

it('names the folder of a path', () => {
  expect(['a', 'a/b/c'].map(folderOf)).toEqual(['', 'a/b']);
});
