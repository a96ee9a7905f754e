// The floor: the same requests and checks through node:http, and nothing else.
// Usage: node bare-client.mjs WORK.json. It prints its results as JSON.
import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';

const { url, model, concurrency, prompts, cases } = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const agent = new Agent({ keepAlive: true });
const headers = { 'content-type': 'application/json', authorization: `Bearer ${process.env.OPENAI_API_KEY}` };

function post(body) {
  return new Promise((resolve, reject) => {
    request(`${url}/chat/completions`, { method: 'POST', agent, headers }, (response) => {
      const chunks = [];
      response.on('data', (chunk) => chunks.push(chunk));
      response.on('end', () => resolve(JSON.parse(Buffer.concat(chunks))));
    })
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}

const queue = cases.flatMap((item) => prompts.map((prompt) => ({ ...item, prompt }))).values();
const results = [];

async function work() {
  for (const { name, input, contains, prompt } of queue) {
    const messages = [
      { role: 'system', content: prompt },
      { role: 'user', content: input },
    ];
    const output = (await post({ model, messages })).choices[0].message.content;
    results.push({ name, output, passed: output.toLowerCase().includes(contains) });
  }
}

await Promise.all(Array.from({ length: concurrency }, work));
console.log(JSON.stringify(results));
