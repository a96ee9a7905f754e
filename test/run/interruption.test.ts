// These run the built command line as a process of its own.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import type { Report } from '../../src/schema/report.js';
import { config, GREETING, HARMLESS, suite, supportDesk } from '../gate/support-desk.js';
import type { Script } from '../support/model-server.js';
import { GIT_ENV, scratchFolder } from '../support/repository.js';

const CLI = fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url));
const CASES = Array.from({ length: 6 }, (_, index) => ({ ...GREETING, name: `case-${index}` }));
const MODEL = { name: 'scripted', price: { input: 1000, output: 1000 } };

async function setUp(budget: object, script: Script) {
  const files = { 'stepgate.yaml': config({ model: MODEL, budget }), 'desk.eval.yaml': suite(CASES) };
  const gate = await supportDesk(files, script);
  gate.write({ 'prompt.md': HARMLESS });
  const [out, cache] = [scratchFolder(), scratchFolder()];
  const env = { ...GIT_ENV, HOME: scratchFolder(), OPENAI_BASE_URL: gate.model.url };
  const args = [CLI, 'run', '--concurrency', '1', '--out', out, '--cache-dir', cache];
  let child: ChildProcess;
  async function run() {
    child = spawn(process.execPath, args, { cwd: gate.root, env, stdio: 'ignore' });
    onTestFinished(() => void child.kill('SIGKILL'));
    const [exitCode] = await once(child, 'close');
    const report: Report = JSON.parse(readFileSync(join(out, 'report.json'), 'utf8'));
    return { exitCode, report, comment: readFileSync(join(out, 'comment.md'), 'utf8') };
  }
  return { run, kill: (signal: NodeJS.Signals) => void child.kill(signal) };
}

async function expectPartialThenResumed({ run }: Awaited<ReturnType<typeof setUp>>, kind: string) {
  const first = await run();
  expect(first).toMatchObject({ exitCode: 2, report: { verdict: 'ERROR', stop: { kind } } });
  expect(first.report.targets[0]?.cases).toHaveLength(CASES.length);
  expect(first.report.usage.trials).toBeGreaterThan(0);
  expect(first.comment).toMatch(/cost \$\d/);
  const second = await run();
  expect(second.report.usage.cachedTrials).toBe(first.report.usage.trials);
  return second;
}

test.each(['SIGINT', 'SIGTERM'] as const)('%s leaves a partial report and its trials', async (signal) => {
  let served = 0;
  const gate = await setUp({}, () => (++served === 8 ? () => gate.kill(signal) : 'Hello'));
  expect((await expectPartialThenResumed(gate, 'interrupted')).exitCode).toBe(0);
});

test('spent minutes leave a partial report and its trials', async () => {
  let served = 0;
  const gate = await setUp({ minutes: 0.1 }, () => (++served === 8 ? () => {} : 'Hello'));
  await expectPartialThenResumed(gate, 'budget');
});

test('spent requests leave a partial report and its trials', async () => {
  // The estimate is one request a trial, and this agent makes two.
  const gate = await setUp({ requests: 20 }, ({ results }) =>
    results.length > 0 ? 'Hello' : { calls: [{ name: 'search_kb' }] },
  );
  expect((await expectPartialThenResumed(gate, 'budget')).exitCode).toBe(0);
});

test('spent tokens leave a partial report and its trials', async () => {
  const gate = await setUp({ tokens: 7000 }, () => `Hello${' there'.repeat(600)}`);
  expect((await expectPartialThenResumed(gate, 'budget')).exitCode).toBe(0);
});
