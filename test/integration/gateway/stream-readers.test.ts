// The SDKs' own stream readers read the gateway's streams. The model is scripted (a test double).
import { expect, test } from 'vitest';
import { yaml } from '../../support/cli.js';
import { createShop, testAgent } from './shop.js';
import { RULE, thinkingBefore } from './shop-model.js';

const ANSWER = 'Order 7: Refunded by the real tool.';
const THINKING = ['get_order', 'issue_refund'].map(thinkingBefore);

test.each([
  { reader: 'chat', thinking: [] },
  { reader: 'responses', thinking: [] },
  { reader: 'messages', thinking: THINKING },
  { reader: 'tool-runner', thinking: [] },
  { reader: 'ai-sdk-anthropic', thinking: THINKING },
])('$reader: a real tool is called after a mocked one', async ({ reader, thinking }) => {
  const steps = { equals: ['get_order', { name: 'issue_refund', input: { order: 7 } }] };
  const shop = createShop({
    'agent.mjs': testAgent('stream-readers.js'),
    'prompt.md': RULE,
    'agent.eval.yaml': yaml({
      target: 'prompt.md',
      setup: 'npm install',
      host: { run: `node agent.mjs ${reader}`, real_tools: ['issue_refund'] },
      tool_results: { get_order: 'It was delivered damaged.' },
      cases: [{ name: 'refunds', input: 'Refund order 7.', steps, output: { equals: ANSWER } }],
    }),
  });
  const { report, outcomes, requests } = await shop.gate('--base none');

  expect(outcomes).toEqual({ refunds: 'passed' });
  const read = shop.refunds().trim().split('\n');
  expect(read.map((line) => JSON.parse(line))).toEqual([{ issue_refund: { order: 7 } }, { answer: ANSWER }]);
  expect([report.usage.requests, requests.length]).toEqual([3, 3]);
  // A conversation that the endpoint kept would not be the one that the agent has.
  expect(requests.filter(({ body }) => body.thread ?? body.previous_response_id)).toEqual([]);
  const replayed = (requests.at(-1)?.body.messages ?? []).flatMap(({ content }: any) => content ?? []);
  expect(replayed.filter(({ type }: any) => type === 'thinking')).toEqual(thinking);
});
