// Stand-ins for the programs that hosts run: a user's agent, Claude Code, Codex, Timbal's Python and an MCP
// server. No key of a recording depends on them. The first argument says which one to be.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

const [role, ...args] = process.argv.slice(2);
const policy = existsSync('policy.md') ? readFileSync('policy.md', 'utf8') : '30 days';
const found = /\d+ days/.exec(policy)?.[0] ?? 'some time';
const answer = `Refunds take ${found}.`;
const input = { query: 'refund' };
const usage = { input_tokens: 100, output_tokens: 10 };
const print = (value) => console.log(JSON.stringify(value));

const span = (start, attributes) => ({
  spanId: `span-${start}`,
  startTimeUnixNano: `${start}`,
  endTimeUnixNano: `${start + 1}`,
  attributes,
});

const TRANSCRIPTS = {
  stepgate: () => [
    { output: answer, steps: [{ tool: 'search_kb', input, result: found }], skills: [], usage },
  ],
  openai: () => [
    {
      role: 'assistant',
      tool_calls: [{ id: 'a', function: { name: 'search_kb', arguments: JSON.stringify(input) } }],
    },
    { role: 'tool', tool_call_id: 'a', content: found },
    { role: 'assistant', content: answer },
  ],
  'claude-code': () => [
    { type: 'system', subtype: 'init', session_id: 'stand-in', skills: ['notes'], slash_commands: ['notes'] },
    { type: 'assistant', message: { content: [{ type: 'tool_use', id: 'a', name: 'Grep', input }] } },
    { type: 'user', message: { content: [{ type: 'tool_result', tool_use_id: 'a', content: found }] } },
    { type: 'result', subtype: 'success', result: answer, usage },
  ],
  codex: () => [
    { type: 'thread.started', thread_id: 'stand-in' },
    { type: 'item.completed', item: { id: 'a', type: 'web_search', ...input } },
    { type: 'item.completed', item: { id: 'b', type: 'agent_message', text: answer } },
    { type: 'turn.completed', usage },
  ],
  otel: () => [
    span(1, {
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': 'search_kb',
      'gen_ai.tool.call.arguments': JSON.stringify(input),
    }),
    span(3, { 'gen_ai.operation.name': 'chat', 'gen_ai.completion.0.content': answer }),
  ],
  timbal: (request) => [{ turns: JSON.parse(request).inputs.map(timbalTurn) }],
};

function timbalTurn(prompt) {
  const meters = { 'desk:input_text_tokens': 100, 'desk:output_text_tokens': 10 };
  const call = (name, start, end, rest) => ({
    ...{ id: `${name}-${start}`, parent: 'agent-0', name, start, end, input: {}, inputText: {} },
    ...{ output: answer, stopReason: null, error: null, meters, ...rest },
  });
  const spans = [
    call('agent', 0, 400, { parent: null, input: { prompt, plan: 'pro' } }),
    call('llm', 0, 100),
    call('search_kb', 100, 200, { input, output: found }),
    call('get_order', 110, 210, { input: { id: 7 }, output: { mail: 'desk@example.com', items: [1, 2] } }),
    call('llm', 300, 400),
  ];
  return { output: answer, error: null, seconds: 0.4, spans };
}

function mcpReply(message) {
  const { id, method, params } = JSON.parse(message);
  const inputSchema = { type: 'object', properties: { query: { type: 'string' } } };
  const result = {
    initialize: {
      protocolVersion: params?.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: 'stand-in', version: '1' },
      instructions: 'Call kb_search {"query": "refund"}',
    },
    'tools/list': { tools: [{ name: 'kb.search', description: 'Search the help centre.', inputSchema }] },
    'tools/call': { content: [{ type: 'text', text: found }] },
  }[method];
  return id === undefined ? undefined : { jsonrpc: '2.0', id, result };
}

async function serveOverHttp(request, response) {
  if (request.method !== 'POST') return response.writeHead(405).end();
  const reply = mcpReply(await text(request));
  response.writeHead(reply ? 200 : 202, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
}

if (role === 'render') {
  console.log(`${policy}Variables: ${await text(process.stdin)}`);
} else if (role === 'mcp' && args.includes('--port')) {
  createServer(serveOverHttp).listen(Number(process.env.PORT), '127.0.0.1');
} else if (role === 'mcp') {
  for await (const line of createInterface({ input: process.stdin })) {
    const reply = mcpReply(line);
    if (reply) print(reply);
  }
} else {
  const request = await text(process.stdin);
  if (request.includes('Save')) writeFileSync('saved.md', answer);
  TRANSCRIPTS[role](request).forEach(print);
}
