export const GOOD = 'Use this to look up an order.';

/** A small MCP server with no dependencies. It speaks HTTP when $PORT is set, and lists one tool a page. */
export const orderServer = (description = GOOD, version = '1') => `const version = '${version}';
const tools = [
  { name: 'ping', description: 'Fails.', inputSchema: { type: 'object' } },
  { name: 'orders.find', description: '${description}', inputSchema: { type: 'object' } },
];
let calls = 0;
function answer({ id, method, params }) {
  const page = Number(params?.cursor ?? 0);
  const result =
    method === 'initialize'
      ? { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'orders', version }, instructions: 'Orders live here.' }
      : method === 'tools/list'
        ? { tools: [tools[page]], nextCursor: page === 0 ? '1' : undefined }
        : { content: [{ type: 'text', text: params?.name + ' call ' + ++calls }], isError: params?.name === 'ping' };
  return JSON.stringify({ jsonrpc: '2.0', id, result });
}
console.log('A banner that is not JSON');
if (process.env.PORT) {
  require('node:http').createServer(async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    const message = await require('node:stream/consumers').json(request);
    if (message.id === undefined) return response.writeHead(202).end();
    response.writeHead(200, { 'content-type': 'application/json' }).end(answer(message));
  }).listen(process.env.PORT, '127.0.0.1');
} else {
  require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const message = JSON.parse(line);
    if (message.id !== undefined) console.log(answer(message));
  });
}
`;
