import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stampBuild } from '../../scripts/stamp-build.js';
import { BUILD } from '../../src/core/version.js';
import { scratchFolder, writeFiles } from '../support/repository.js';

function stampWith(otherPart: string): string {
  const folder = scratchFolder();
  writeFiles(folder, { 'index.js': BUILD, '1.index.js': otherPart });
  stampBuild(folder);
  return readFileSync(join(folder, 'index.js'), 'utf8');
}

test('a bundle is stamped by the content of all its files, wherever it is built', () => {
  expect(stampWith('one')).toMatch(/^[\da-f]{32}$/);
  expect(stampWith('one')).toBe(stampWith('one'));
  expect(stampWith('one')).not.toBe(stampWith('two'));
});
