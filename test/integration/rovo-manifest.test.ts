// Atlassian's own validator, with no network.
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { runLoopbackOnly } from '../support/loopback-only.js';
import { scratchFolder, writeFiles } from '../support/repository.js';

const APP = fileURLToPath(new URL('../../rovo', import.meta.url));
const MANIFEST = readFileSync(join(APP, 'manifest.yml'), 'utf8');
const VALIDATOR = resolve(process.env.STEPGATE_TOOLS ?? '', 'forge-manifest/node_modules/@forge/manifest');
const PROGRAM = `require(process.argv[1]).validate().then(({ success, errors }) =>
  console.log(JSON.stringify({ success, errors })))`;

async function validate(manifest: string) {
  if (!existsSync(VALIDATOR)) {
    throw new Error('Run scripts/install-forge-manifest.sh FOLDER, and set STEPGATE_TOOLS to that folder.');
  }
  const cwd = scratchFolder();
  for (const name of ['src', 'package.json']) cpSync(join(APP, name), join(cwd, name), { recursive: true });
  writeFiles(cwd, { 'manifest.yml': manifest });
  const run = await runLoopbackOnly([process.execPath, '-e', PROGRAM, VALIDATOR], {
    cwd,
    env: { HOME: cwd },
  });
  expect(run.exitCode, run.stderr).toBe(0);
  return JSON.parse(run.stdout);
}

test('accepts the manifest, with no warning', async () => {
  expect(await validate(MANIFEST)).toEqual({ success: true, errors: [] });
});

test.each([
  ['actionVerb: TRIGGER', 'actionVerb: LAUNCH', /actionVerb/],
  ['function: start', 'function: absent', /absent/],
  ['- get-evaluation', '- absent-action', /absent-action/],
])('rejects it when "%s" becomes "%s"', async (good, bad, complaint) => {
  const { success, errors } = await validate(MANIFEST.replace(good, bad));
  expect(success).toBe(false);
  expect(JSON.stringify(errors)).toMatch(complaint);
});
