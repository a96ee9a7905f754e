import { execFile } from 'node:child_process';
import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { EDITS, gateEdit, usingEndpoint } from '../../src/cli/demo/demo.js';
import { type Exchange, readRecording, replay, withLoopbackModel } from '../../src/cli/demo/recording.js';
import { withScratchRepository } from '../../src/cli/scratch-repository.js';
import { cli } from '../support/cli.js';
import { startModelServer } from '../support/model-server.js';
import { createRepository, GIT_ENV, git, scratchFolder, writeFiles } from '../support/repository.js';
import { testDouble } from './demo-double.js';

const verdictsIn = (text: string) => text.match(/^(PASS|FLAG|FAIL|ERROR)(?=:)/gm);

function gateBadEdit(exchanges: Exchange[]) {
  const silent = { write: () => {} };
  const { signal } = new AbortController();
  const io = {
    cwd: scratchFolder(),
    env: GIT_ENV,
    stdout: silent,
    stderr: silent,
    stdin: process.stdin,
    signal,
  };
  return withLoopbackModel(replay(exchanges), (url) =>
    gateEdit(EDITS[1]!, 'recorded', usingEndpoint(io, url)),
  );
}

test('prints PASS, then FAIL with the step diff and the line, and says what stands in for the model', async () => {
  const { exitCode, stdout, stderr } = await cli(scratchFolder(), ['demo']);
  expect([exitCode, stderr]).toEqual([0, '']);
  expect(verdictsIn(stdout)).toEqual(['PASS', 'FAIL']);
  expect(stdout).toContain('No model is called');
  expect(stdout).toContain('replies recorded from');
  expect(stdout).toContain('+ Be brief and friendly.');
  expect(stdout).toMatch(/^ +- search_kb .*\n +\+ search_web /m);
  expect(stdout).toContain('prompts/support.md:3');
  expect(stdout.split('\n').length).toBeLessThan(70);
});

test("leaves the user's endpoint, repository, hooks and home alone", async () => {
  const endpoint = await startModelServer(() => 'Not for the demo.');
  const own = createRepository({ 'notes.md': 'Mine' });
  const home = scratchFolder();
  writeFiles(home, {
    '.gitconfig': `[commit]\ngpgsign = true\n[core]\nhooksPath = ${join(home, 'hooks')}\n`,
    '.config/git/ignore': '*.md\n',
    'hooks/pre-commit': '#!/bin/sh\nexit 1\n',
  });
  chmodSync(join(home, 'hooks/pre-commit'), 0o755);
  const before = readdirSync(home, { recursive: true });
  const env = {
    HOME: home,
    GIT_CONFIG_GLOBAL: join(home, '.gitconfig'),
    GIT_DIR: join(own.root, '.git'),
    GIT_OBJECT_DIRECTORY: join(own.root, '.git/objects'),
    OPENAI_BASE_URL: endpoint.url,
    OPENAI_API_KEY: 'search_kb',
    HTTP_PROXY: endpoint.url,
  };
  const { exitCode, stdout } = await cli(own.root, ['demo'], { env });
  expect([exitCode, verdictsIn(stdout)]).toEqual([0, ['PASS', 'FAIL']]);
  expect(endpoint.requests).toEqual([]);
  expect([own.git('rev-list', '--count', 'HEAD'), own.git('status', '--short')]).toEqual(['1', '']);
  expect(readdirSync(home, { recursive: true })).toEqual(before);
});

test('exits 2 when a verdict is not the one that it should be', async () => {
  const { exitCode, stderr } = await cli(scratchFolder(), ['demo'], { signal: AbortSignal.abort() });
  expect([exitCode, stderr]).toEqual([2, 'stepgate: the demo expected PASS and got ERROR.\n']);
});

test('a recording replays to the same verdict, and is an error when it runs out', async () => {
  const file = join(scratchFolder(), 'recording.json');
  await withLoopbackModel(testDouble, (url) =>
    promisify(execFile)(
      process.execPath,
      ['--import', 'tsx', 'scripts/record-demo.ts', 'double', 'a test double', file],
      {
        env: { ...GIT_ENV, OPENAI_BASE_URL: url },
      },
    ),
  );
  expect(readRecording(file).credit).toBe('a test double');
  const { bad } = readRecording(file).edits;
  expect((await gateBadEdit(bad)).verdict).toBe('FAIL');
  const cutShort = await gateBadEdit(bad.slice(0, 16));
  expect(cutShort.verdict).toBe('ERROR');
  expect(JSON.stringify(cutShort)).toContain('no reply left');
});

test('a recording of another version is refused', () => {
  const folder = scratchFolder();
  writeFiles(folder, { 'recording.json': '{"version": 2}' });
  expect(() => readRecording(join(folder, 'recording.json'))).toThrow(/at version/);
});

test('a scratch repository is on main, and is removed even when its user throws', async () => {
  let root = '';
  const using = withScratchRepository({ PATH: process.env.PATH }, async (repository) => {
    root = repository.root;
    repository.write('a/b.md', 'Text');
    repository.commit('Start');
    throw new Error(git(root, 'show', 'main:a/b.md'));
  });
  await expect(using).rejects.toThrow(/^Text$/);
  expect(existsSync(root)).toBe(false);
});
