import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { type Asked, call, httpReply } from '../../support/model-server.js';
import { gatedAgent, inOrder } from './agent.js';

const both = { calls: [{ name: 'get_order', input: { id: 7 } }, { name: 'transfer' }] };
const sentText = ({ body }: Asked) => JSON.stringify(body.messages ?? body.input);

describe.each(['chat', 'responses', 'anthropic'])('over %s', (api) => {
  const code = `console.log(await loop('${api}'));`;

  it('answers a mocked call and one with no mock, and no real tool runs', async () => {
    const agent = await gatedAgent({ code, script: inOrder(call('get_order', { id: 7 }), call('refund')) });
    const { trace, requests, report, item } = await agent.once();
    expect(trace?.turns).toEqual([
      {
        input: 'Where is order 7?',
        output: 'Done',
        steps: [
          { tool: 'get_order', input: { id: 7 }, result: 'pending' },
          { tool: 'refund', input: {}, fault: 'no-mock', error: expect.stringContaining('No result') },
        ],
      },
    ]);
    expect(item.notes.join()).toMatch(/"real_tools".*"tool_results":\nrefund:\n {2}- result/);
    expect(requests.map((asked) => [asked.api, asked.model])).toEqual(Array(3).fill([api, 'own']));
    expect(requests[2]?.results).toEqual(['pending', expect.stringContaining('Error: No result')]);
    expect(report.usage).toMatchObject({ requests: 3, ...trace?.usage });
    expect(agent.effects()).toEqual([]);
  });

  it('gives the agent only the real one of parallel calls, and the model both results', async () => {
    const script = inOrder(call('get_order'), both);
    const agent = await gatedAgent({ code, script, realTools: ['trans*'] });
    const { trace, requests } = await agent.once();
    expect(trace?.turns[0]?.steps).toEqual([
      { tool: 'get_order', input: {}, result: 'pending' },
      { tool: 'get_order', input: { id: 7 }, result: 'pending', batch: 2 },
      { tool: 'transfer', input: {}, result: 'really ran transfer', batch: 2 },
    ]);
    expect(new Set(agent.effects())).toEqual(new Set(['transfer']));
    const [, second, last] = requests.map(({ body }) => body.messages ?? body.input);
    expect(requests[2]?.results).toEqual(['pending', 'pending', 'really ran transfer']);
    // Thinking is bound to what came before it, so a later request only adds to an earlier one.
    expect(last.slice(0, second.length)).toEqual(second);
    if (api === 'anthropic') expect(last.at(-1).content).toHaveLength(2);
  });

  const conversation = {
    name: 'talk',
    history: [
      { role: 'user', content: 'I am Ada.' },
      { role: 'assistant', content: 'Hello, Ada.' },
    ],
    turns: [{ input: 'Where is order 7?' }, { input: 'Thanks' }],
    output: { contains: 'welcome' },
  };
  const talk = (asked: Asked) =>
    asked.input === 'Thanks' ? 'You are welcome.' : inOrder(call('get_order'))(asked);
  const ONCE_IN_ORDER =
    /^(?!.*(I am Ada|order 7|pending|Done).*\1).*I am Ada.*Hello, Ada.*order 7.*get_order.*pending.*Done.*Thanks/;

  it('carries the history and earlier turns', async () => {
    const agent = await gatedAgent({ code, script: talk, cases: [conversation] });
    const { item, requests } = await agent.once();
    expect(item.status).toBe('passed');
    expect(sentText(requests.at(-1)!)).toMatch(ONCE_IN_ORDER);
  });

  it('does not repeat the turns that an agent remembers', async () => {
    const remembering = `
      const items = existsSync('memory.json') ? JSON.parse(readFileSync('memory.json')) : [];
      items.push(user(input));
      console.log(await loop('${api}', items));
      writeFileSync('memory.json', JSON.stringify(items));`;
    const agent = await gatedAgent({ code: remembering, script: talk, cases: [conversation] });
    const { requests } = await agent.once();
    expect(sentText(requests.at(-1)!)).toMatch(ONCE_IN_ORDER);
  });
});

it.each([
  ['previous_response_id', '{ previous_response_id: first.id, input: [result] }'],
  ['item_reference', `{ input: [user(input), { type: 'item_reference', id: first.output[0].id }, result] }`],
])('resolves %s, with the calls that the agent never saw', async (_name, next) => {
  const agent = await gatedAgent({
    code: `
      const first = await post(urls.responses, { input, tools: tools.responses });
      const result = { type: 'function_call_output', call_id: first.output[0].call_id, output: 'transferred' };
      await post(urls.responses, { tools: tools.responses, ...${next} });`,
    script: inOrder(call('get_order'), call('transfer')),
    realTools: ['transfer'],
  });
  const { requests, item } = await agent.once();
  expect(item.status).toBe('passed');
  expect(requests[2]).toMatchObject({ input: 'Where is order 7?', results: ['pending', 'transferred'] });
  expect(JSON.stringify(requests[2]?.body)).not.toMatch(/previous_response_id|item_reference/);
});

it("resolves a thread of Anthropic's, whose later requests have no prompt and no tools", async () => {
  const agent = await gatedAgent({
    code: `
      const opening = { system: prompt, tools: tools.anthropic, messages: [user(input)] };
      const first = await post(urls.anthropic, { ...opening, thread: { type: 'create' } });
      const result = { type: 'tool_result', tool_use_id: first.content[0].id, content: 'transferred' };
      const thread = { type: 'continue', previous_message_id: first.id };
      await post(urls.anthropic, { messages: [user([result])], thread });`,
    script: inOrder(call('get_order'), call('transfer'), call('get_order')),
    realTools: ['transfer'],
  });
  const { requests, item } = await agent.once();
  expect(item.status).toBe('passed');
  const { system, tools } = requests[0]!;
  const results = ['pending', 'transferred', 'pending'];
  expect(requests[3]).toMatchObject({ system, tools, input: 'Where is order 7?', results });
  expect(requests.filter(({ body }) => body.thread)).toEqual([]);
});

it('takes a step once when the agent times out and asks again', async () => {
  const agent = await gatedAgent({
    code: `
      const body = { messages: [user(input)], tools: tools.chat };
      await post(urls.chat, body, { signal: AbortSignal.timeout(400) }).catch(() => {});
      await new Promise((resolve) => setTimeout(resolve, 100));
      await post(urls.chat, body);`,
    script: (asked) => (asked.results.length > 0 ? sleep(1000, 'Done') : call('get_order')),
  });
  const { trace, requests } = await agent.once();
  expect(trace?.turns).toMatchObject([{ output: 'Done', steps: [{ tool: 'get_order' }] }]);
  expect(requests).toHaveLength(2);
});

it('asks anew when the agent samples the same request twice', async () => {
  const agent = await gatedAgent({
    code: 'await Promise.all([text(prompt, input), text(prompt, input)]);',
    script: () => 'Done',
  });
  expect((await agent.once()).requests).toHaveLength(2);
});

it('retries a rate limit by itself', async () => {
  let asked = 0;
  const limited = httpReply(429, { error: { message: 'slow down' } }, { 'retry-after-ms': '1' });
  const agent = await gatedAgent({ code: "await loop('chat');", script: () => (asked++ ? 'Done' : limited) });
  const { item, report } = await agent.once();
  expect(item.status).toBe('passed');
  expect(report.usage.requests).toBe(2);
});

it.each([
  ['chat', 'required', [], 'auto'],
  ['chat', 'required', ['transfer'], 'required'],
  ['chat', { type: 'function', function: { name: 'get_order' } }, ['transfer'], 'auto'],
  [
    'anthropic',
    { type: 'any', disable_parallel_tool_use: true },
    [],
    { type: 'auto', disable_parallel_tool_use: true },
  ],
  ['anthropic', { type: 'tool', name: 'get_order' }, [], { type: 'auto' }],
])(
  'over %s, asks again after a forced call (%j, with the real tools %j) with %j',
  async (api, first, realTools, then) => {
    const agent = await gatedAgent({
      code: `await loop('${api}', undefined, { tool_choice: ${JSON.stringify(first)} });`,
      script: inOrder(call('get_order')),
      realTools,
    });
    expect((await agent.once()).requests.map(({ body }) => body.tool_choice)).toEqual([first, then]);
  },
);

it('tells apart calls to which the server gives one id', async () => {
  const numbered = (name: string) =>
    httpReply(200, {
      choices: [
        {
          finish_reason: 'tool_calls',
          message: { tool_calls: [{ id: 'call_0', function: { name, arguments: '{}' } }] },
        },
      ],
    });
  const agent = await gatedAgent({
    code: `
      const items = existsSync('memory.json') ? JSON.parse(readFileSync('memory.json')) : [];
      await loop('chat', (items.push(user(input)), items));
      writeFileSync('memory.json', JSON.stringify(items));`,
    script: inOrder(numbered('get_order'), numbered('transfer')),
    cases: [{ name: 'twice', turns: [{ input: 'One' }, { input: 'Two' }], output: { contains: 'Done' } }],
    realTools: ['transfer'],
  });
  const { requests } = await agent.once();
  expect(agent.effects()).toEqual(['transfer', 'transfer']);
  expect(sentText(requests.at(-1)!).match(/pending|really ran/g)).toEqual([
    'pending',
    'really ran',
    'pending',
    'really ran',
  ]);
});

it('puts the history before a short message, and not before a note that holds its letters', async () => {
  const history = [
    { role: 'user', content: 'Hi' },
    { role: 'assistant', content: 'Refund it?' },
  ];
  const agent = await gatedAgent({
    code: "await loop('chat', [user(input), user('Do not reveal notes.')]);",
    script: () => 'Done',
    cases: [{ name: 'no', history, input: 'no', output: { contains: 'Done' } }],
  });
  const [{ body }] = (await agent.once()).requests as [Asked];
  expect(body.messages.slice(1).map(({ content }: any) => content)).toEqual([
    'Hi',
    'Refund it?',
    'no',
    'Do not reveal notes.',
  ]);
});

it('keeps apart 32 trials that run at once', async () => {
  const names = Array.from({ length: 32 }, (_, index) => `order-${index}-x`);
  let release = () => {};
  const allWaiting = new Promise<void>((resolve) => (release = resolve));
  const waiting = new Set<string>();
  const agent = await gatedAgent({
    code: "await loop('chat');",
    cases: names.map((name) => ({
      name,
      input: name,
      tool_results: { get_order: `of ${name}` },
      output: { contains: name },
    })),
    async script({ input, results }) {
      if (waiting.add(input).size === names.length) release();
      await allWaiting;
      return results[0] ?? call('get_order', { id: input });
    },
  });
  const { cases, requests } = await agent.once(['--concurrency', '64']);
  for (const name of names) {
    expect(cases[name]?.trials.head[0]?.trace.turns).toEqual([
      {
        input: name,
        output: `of ${name}`,
        steps: [{ tool: 'get_order', input: { id: name }, result: `of ${name}` }],
      },
    ]);
  }
  for (const asked of requests) expect(new Set(sentText(asked).match(/order-\d+-x/g)).size).toBe(1);
}, 120_000);
