// A test double: a loopback Responses API that streams, as Timbal requires, and answers from a script.
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';

export interface Asked {
  body: any;
  system: string;
  /** All that the user said, attachments included. */
  said: string;
  /** The text of the last user message. */
  input: string;
  /** Tool results since then. */
  results: string[];
}

export interface Reply {
  text?: string;
  calls?: [name: string, input: object | string][];
  /** Web searches that the provider runs itself. */
  searches?: number;
  outputTokens?: number;
  delayMs?: number;
}

export type Script = (asked: Asked) => Reply | ((response: ServerResponse) => void);

function textOf(content: any): string {
  if (!Array.isArray(content)) return content ?? '';
  return content.map((part) => part.text ?? '').join('\n');
}

function readRequest(body: any): Asked {
  const items: any[] = body.input;
  const last = items.findLastIndex(({ role }) => role === 'user');
  const results = items.slice(last + 1).filter(({ type }) => type === 'function_call_output');
  return {
    body,
    system: body.instructions ?? '',
    said: JSON.stringify(items.filter(({ role }) => role === 'user')),
    input: textOf(items[last]?.content),
    results: results.map(({ output }) => textOf(output)),
  };
}

function* eventsOf({ text, calls = [], searches = 0, outputTokens = 20 }: Reply, model: string, id: string) {
  yield { type: 'response.created', response: { id, model, status: 'in_progress', output: [] } };
  for (let index = 0; index < searches; index++) {
    const item = { type: 'web_search_call', id: `ws_${id}_${index}`, action: { type: 'search', query: 'q' } };
    yield { type: 'response.output_item.added', item: { ...item, status: 'in_progress' } };
    yield { type: 'response.output_item.done', item: { ...item, status: 'completed' } };
  }
  for (const [index, [name, input]] of calls.entries()) {
    const item = { type: 'function_call', id: `fc_${id}_${index}`, call_id: `call_${id}_${index}`, name };
    const delta = typeof input === 'string' ? input : JSON.stringify(input);
    yield { type: 'response.output_item.added', item: { ...item, arguments: '' } };
    yield { type: 'response.function_call_arguments.delta', item_id: item.id, delta };
    yield { type: 'response.output_item.done', item: { ...item, arguments: delta } };
  }
  if (text !== undefined) {
    const item = { type: 'message', id: `msg_${id}`, role: 'assistant', status: 'completed', content: [] };
    const part = { type: 'output_text', text: '', annotations: [] };
    yield { type: 'response.output_item.added', item };
    yield { type: 'response.content_part.added', item_id: item.id, part };
    yield { type: 'response.output_text.delta', item_id: item.id, delta: text };
    yield { type: 'response.output_item.done', item: { ...item, content: [{ ...part, text }] } };
  }
  const usage = { input_tokens: 100, output_tokens: outputTokens };
  yield { type: 'response.completed', response: { id, model, status: 'completed', output: [], usage } };
}

export async function startEndpoint(script: Script) {
  const requests: Asked[] = [];
  const server = createServer(async (request, response) => {
    const body: any = await json(request).catch(() => undefined);
    if (!body?.input) return void response.writeHead(404).end();
    const asked = readRequest(body);
    const id = String(requests.push(asked));
    const reply = script(asked);
    if (typeof reply === 'function') return reply(response);
    await setTimeout(reply.delayMs ?? 0);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of eventsOf(reply, body.model, id)) {
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, requests, close };
}
