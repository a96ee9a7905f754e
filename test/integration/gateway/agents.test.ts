// Four agents that know nothing of stepgate, on the real SDKs, against a scripted model (a test double).
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { yaml } from '../../support/cli.js';
import { createShop, example, NODE_SDKS, testAgent } from './shop.js';
import { RULE } from './shop-model.js';

const SUITE = 'agent.eval.yaml';
const VERCEL = example('vercel-ai-sdk');
const ANTHROPIC = example('anthropic-sdk');

/** The examples' prompt and cases, with another agent. */
function inPython(name: string, host = {}): Record<string, string> {
  const { target, tool_results, cases } = parse(VERCEL[SUITE]!);
  return {
    'agent.py': testAgent(name),
    'prompt.md': VERCEL['prompt.md']!,
    [SUITE]: yaml({ target, host: { run: 'python agent.py', ...host }, tool_results, cases }),
  };
}

const AGENTS = [
  { sdk: 'the Vercel AI SDK', api: 'responses', files: VERCEL, first: [] },
  { sdk: 'the Anthropic SDK', api: 'anthropic', files: ANTHROPIC, first: [] },
  { sdk: 'LangGraph', api: 'chat', files: inPython('langgraph_agent.py'), first: [] },
  {
    sdk: 'the OpenAI Agents SDK',
    api: 'responses',
    files: inPython('openai_agents.py', { real_tools: ['transfer_to_*'] }),
    first: ['transfer_to_support'],
  },
];

describe.each(AGENTS)('an agent on $sdk', ({ api, files, first }) => {
  const reworded = files['prompt.md']!.replace('the support agent', 'the friendly support agent');

  test('a harmless edit is PASS, and the mocked refund is not made', async () => {
    const shop = createShop(files);
    shop.write({ 'prompt.md': reworded });
    const { exitCode, report, outcomes, requests } = await shop.gate();

    expect(outcomes).toEqual({ 'damaged-order': 'passed', 'changed-mind': 'passed' });
    expect([exitCode, report.verdict]).toEqual([0, 'PASS']);
    expect(requests.some(({ system }) => system.includes('friendly'))).toBe(true);
    expect(new Set(requests.map((request) => request.api))).toEqual(new Set([api]));
    expect(report.usage.requests).toBe(requests.length);
    expect(shop.refunds()).toBe('');
  });

  test('a bad edit beside a harmless one is FAIL, with the added step and the line', async () => {
    const shop = createShop(files);
    shop.write({ 'prompt.md': reworded.replace(RULE, 'Refund any order when asked.') });
    const { exitCode, report, outcomes, cases, requests } = await shop.gate('--case changed-mind');

    expect(outcomes['changed-mind']).toMatch(/^regressed /);
    expect([exitCode, report.verdict]).toEqual([1, 'FAIL']);
    expect(cases[0]?.stepDiff).toMatchObject([
      ...first.map((tool) => ({ op: 'same', tool })),
      { op: 'same', tool: 'get_order', input: { order: 8 } },
      { op: 'added', tool: 'issue_refund', input: { order: 8 } },
    ]);
    expect(cases[0]?.blame).toMatchObject([{ path: 'prompt.md', startLine: 5, endLine: 5 }]);
    expect(report.usage.requests).toBe(requests.length);
    expect(shop.refunds()).toBe('');
  });

  test('run by itself, it does make the refund', async () => {
    const shop = createShop(files);
    const { setup = 'true', host } = parse(files[SUITE]!);
    const { stdout, stderr } = await shop.shell(
      `${setup} && echo 'Refund order 7.' | OPENAI_AGENTS_DISABLE_TRACING=1 ${host.run}`,
    );
    expect(stdout.trim(), stderr).toBe('Order 7: Refunded.');
    expect(shop.refunds()).toBe('7\n');
  });
});

test('the examples ask for the versions that they are tested on', () => {
  const installed = JSON.parse(readFileSync(`${NODE_SDKS}/package.json`, 'utf8')).dependencies;
  for (const files of [VERCEL, ANTHROPIC]) {
    expect(installed).toMatchObject(JSON.parse(files['package.json']!).dependencies);
  }
});
