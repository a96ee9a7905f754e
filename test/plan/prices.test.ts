import { expect, test } from 'vitest';
import { ALONE, agentGate, OK } from '../hosts/process/agents.js';

const model = { name: 'priced', price: { input: 3, output: 15 } };
const judged = { cases: [{ ...OK, output: { semantic: 'It agrees.' } }] };
const run = async (suite: object, config: object) =>
  (await (await agentGate(`say('ok');`, suite, {}, { budget: { cost: 5 }, ...config })).run(ALONE)).report;

test.each([
  ['bare', { host: undefined }, { model: 'bare' }],
  ["an agent's own model", {}, {}],
  ['critic', judged, { model, judge: 'critic' }],
])('budget.cost with no price for %s is refused before anything runs', async (name, suite, config) => {
  const report = await run(suite, config);
  expect(report).toMatchObject({ verdict: 'ERROR', usage: { requests: 0, trials: 0 } });
  expect(report.stop?.message).toContain(`cannot be enforced without a price for ${name}.`);
});

test('a judge that no case calls needs no price', async () => {
  expect((await run({}, { model, judge: 'critic' })).verdict).toBe('PASS');
});
