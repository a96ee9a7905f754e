import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/repository.js';
import { ALONE, agentGate, OK, tracesOf } from '../process/agents.js';

const model = { name: 'own', price: { input: 3, output: 15, cached_input: 0.3, cache_write: 3.75 } };
/** A turn costs $1.50. */
const usage = { input_tokens: 500_000, output_tokens: 0, requests: 50 };
const ANSWER = { output: 'ok', usage };

test.each([
  ['1,000,000 tokens', { tokens: 1_000_000 }, ANSWER],
  ['$3.00', { cost: 3 }, ANSWER],
  ['$2.00', { cost: 2 }, ANSWER],
  ['100 requests', { requests: 100 }, ANSWER],
  ['$3.00', { cost: 3 }, { error: 'overloaded', usage }],
])('no agent is started once the budget of %s is spent', async (amount, budget, printed) => {
  const log = join(scratchFolder(), 'log');
  const body = `fs.appendFileSync(${JSON.stringify(log)}, 'x'); console.log('${JSON.stringify(printed)}');`;
  const cases = ['a', 'b', 'c', 'd'].map((name) => ({ ...OK, name, input: name }));
  const gate = await agentGate(body, { cases }, {}, { model, budget });
  const { report } = await gate.run([...ALONE, '--concurrency', '1']);
  expect(report.stop?.kind).toBe('budget');
  expect(report.stop?.message).toContain(`The budget of ${amount} is spent.`);
  expect(readFileSync(log, 'utf8')).toBe('xx');
  expect(report.usage).toMatchObject({ requests: 100, inputTokens: 1_000_000, cost: 3 });
});

test("an agent's cache tokens add up over turns and trials, at their prices", async () => {
  const gate = await agentGate(
    `say('ok', { usage: { input_tokens: 100, cache_read_input_tokens: 1000, cache_creation_input_tokens: 200, output_tokens: 10 } });`,
    { cases: [{ name: 'one', turns: [{ input: 'a' }, { input: 'b', output: OK.output }] }] },
    {},
    { model },
  );
  const run = await gate.run(ALONE);
  const { usage } = run.report;
  expect(tracesOf(run)[0].usage).toEqual({
    inputTokens: 2600,
    outputTokens: 20,
    cachedInputTokens: 2000,
    cacheWriteTokens: 400,
  });
  expect(usage).toMatchObject({
    cachedInputTokens: 2000 * usage.trials,
    cacheWriteTokens: 400 * usage.trials,
  });
  expect(usage.cost).toBeCloseTo((2 * usage.trials * (300 + 300 + 750 + 150)) / 1e6, 9);
});
