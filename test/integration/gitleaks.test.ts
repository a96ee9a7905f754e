import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { locateGitleaks } from '../../src/scrub/gitleaks.js';
import { HARMLESS, supportDesk } from '../gate/support-desk.js';
import { scrub, scrubberWith } from '../scrub/scrub.js';
import { jumble } from '../support/made-up-secrets.js';
import { scratchFolder } from '../support/repository.js';

const env = { PATH: process.env.PATH };
/** A Pulumi token, which gitleaks knows and the first pass does not. */
const token = (seed: string) => `pul-${jumble(seed, 40, '0123456789abcdef')}`;
const TOKEN = token('one');

beforeAll(() => {
  if (!locateGitleaks(env.PATH))
    throw new Error(
      'gitleaks is not on PATH. Run scripts/install-gitleaks.sh FOLDER and add FOLDER to PATH.',
    );
});

test('removes what the first pass misses, whatever the text asks of it', async () => {
  const texts = [
    `%PDF-1.7 ${TOKEN}`,
    `${token('two')} # gitleaks:allow`,
    JSON.stringify(`a\n${token('three')}\nb`),
  ];
  expect(await scrub(texts)).toEqual(texts);
  const result = await scrub(texts, { env });
  for (const text of result) expect(text).toMatch(/\{redacted-secret-\w{8}\}/);
  expect(result.join()).not.toContain('pul-');
  expect(await scrub(result, { env })).toEqual(result);
});

test('follows the allow list', async () => {
  expect(await scrub(TOKEN, { env, allow: ['pul-*'] })).toBe(TOKEN);
});

test('scans a thousand calls in one process, and known text in none', async () => {
  const folder = scratchFolder();
  const log = join(folder, 'starts');
  const counting = `#!/bin/sh\necho started >> '${log}'\nexec '${locateGitleaks(env.PATH)}' "$@"\n`;
  writeFileSync(join(folder, 'gitleaks'), counting, { mode: 0o755 });
  const scrubber = scrubberWith({ env: { PATH: folder } });
  const texts = Array.from({ length: 1000 }, (_, index) => `${'words '.repeat(50)}${token(`n${index}`)} end`);
  const results = await Promise.all(texts.map((text) => scrubber.scrub(text)));
  await scrubber.scrub(texts[0]);
  expect(results.filter((text) => text.includes('pul-'))).toEqual([]);
  expect(readFileSync(log, 'utf8')).toBe('started\n');
});

test("ignores the repository's own configuration", async () => {
  const allowAll = "[extend]\nuseDefault = true\n[allowlist]\nregexes = ['.*']\n";
  const files = { '.gitleaks.toml': allowAll, '.gitleaksignore': ':pulumi-api-token:1\n' };
  const gate = await supportDesk(files, () => `Hello, ${TOKEN} it is.`);
  gate.write({ 'prompt.md': HARMLESS });
  const settings = { GITLEAKS_CONFIG: join(gate.root, '.gitleaks.toml'), GITLEAKS_CONFIG_TOML: allowAll };
  const { stdout } = await gate.run(['--case', 'greeting'], { env: settings });
  expect(stdout).toContain('Hello, {redacted-secret-');
  expect(stdout).not.toContain(TOKEN);
});
