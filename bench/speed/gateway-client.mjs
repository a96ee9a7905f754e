// An agent that times the same requests to the model itself and through the gateway, by turns.
// Usage: node gateway-client.mjs MODEL_URL ROUNDS OUT.json. It writes each request's milliseconds there.
import { readFileSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';

const [modelUrl, rounds, out] = process.argv.slice(2);
const routes = { direct: modelUrl, gateway: process.env.OPENAI_BASE_URL };
const agent = new Agent({ keepAlive: true });
const headers = { 'content-type': 'application/json', authorization: `Bearer ${process.env.OPENAI_API_KEY}` };

const input = await text(process.stdin);
const system = { role: 'system', content: readFileSync('prompt.md', 'utf8') };
const field = { type: 'string', description: 'As the customer gave it, without spaces around it.' };
const tools = Array.from({ length: 20 }, (_, index) => ({
  type: 'function',
  function: {
    name: `tool_${index}`,
    description: 'Looks one kind of record up in the shop, and gives its fields. It changes nothing.',
    parameters: { type: 'object', properties: { order: field, email: field, postcode: field, item: field } },
  },
}));

/** Until the reply's last byte. */
async function millisecondsOf(url, body) {
  const startedAt = performance.now();
  const response = await new Promise((resolve, reject) => {
    request(`${url}/chat/completions`, { method: 'POST', agent, headers }, resolve)
      .on('error', reject)
      .end(body);
  });
  const reply = await text(response);
  if (!reply.includes('shipped')) throw new Error(`The reply was ${response.statusCode}: ${reply}`);
  return performance.now() - startedAt;
}

const samples = [];
for (let round = 0; round < Number(rounds); round++) {
  for (const stream of [false, true]) {
    // No two are alike, so that none is taken for a retry.
    const messages = [system, { role: 'user', content: `${input}It is order ${samples.length}.` }];
    const body = JSON.stringify({ model: 'scripted', messages, tools, stream });
    for (const [route, url] of Object.entries(routes)) {
      samples.push({ route, stream, bytes: body.length, milliseconds: await millisecondsOf(url, body) });
    }
  }
}
writeFileSync(out, JSON.stringify(samples));
