import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { shop } from '../analyses/coverage/shop.js';
import { git, scratchFolder } from '../support/repository.js';

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

it('writes the page and what --json prints, in a folder that git ignores', async () => {
  const gate = await shop();
  const { exitCode, stdout } = await gate.coverage(['--out', 'out']);
  expect(exitCode).toBe(0);
  expect(read(gate.root, 'out/coverage.json')).toBe(stdout);
  expect(read(gate.root, 'out/report.html')).toContain('<h1>2 of 7 instructions are guarded</h1>');
  expect(git(gate.root, 'status', '--porcelain')).toBe('');
});

it('replaces a link, and does not write through it', async () => {
  const [out, own] = [scratchFolder(), join(scratchFolder(), 'own.txt')];
  writeFileSync(own, 'mine');
  for (const name of ['report.html', 'coverage.json']) symlinkSync(own, join(out, name));
  await (await shop()).coverage(['--out', out]);
  expect(read(own)).toBe('mine');
  expect(JSON.parse(read(out, 'coverage.json')).schemaVersion).toBe(1);
});

it('still prints the result when the folder cannot be written', async () => {
  const { exitCode, stderr, instructions } = await (await shop()).coverage(['--out', 'support.md']);
  expect([exitCode, instructions.length]).toEqual([2, 7]);
  expect(stderr).toContain('Name a folder that you can write to.');
});

it('writes nothing in a dry run', async () => {
  const gate = await shop();
  const { exitCode } = await gate.command(['coverage', '--dry-run', '--out', 'out']);
  expect([exitCode, existsSync(join(gate.root, 'out'))]).toEqual([0, false]);
});
