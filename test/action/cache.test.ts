import { expect, test } from 'vitest';
import { startCacheServer } from '../support/github-cache-server.js';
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
