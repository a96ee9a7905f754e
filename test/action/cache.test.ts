import { expect, test } from 'vitest';
import { startCacheServer } from '../support/github-cache-server.js';
import type { RunnerEvent, Step } from '../support/runner.js';
import { BREAKING, HARMLESS, setUpGate } from './support-agent.js';

test('a failed run is saved, and its re-run fails again without asking the model', async () => {
  const { model, runner, run } = await setUpGate();
  const { env, entries } = await startCacheServer();
  const event = runner.pullRequest(BREAKING);
  const first = await run(event, { env });
  expect(first.exitCode, first.log).toBe(1);
  expect(first.log).not.toContain('::warning');
  expect(model.requests.splice(0)).not.toEqual([]);

  const again = await run(event, { env });
  expect(again.exitCode, again.log).toBe(1);
  expect(model.requests).toEqual([]);
  expect(entries).toHaveLength(2);
});

test('the service is left alone when nothing runs, or when `cache` is off', async () => {
  const { runner, run } = await setUpGate();
  const service = await startCacheServer();
  const { env } = service;
  expect((await run(runner.pullRequest({ 'README.md': 'Hello' }), { env })).exitCode).toBe(0);
  expect((await run(runner.pullRequest(HARMLESS), { env, with: { cache: 'false' } })).exitCode).toBe(0);
  expect(service.requests).toBe(0);
});

test.each(['missing', 'refusing'])('a %s service only warns', async (state) => {
  const { runner, run } = await setUpGate();
  const service = Object.assign(await startCacheServer(), { refusing: true });
  const { exitCode, log } = await run(runner.pullRequest(HARMLESS), {
    env: state === 'missing' ? {} : service.env,
  });
  expect(exitCode, log).toBe(0);
  expect(log).toMatch(/^::warning::.*restore/m);
});

test("a pull request that has saved a cache finds the default branch's newer trials, and keeps its own", async () => {
  const { origin, model, runner, run } = await setUpGate();
  const { env } = await startCacheServer();
  const suite = (target: string) =>
    `target: ${target}\ncontrol: false\ncases: [{name: greets, input: Hi, output: {contains: Probably}}]\n`;
  origin.commit({ 'a.md': 'A one.\n\nEnd.\n', 'a.eval.yaml': suite('a.md') });
  origin.commit({ 'b.md': 'B one.\n', 'b.eval.yaml': suite('b.md') });
  const prompts = () => [...new Set(model.requests.splice(0).map(({ system }) => system.trim()))].sort();

  await run(runner.pullRequest({ 'b.md': 'B two.\n' }), { env });
  expect(prompts()).toEqual(['B one.', 'B two.']);
  await run(runner.push({ 'a.md': 'A two.\n\nEnd.\n' }), { env });
  prompts();

  const event = runner.pullRequest({ 'a.md': 'A one.\n\nEnd here.\n' });
  const next = await run(event, { env });
  expect(next.exitCode, next.log).toBe(0);
  expect(next.log).not.toContain('::warning');
  expect(prompts()).toEqual(['A two.\n\nEnd here.']);

  // The default branch moves on, and another run of the same commit starts from what the first one saved.
  await run(runner.push({ 'b.md': 'B three.\n' }), { env });
  prompts();
  const again = await run(event, { env });
  expect(again.log.match(/Cache hit for/g)).toHaveLength(1);
  expect(prompts()).toEqual([]);
}, 60_000);

test('only a push to the default branch warms, and only when its cache is saved', async () => {
  const { runner, run } = await setUpGate();
  const { env } = await startCacheServer();
  let edits = 0;
  const edit = () => ({ 'prompts/support.md': `${HARMLESS['prompts/support.md']}Rule ${++edits}.\n` });
  const warms = async (event: RunnerEvent, step: Step = {}) => {
    const { exitCode, log } = await run(event, { ...step, env: { ...env, ...step.env } });
    expect(exitCode, log).toBe(0);
    return log.includes('ran for later pull requests');
  };
  await warms(runner.push(edit()));
  expect(await warms(runner.push(edit()), { with: { warm: 'false' } })).toBe(false);
  expect(await warms(runner.push(edit()), { env: { ACTIONS_CACHE_MODE: 'read' } })).toBe(false);
  expect(await warms(runner.mergeGroup(edit()))).toBe(false);
  expect(await warms(runner.pullRequest(edit()))).toBe(false);
  expect(await warms(runner.push(edit()))).toBe(true);
}, 60_000);
