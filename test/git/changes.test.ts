import { describe, expect, it } from 'vitest';
import { createRepository, type TestRepository } from '../support/repository.js';
import { open } from './open.js';

const FILES = { 'a.md': 'one', 'docs/b.md': 'two', 'other/b.md': 'three' };

function addSubmodule(fixture: TestRepository, path: string) {
  fixture.git('rm', '-r', '--quiet', '--ignore-unmatch', path);
  fixture.git('clone', '--quiet', '.', path);
  fixture.git('add', path);
}

/** Leaves `main` in the middle of a merge that conflicts. */
function conflict(fixture: TestRepository, theirs: Record<string, string | null>, ours: typeof theirs) {
  fixture.git('checkout', '--quiet', '-b', 'theirs');
  fixture.commit(theirs);
  fixture.git('checkout', '--quiet', 'main');
  fixture.commit(ours);
  expect(() => fixture.git('merge', 'theirs')).toThrow();
}

const STATES: [string, (fixture: TestRepository) => void, string[]][] = [
  [
    'unmerged paths',
    (fixture) =>
      conflict(
        fixture,
        { 'a.md': 'x', new: 'x', 'docs/b.md': null },
        { 'a.md': 'y', new: 'y', 'docs/b.md': 'y' },
      ),
    ['edited a.md', 'edited docs/b.md', 'added new'],
  ],
  [
    'a conflict settled on the baseline, but not staged',
    (fixture) => {
      conflict(fixture, { 'a.md': 'x' }, { 'a.md': 'y' });
      fixture.write({ 'a.md': 'one' });
    },
    [],
  ],
  [
    'files added by intent',
    (fixture) => {
      fixture.git('rm', '--quiet', '--cached', 'a.md');
      fixture.write({ new: 'four', empty: '', gone: 'five' });
      fixture.git('add', '--intent-to-add', '.');
      fixture.write({ gone: null });
    },
    ['added empty', 'added new'],
  ],
  [
    'a staged edit that is undone on disk',
    (fixture) => {
      fixture.write({ 'a.md': 'staged' });
      fixture.git('add', 'a.md');
      fixture.write({ 'a.md': 'one' });
    },
    [],
  ],
  [
    'a folder replaced by a symlink',
    (fixture) => fixture.write({ docs: { symlink: 'other' } }),
    ['added docs', 'deleted docs/b.md'],
  ],
  [
    'a file replaced by a folder',
    (fixture) => fixture.write({ 'a.md': null, 'a.md/inner': 'four' }),
    ['deleted a.md', 'added a.md/inner'],
  ],
  ['a folder replaced by a submodule', (fixture) => addSubmodule(fixture, 'docs'), ['deleted docs/b.md']],
  ['a file replaced by a submodule', (fixture) => addSubmodule(fixture, 'a.md'), ['deleted a.md']],
  [
    'a baseline that is not an ancestor',
    (fixture) => {
      fixture.git('checkout', '--quiet', 'base');
      fixture.commit({ 'a.md': 'later', 'docs/b.md': 'later', theirs: 'four' });
      fixture.git('checkout', '--quiet', 'main');
      fixture.write({ 'docs/b.md': 'later' });
    },
    ['edited a.md', 'deleted theirs'],
  ],
];

describe('changed files', () => {
  it.each(STATES)('are the same before and after committing %s', async (_state, arrange, expected) => {
    const fixture = createRepository(FILES);
    fixture.git('branch', 'base');
    arrange(fixture);
    const repository = await open(fixture.root);
    const base = await repository.revision('base');
    const { changes: uncommitted } = await repository.sides(base, await repository.workingTree());
    expect(uncommitted.map(({ kind, path }) => `${kind} ${path}`)).toEqual(expected);
    const committed = await repository.sides(base, await repository.revision(fixture.commit()));
    expect(committed.changes).toEqual(uncommitted);
  });
});
