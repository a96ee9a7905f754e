// The checks and their servers are in test/library/installed/act.check.ts, which runs with no way out.
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { linkPrograms, runLoopbackOnly } from '../support/loopback-only.js';
import { scratchFolder } from '../support/repository.js';

test('the shipped workflow gates pull requests under act', async () => {
  const { STEPGATE_TOOLS, PATH = '' } = process.env;
  const folders = [...(STEPGATE_TOOLS ? [resolve(STEPGATE_TOOLS, 'act/bin')] : []), ...PATH.split(delimiter)];
  const actFolder = folders.find((folder) => existsSync(join(folder, 'act')));
  if (!actFolder) throw new Error('Run scripts/install-act.sh FOLDER, and set STEPGATE_TOOLS to it.');

  const path = [linkPrograms(scratchFolder(), ['git']), actFolder, '/usr/bin', '/bin'].join(delimiter);
  const vitest = [
    'node_modules/vitest/vitest.mjs',
    'run',
    '--config=test/library/installed/vitest.config.ts',
  ];
  const { exitCode, stdout, stderr } = await runLoopbackOnly([process.execPath, ...vitest, 'act.check'], {
    cwd: process.cwd(),
    env: { PATH: path, HOME: scratchFolder(), NO_COLOR: '1' },
  });
  expect(exitCode, stdout + stderr).toBe(0);
});
