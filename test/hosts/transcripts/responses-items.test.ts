import { expect, it } from 'vitest';
import { createGate, yaml } from '../../support/cli.js';

const called = (name: string) => ({ type: 'function_call', call_id: name, name, arguments: '{}' });
const returned = (name: string) => ({ type: 'function_call_output', call_id: name, output: `${name}-7` });

/** Checks the steps of an agent (a test double) that prints these Responses items. */
async function statusOf(items: object[], steps: object) {
  const printed = [{ role: 'user', content: 'Hi' }, ...items, { role: 'assistant', content: 'Done' }];
  const host = { command: 'node agent.cjs', format: 'openai' };
  const gate = await createGate(
    {
      'stepgate.yaml': 'control: false\ngate: {max_trials: 2}',
      'agent.cjs': `console.log(${JSON.stringify(JSON.stringify(printed))})`,
      'a.eval.yaml': yaml({ target: 'agent.cjs', host, cases: [{ name: 'a', input: 'Hi', steps }] }),
    },
    () => '',
  );
  const { head } = (await gate.run(['--base', 'none'])).cases.a!;
  expect(head.trials).toBeGreaterThan(0);
  return head.passed > 0 ? 'holds' : 'misses';
}

it('takes calls that come before any result as parallel', async () => {
  const steps = { equals: ['b', 'a'] };
  expect(await statusOf([called('a'), called('b'), returned('a'), returned('b')], steps)).toBe('holds');
  expect(await statusOf([called('a'), returned('a'), called('b'), returned('b')], steps)).toBe('misses');
});

it("sees the calls of custom tools and of the provider's own", async () => {
  const items = [
    { type: 'web_search_call', status: 'completed', action: { type: 'search', query: 'rain' } },
    { type: 'file_search_call', status: 'completed', queries: ['terms'] },
    { type: 'mcp_call', server_label: 'crm', name: 'find', arguments: '{"id":7}', output: 'Ann' },
    { type: 'custom_tool_call', call_id: 'c', name: 'sql', input: 'SELECT 1' },
    { type: 'custom_tool_call_output', call_id: 'c', output: 'one row' },
  ];
  const equals = [
    { name: 'web_search', input: { query: 'rain' } },
    { name: 'file_search', input: { queries: ['terms'] } },
    { name: 'mcp__crm__find', input: { id: 7 }, result: 'Ann' },
    { name: 'sql', input: { input: 'SELECT 1' }, result: 'one row' },
  ];
  expect(await statusOf(items, { equals })).toBe('holds');
  expect(await statusOf(items, { not_contains: 'web_search' })).toBe('misses');
});
