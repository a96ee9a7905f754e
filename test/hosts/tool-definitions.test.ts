import { expect, it } from 'vitest';
import { validate } from '../formats/validate.js';
import { createGate, yaml } from '../support/cli.js';
import { call, httpReply } from '../support/model-server.js';
import { orderServer } from './mcp/order-server.js';

const cases = [{ name: 'a', input: 'Hi', output: 'Ok' }];
const withTools = (tools: unknown, api = 'chat') => ({
  'stepgate.yaml': yaml({ model: { name: 'scripted', api }, control: false }),
  'a.md': 'Help.',
  'a.eval.yaml': yaml({ target: 'a.md', tools, cases }),
});
const withServer = (server: string, target = {}) => ({
  ...withTools([]),
  'server.cjs': server,
  'a.eval.yaml': yaml({ target: { mcp: 'node server.cjs', ...target }, cases }),
});

it.each([
  ['chat', undefined],
  ['responses', false],
])('sends strict over %s', async (api, unset) => {
  const tools = [{ name: 'a', strict: true }, { function: { name: 'b', strict: true } }, { name: 'c' }];
  const { requests } = await (await createGate(withTools(tools, api), () => 'Ok')).run(['--all']);
  expect(requests[0]?.tools.map((tool: any) => tool.strict)).toEqual([true, true, unset]);
});

it('says that an array has no items, and runs on an endpoint that refuses one', async () => {
  const properties = {
    ids: { anyOf: [{ type: ['array', 'null'] }] },
    type: { type: 'string', default: { type: 'array' } },
  };
  const gate = await createGate(
    withTools([{ name: 'find', parameters: { type: 'object', properties } }]),
    ({ tools }) =>
      JSON.stringify(tools).match(/"items"/g)?.length === 1
        ? 'Ok'
        : httpReply(400, {
            error: { message: 'array schema missing items', code: 'invalid_function_parameters' },
          }),
  );
  const { statuses, stdout } = await gate.run(['--all']);
  expect(statuses).toEqual({ a: 'passed' });
  expect(stdout).toContain('has an array with no');
});

it('names a schema that a file of tools holds under an unknown key', async () => {
  const tools = '[{"name": "find", "args_schema": {"type": "object", "properties": {"id": {}}}}]';
  const { problems } = await validate({ ...withTools('tools.json'), 'tools.json': tools });
  expect(problems).toEqual([expect.stringMatching(/^tools.json:1: "args_schema" is not read.*"parameters"/)]);
});

it.each([
  ['Found one.', 'Found one.\n{"id":7}'],
  ['{ "id": 7 }', '{ "id": 7 }'],
])(
  "passes on a server's structured content beside %j",
  async (text, told) => {
    const result = JSON.stringify({ content: [{ type: 'text', text }], structuredContent: { id: 7 } });
    const server = orderServer().replace(/: \{ content: .*/, `: ${result};`);
    const gate = await createGate(withServer(server), ({ results }) =>
      results.length > 0 ? 'Ok' : call('ping'),
    );
    expect((await gate.run(['--all'])).requests.at(-1)?.results).toEqual([told]);
  },
  60_000,
);

const UNSUPPORTED = {
  code: -32022,
  message: 'Unsupported protocol version',
  data: { supported: ['2026-07-28'] },
};

it.each([
  ['stdio', {}, UNSUPPORTED],
  ['HTTP', { url: 'http://127.0.0.1/mcp' }, UNSUPPORTED],
  ['stdio, with no versions', {}, { code: -32601, message: 'Method not found' }],
])(
  'says before any request that a server has no handshake, over %s',
  async (_name, target, error) => {
    const server = orderServer()
      .replace('id, result }', `id, error: ${JSON.stringify(error)} }`)
      .replace('writeHead(200', 'writeHead(400');
    const { exitCode, stdout, requests } = await (
      await createGate(withServer(server, target), () => 'Ok')
    ).run(['--all']);
    expect([exitCode, requests]).toEqual([2, []]);
    expect(stdout).toMatch(/2026-07-28.*also accept/);
  },
  60_000,
);
