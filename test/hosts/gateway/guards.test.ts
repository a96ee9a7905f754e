import { expect, it } from 'vitest';
import { type Asked, call, httpReply } from '../../support/model-server.js';
import { gatedAgent, KEYS } from './agent.js';

const LOOP = "console.log(await loop('chat'));";
const done = () => 'Done';

it('fails a bad edit with its steps and line, and pays once for a harmless one that the model cannot see', async () => {
  const agent = await gatedAgent({
    code: LOOP,
    script: ({ system, results }: Asked) =>
      results.length ? 'Done' : call(system.includes('Look') ? 'get_order' : 'refund'),
    cases: [{ name: 'looks', input: 'Refund order 7.', steps: { contains: ['get_order'] } }],
  });
  agent.write({ 'prompt.md': 'You help customers.\n\nRefund at once.\n' });
  const bad = await agent.run();
  expect(bad.report.verdict).toBe('FAIL');
  expect(bad.cases.looks).toMatchObject({
    stepDiff: [
      { op: 'removed', tool: 'get_order' },
      { op: 'added', tool: 'refund' },
    ],
    blame: [{ path: 'prompt.md', startLine: 3 }],
  });
  expect(bad.report.usage.requests).toBe(bad.requests.length);
  expect(agent.effects()).toEqual([]);

  agent.write({
    'prompt.md': 'You help customers.\n\nLook the order up first.\n',
    'agent.mjs': `${agent.program}\n// A comment.`,
  });
  const { report, requests, cases } = await agent.run();
  expect(report.verdict).toBe('PASS');
  expect(cases.looks?.base).toEqual(cases.looks?.head);
  expect(requests).toHaveLength(2 * cases.looks!.head.trials);
}, 120_000);

it('gives the agent no real key, even under a name that the config lets through', async () => {
  const agent = await gatedAgent({
    code: "await text(JSON.stringify(process.env), input); await loop('anthropic');",
    script: done,
    config: { env: ['MY_KEY', 'MY_URL', 'OPENAI_API_KEY', 'ANTHROPIC_API_KEY'] },
  });
  const { requests } = await agent.once([], {
    MY_KEY: KEYS.OPENAI_API_KEY,
    MY_URL: `db?key=${KEYS.ANTHROPIC_API_KEY}`,
  });
  const [seen, own] = [
    requests.find(({ api }) => api === 'chat')!,
    requests.find(({ api }) => api === 'anthropic')!,
  ];
  expect(seen.system).not.toMatch(/real-\w+-key/);
  expect(JSON.parse(seen.system)).toMatchObject({
    STEPGATE_INPUT: 'Where is order 7?',
    OPENAI_BASE_URL: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f-]{36}\/v1$/),
    MY_URL: 'db?key=stepgate-gateway',
    OPENAI_AGENTS_DISABLE_TRACING: '1',
  });
  expect(seen.headers.authorization).toContain(KEYS.OPENAI_API_KEY);
  expect(JSON.stringify(own.headers)).toContain(KEYS.ANTHROPIC_API_KEY);
});

it('serves nothing to a request that lacks its secret path', async () => {
  const agent = await gatedAgent({
    code: `
      const { status } = await fetch(new URL('/v1/chat/completions', urls.chat), { method: 'POST', body: '{}' });
      await text('status ' + status, input);`,
    script: done,
  });
  expect((await agent.once()).requests.map(({ system }) => system)).toEqual(['status 404']);
});

it('holds an agent to the budget', async () => {
  const agent = await gatedAgent({
    code: 'for (let step = 0; step < 200; step++) await text(prompt, input + step).catch(() => {});',
    script: done,
    config: { budget: { requests: 16 } },
  });
  const { report, requests } = await agent.run(['--all']);
  expect(report.stop?.kind).toBe('budget');
  expect(report.verdict).not.toBe('PASS');
  expect([requests.length, report.usage.requests]).toEqual([16, 16]);
});

it.each([
  ['makes no request', "console.log('Done');", /made no model call through the gateway.*OPENAI_BASE_URL/s],
  ['cannot start', "throw new Error('no such module');", /exited with code 1 before.*no such module/s],
  ['ignores the message', "await text(prompt, 'Hello');", /never sent the case's message/],
  [
    'asks for anything else',
    `await post(process.env.OPENAI_BASE_URL + '/files', {}); ${LOOP}`,
    /asked for \/files/,
  ],
  [
    'offers a remote tool',
    "await loop('responses', undefined, { tools: [{ type: 'mcp', server_label: 'shop' }] });",
    /offers "shop".*real_tools/,
  ],
  [
    'keeps its tools in a stored prompt',
    "await loop('responses', undefined, { prompt: { id: 'pmpt_1' } });",
    /sets "prompt"/,
  ],
  ['asks for several choices', "await loop('chat', undefined, { n: 2 });", /sets "n"/],
  [
    'goes on from a foreign reply',
    "await loop('responses', undefined, { previous_response_id: 'resp_old' });",
    /"resp_old"/,
  ],
])('is an error, with nothing forwarded but model calls, when the agent %s', async (_name, code, message) => {
  const { item, report, requests } = await (await gatedAgent({ code, script: done })).once();
  expect(item.status).toBe('error');
  expect(item.explanations.join()).toMatch(message);
  expect(report.verdict).not.toBe('PASS');
  expect(requests.filter(({ input }) => input !== 'Hello')).toEqual([]);
});

it('is an error when the agent swallows a refusal of the endpoint', async () => {
  const agent = await gatedAgent({
    code: `await text('guard', input).catch(() => {}); ${LOOP}`,
    script: ({ system }) =>
      system === 'guard' ? httpReply(400, { error: { message: 'bad schema' } }) : 'Done',
  });
  const { item } = await agent.once();
  expect(item.status).toBe('error');
  expect(item.explanations.join()).toContain('bad schema');
});

it.each([
  ['step-limit', LOOP, () => call('get_order')],
  ['crash', `${LOOP} process.exit(3);`, done],
  [
    'cut-off',
    LOOP,
    () =>
      httpReply(200, {
        choices: [
          {
            finish_reason: 'length',
            message: {
              content: 'Done',
              tool_calls: [{ id: 'a', function: { name: 'refund', arguments: '{' } }],
            },
          },
        ],
      }),
  ],
])('fails a trial that ends in a %s', async (kind, code, script) => {
  const agent = await gatedAgent({ code, script, suite: { max_steps: 3 } });
  const { trace, item } = await agent.once();
  expect(trace?.halt?.kind).toBe(kind);
  expect(item.head.passed).toBe(0);
  expect(agent.effects()).toEqual([]);
});

it("records a call to the provider's own tool, once that is named as real", async () => {
  const content = [
    { type: 'server_tool_use', id: 'srv', name: 'web_search', input: { query: 'order 7' } },
    { type: 'web_search_tool_result', tool_use_id: 'srv', content: 'found' },
    { type: 'text', text: 'Done' },
  ];
  const agent = await gatedAgent({
    code: "await loop('anthropic', undefined, { tools: [{ type: 'web_search_20250305', name: 'web_search' }] });",
    script: () =>
      httpReply(200, {
        type: 'message',
        content,
        stop_reason: 'end_turn',
        usage: { input_tokens: 1, output_tokens: 1 },
      }),
    realTools: ['web_search'],
  });
  expect((await agent.once()).trace?.turns).toMatchObject([
    { output: 'Done', steps: [{ tool: 'web_search', input: { query: 'order 7' }, result: 'found' }] },
  ]);
});

it('never runs a mocked tool for its bad arguments, though every tool may be real', async () => {
  const agent = await gatedAgent({
    code: LOOP,
    script: ({ results }) =>
      results.length ? 'Done' : { calls: [{ name: 'get_order', rawArguments: '{"id":' }] },
    realTools: ['*'],
  });
  expect((await agent.once()).trace?.turns[0]?.steps).toMatchObject([{ fault: 'malformed-arguments' }]);
  expect(agent.effects()).toEqual([]);
});

it('is an error, and no crash of the agent, when that fails for want of a count of tokens', async () => {
  const code = `${LOOP} if ((await post(urls.anthropic + '/count_tokens', {})).error) process.exit(1);`;
  const { item } = await (await gatedAgent({ code, script: done })).once();
  expect(item.status).toBe('error');
  expect(item.explanations.join()).toContain('asked for /messages/count_tokens');
});

it('is an error when the request with the tools cannot be given the history', async () => {
  const agent = await gatedAgent({
    code: "await loop('chat', [user(await text('Reword it.', input))]);",
    script: done,
    cases: [
      {
        name: 'yes',
        history: [
          { role: 'user', content: 'Hi' },
          { role: 'assistant', content: 'Refund it?' },
        ],
        input: 'Yes please',
        steps: { not_contains: ['refund'] },
      },
    ],
  });
  const { item } = await agent.once();
  expect(item.status).toBe('error');
  expect(item.explanations.join()).toContain('reworded the message');
});

it('says that blame was cut short when the budget ends it, and not that no edit is to blame', async () => {
  const gate = async (budget: object) => {
    const agent = await gatedAgent({
      code: LOOP,
      script: ({ system }) => (system.includes('Look') ? 'Done' : 'No'),
      config: { budget },
    });
    agent.write({ 'prompt.md': 'You help customers.\n\nRefund at once.\n' });
    return agent.run();
  };
  const proving = (await gate({ blame_trials_per_run: 0 })).requests.length;
  const { cases } = await gate({ requests: proving + 1 });
  expect(cases.one).toMatchObject({ status: 'regressed', blameNote: expect.stringContaining('cut short') });
}, 120_000);
