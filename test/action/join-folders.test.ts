import { existsSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { joinFolders } from '../../src/action/join-folders.js';
import { scratchFolder } from '../support/repository.js';

function folderOf(files: Record<string, [text: string, savedAt?: number]>) {
  const folder = scratchFolder();
  for (const [name, [text, savedAt = 0]] of Object.entries(files)) {
    writeFileSync(join(folder, name), text);
    utimesSync(join(folder, name), savedAt, savedAt);
  }
  return folder;
}

const history = (runs: Record<string, string[]>) => {
  const cases = Object.entries(runs).map(([id, own]) => [
    id,
    { form: 'f', day: 0, outcomes: own.map((run) => ({ run, variant: 'v', missed: [] })) },
  ]);
  return JSON.stringify({ version: 1, cases: Object.fromEntries(cases) });
};

test('of two files with one name the later is kept', () => {
  const own = folderOf({ a: ['own', 2], b: ['own', 1], c: ['own'] });
  const inherited = folderOf({ a: ['main', 1], b: ['main', 2], d: ['main'] });
  joinFolders(own, inherited, 0);
  const texts = [...'abcd'].map((name) => readFileSync(join(inherited, name), 'utf8'));
  expect(texts).toEqual(['own', 'main', 'own', 'main']);
  expect(existsSync(own)).toBe(false);
});

test.each([
  [history({ a: ['old', 'main'], c: ['main'] }), { a: ['old', 'own', 'main'], b: ['own'], c: ['main'] }],
  ['{"damaged', { a: ['old', 'own'], b: ['own'] }],
])("histories are joined, with each run once and the branch's own first", (other, joined) => {
  const inherited = folderOf({ 'history.json': [other] });
  joinFolders(folderOf({ 'history.json': [history({ a: ['old', 'own'], b: ['own'] })] }), inherited, 0);
  expect(readFileSync(join(inherited, 'history.json'), 'utf8')).toBe(history(joined));
});
