import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { stampBuild } from '../../scripts/stamp-build.js';
import { BUILD } from '../../src/core/version.js';
import { HARMLESS, supportDesk } from '../gate/support-desk.js';
import { GIT_ENV, scratchFolder, writeFiles } from '../support/repository.js';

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

test('a cache serves only the build that filled it', async () => {
  const gate = await supportDesk();
  gate.write({ 'prompt.md': HARMLESS });
  const cache = ['--cache-dir', scratchFolder()];
  async function runBundle() {
    const env = { ...GIT_ENV, HOME: scratchFolder(), OPENAI_BASE_URL: gate.model.url };
    const args = [resolve('dist/cli/index.js'), 'run', '--json', ...cache];
    return JSON.parse((await promisify(execFile)(process.execPath, args, { cwd: gate.root, env })).stdout)
      .usage;
  }
  // The source has the bundle's version, and no stamp.
  await gate.run(cache);
  expect((await runBundle()).cachedTrials).toBe(0);
  expect((await runBundle()).requests).toBe(0);
});
