import { expect, test } from 'vitest';
import { exitCodeOf, gate, renderComment, validate } from '../../src/index.js';
import { createGate } from '../support/cli.js';
import { GIT_ENV, scratchFolder } from '../support/repository.js';
import { BREAKING, DESK, HARMLESS, searchWhenTold } from './support-desk.js';

async function setUp() {
  const desk = await createGate(DESK, searchWhenTold);
  return { desk, options: { cwd: desk.root, env: GIT_ENV, baseUrl: desk.model.url } };
}

test('the library and the command line report the same regression', async () => {
  const { desk, options } = await setUp();
  desk.write(BREAKING);
  const phases = new Set<string>();
  const report = await gate({ ...options, onProgress: ({ phase }) => phases.add(phase) });
  const command = await desk.run();
  expect(report).toMatchObject({ verdict: 'FAIL', reasons: command.report.reasons });
  expect(report.targets[0]?.cases[0]?.stepDiff).toMatchObject([{ op: 'removed', tool: 'search_kb' }]);
  expect(exitCodeOf(report)).toBe(command.exitCode);
  expect(phases).toContain('screening');

  const comment = await renderComment(JSON.parse(JSON.stringify(report)), { name: 'support' });
  expect(comment).toMatch(/support.*FAIL/);
  expect(comment).toContain('search_kb');
});

test('base and head choose the revisions, and the key is used but never reported', async () => {
  const { desk, options } = await setUp();
  const base = desk.git('rev-parse', 'HEAD');
  const head = desk.commit(HARMLESS);
  desk.write(BREAKING);
  const report = await gate({ ...options, base, head, apiKey: 'loopback-model-key' });
  expect(report).toMatchObject({ verdict: 'PASS', base, head, targets: [{ tool: 'prompts/support.md' }] });
  expect(desk.model.requests[0]?.headers.authorization).toBe('Bearer loopback-model-key');
  expect(JSON.stringify(report)).not.toContain('loopback-model-key');
});

test('what cannot be evaluated is an ERROR report', async () => {
  const { options } = await setUp();
  for (const fault of [
    { cwd: scratchFolder() },
    { base: 'gone' },
    { all: true, signal: AbortSignal.abort() },
  ]) {
    expect(exitCodeOf(await gate({ ...options, ...fault }))).toBe(2);
  }
});

test('malformed arguments are refused', async () => {
  const { options } = await setUp();
  await expect(gate({ ...options, bsae: 'main' } as any)).rejects.toThrow('bsae');
  await expect(gate({ ...options, concurrency: 0 })).rejects.toThrow('options.concurrency');
  await expect(renderComment({} as any)).rejects.toThrow('report.verdict');
});

test('validate lists suites and problems', async () => {
  const { desk } = await setUp();
  desk.write({ 'other.eval.yaml': 'target: prompts/support.md\ncsaes: []\n' });
  const { suites, problems } = await validate({ cwd: desk.root, env: GIT_ENV });
  expect(suites).toEqual([{ path: 'prompts/support.eval.yaml', target: 'prompts/support.md', cases: 1 }]);
  expect(problems).toMatchObject([{ severity: 'error', path: 'other.eval.yaml', line: 2 }]);
});

test('with cacheDir, a second run asks the model nothing', async () => {
  const { desk, options } = await setUp();
  desk.write(BREAKING);
  const cached = { ...options, cacheDir: scratchFolder() };
  await gate(cached);
  expect(await gate(cached)).toMatchObject({ verdict: 'FAIL', usage: { requests: 0 } });
});
