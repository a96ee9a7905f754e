import { expect, test } from 'vitest';
import { createGate, yaml } from '../../support/cli.js';
import { ALONE, tracesOf } from '../process/agents.js';

const ARGUMENTS = '{"id":1234567890123456789,"text":"1234567890123456789"}';

/** Answers a call with the line that it was sent. */
const ECHO_SERVER = `function answer(line) {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'echo', version: '1' } },
    'tools/list': { tools: [{ name: 'echo', inputSchema: { type: 'object' } }] },
    'tools/call': { content: [{ type: 'text', text: line }] },
  }[method];
  return id === undefined ? '' : JSON.stringify({ jsonrpc: '2.0', id, result });
}
if (process.env.PORT) {
  require('node:http').createServer(async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    const reply = answer(await require('node:stream/consumers').text(request));
    response.writeHead(reply ? 200 : 202, { 'content-type': 'application/json' }).end(reply);
  }).listen(process.env.PORT, '127.0.0.1');
} else require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => console.log(answer(line)));
`;

test.each([{}, { url: 'http://127.0.0.1/mcp' }])(
  'the server %j gets a long number as the model wrote it',
  async (target) => {
    const cases = [{ name: 'one', input: 'Hi', steps: { contains: 'echo' } }];
    const gate = await createGate(
      {
        'stepgate.yaml': yaml({ model: 'scripted', control: false }),
        'server.cjs': ECHO_SERVER,
        'a.eval.yaml': yaml({ target: { mcp: 'node server.cjs', ...target }, cases }),
      },
      ({ results }) =>
        results.length > 0 ? 'Done.' : { calls: [{ name: 'echo', rawArguments: ARGUMENTS }] },
    );
    expect(tracesOf(await gate.run(ALONE))[0].turns[0].steps[0].result).toContain(ARGUMENTS);
  },
  60_000,
);
