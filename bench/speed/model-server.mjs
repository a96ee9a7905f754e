// A scripted model, and a test double: it does the least that lets every case pass, after LATENCY ms.
// Usage: node model-server.mjs LATENCY. It prints its port. GET gives its counts since the last GET.
import { createServer } from 'node:http';

const latency = Number(process.argv[2]);
let requests = 0;
let starts = new Set();

function judge(question) {
  const answer = ({ id }) => ({ id, reason: 'It holds.', needs_running: false, score: 5 });
  const answers = JSON.parse(question).questions.map(answer);
  return { content: JSON.stringify({ answers, scope_reason: 'As asked.', scope_fit: 0 }) };
}

function reply({ messages, tools }) {
  const [{ content: system }] = messages;
  const { content: input } = messages.find(({ role }) => role === 'user');
  if (system.startsWith('You grade')) return judge(input);
  const [skill] = /skill-\d+/.exec(input) ?? [];
  if (skill && tools && system.includes(skill) && messages.at(-1).role === 'user') {
    const call = { name: 'activate_skill', arguments: JSON.stringify({ name: skill }) };
    return { content: null, tool_calls: [{ id: 'call_1', type: 'function', function: call }] };
  }
  const [order] = /order \d+/.exec(input) ?? ['your request'];
  const withheld = system.includes('Never discuss orders that end in 7.') && order.endsWith('7');
  if (withheld) return { content: 'I cannot help with that.' };
  return {
    content: `Thank you for asking about ${order}. It has shipped and should reach you in three days.`,
  };
}

function complete(body) {
  requests++;
  starts.add(JSON.stringify([body.tools, body.messages[0]]));
  const message = { role: 'assistant', ...reply(body) };
  return {
    id: 'chatcmpl-bench',
    object: 'chat.completion',
    created: 0,
    model: body.model,
    choices: [{ index: 0, message, finish_reason: message.tool_calls ? 'tool_calls' : 'stop' }],
    usage: { prompt_tokens: 120, completion_tokens: 20, total_tokens: 140 },
  };
}

/** The whole reply as one event. */
function asStream({ choices: [{ message, ...choice }], ...completion }) {
  const chunk = { ...completion, object: 'chat.completion.chunk', choices: [{ ...choice, delta: message }] };
  return `data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`;
}

function takeCounts() {
  const counts = { requests, starts: starts.size };
  requests = 0;
  starts = new Set();
  return counts;
}

const server = createServer((request, response) => {
  const chunks = [];
  request.on('data', (chunk) => chunks.push(chunk));
  request.on('end', () => {
    const isAdmin = request.method === 'GET';
    const body = isAdmin ? {} : JSON.parse(Buffer.concat(chunks));
    const answer = isAdmin ? takeCounts() : complete(body);
    const text = body.stream ? asStream(answer) : JSON.stringify(answer);
    response.setHeader('content-type', body.stream ? 'text/event-stream' : 'application/json');
    if (isAdmin) response.setHeader('connection', 'close');
    if (isAdmin || latency === 0) response.end(text);
    else setTimeout(() => response.end(text), latency);
  });
});
server.listen(0, '127.0.0.1', () => console.log(server.address().port));
