// A test double: a loopback server that speaks Chat Completions, Responses, Messages and Embeddings, and answers from a script.
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A request, in one shape for every API. */
export interface Asked {
  api: 'chat' | 'responses' | 'anthropic' | 'embeddings';
  body: any;
  headers: IncomingHttpHeaders;
  model: string;
  system: string;
  /** The last user message. */
  input: string;
  tools: { name: string; description: string }[];
  /** Tool results since the last user message. */
  results: string[];
}

export type Scripted =
  | string
  | { text?: string; calls: { name: string; input?: unknown; rawArguments?: string }[] }
  /** Writes the HTTP response itself, for faults. */
  | ((response: ServerResponse) => void);

export type Script = (asked: Asked) => Scripted | Promise<Scripted>;

export const call = (name: string, input: unknown = {}): Scripted => ({ calls: [{ name, input }] });

export const httpReply =
  (status: number, body: unknown, headers: Record<string, string> = {}): Scripted =>
  (response) => {
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  };

const textOf = (content: any): string =>
  Array.isArray(content) ? content.map((part) => part.text ?? '').join('') : (content ?? '');

function readMessages(headers: IncomingHttpHeaders, body: any): Asked {
  const blocks: any[] = body.messages
    .filter((message: any) => message.role === 'user')
    .flatMap(({ content }: any) => (Array.isArray(content) ? content : [{ type: 'text', text: content }]));
  const lastText = blocks.findLastIndex((block) => block.type === 'text');
  return {
    api: 'anthropic',
    body,
    headers,
    model: body.model,
    system: textOf(body.system),
    input: blocks[lastText]?.text ?? '',
    tools: body.tools ?? [],
    results: blocks.slice(lastText + 1).map((block) => textOf(block.content)),
  };
}

function readRequest(url: string, headers: IncomingHttpHeaders, body: any): Asked {
  if (/\/messages(\?|$)/.test(url)) return readMessages(headers, body);
  if (url.endsWith('/embeddings'))
    return {
      api: 'embeddings',
      body,
      headers,
      model: body.model,
      system: '',
      input: '',
      tools: [],
      results: [],
    };
  const api = url.endsWith('/responses') ? 'responses' : 'chat';
  const items: any[] = api === 'chat' ? body.messages : body.input;
  const lastUser = items.findLastIndex((item) => item.role === 'user');
  const system = items.filter((item) => ['system', 'developer'].includes(item.role));
  return {
    api,
    body,
    headers,
    model: body.model,
    system: [body.instructions, ...system.map((item) => textOf(item.content))].filter(Boolean).join('\n'),
    input: textOf(items[lastUser]?.content),
    tools: (body.tools ?? []).map((tool: any) => tool.function ?? tool),
    results: items
      .slice(lastUser + 1)
      .filter((item) => item.role === 'tool' || item.type === 'function_call_output')
      .map((item) => textOf(item.content ?? item.output)),
  };
}

function replyBody(asked: Asked, scripted: Exclude<Scripted, (response: any) => void>, serial: number) {
  const reply = typeof scripted === 'string' ? { text: scripted, calls: [] } : scripted;
  const calls = reply.calls.map((item, index) => ({
    id: `call_${serial}_${index}`,
    name: item.name,
    arguments: item.rawArguments ?? JSON.stringify(item.input ?? {}),
  }));
  const tokensIn = Math.ceil(JSON.stringify(asked.body).length / 4);
  const tokensOut = Math.ceil(JSON.stringify(reply).length / 4);
  if (asked.api === 'anthropic') {
    const used = calls.map(({ id, name, arguments: written }) => ({
      type: 'tool_use',
      id,
      name,
      input: JSON.parse(written),
    }));
    return {
      id: `msg_${serial}`,
      type: 'message',
      role: 'assistant',
      model: asked.model,
      content: [...(reply.text === undefined ? [] : [{ type: 'text', text: reply.text }]), ...used],
      stop_reason: calls.length ? 'tool_use' : 'end_turn',
      stop_sequence: null,
      usage: { input_tokens: tokensIn, output_tokens: tokensOut },
    };
  }
  if (asked.api === 'responses') {
    const content = [{ type: 'output_text', text: reply.text, annotations: [] }];
    const said = { type: 'message', id: `msg_${serial}`, status: 'completed', role: 'assistant', content };
    const called = calls.map(({ id, ...rest }) => ({
      type: 'function_call',
      id: `fc_${id}`,
      status: 'completed',
      call_id: id,
      ...rest,
    }));
    return {
      id: `resp_${serial}`,
      object: 'response',
      created_at: 0,
      model: asked.model,
      status: 'completed',
      output: [...(reply.text === undefined ? [] : [said]), ...called],
      usage: { input_tokens: tokensIn, output_tokens: tokensOut, total_tokens: tokensIn + tokensOut },
    };
  }
  const toolCalls = calls.map(({ id, ...rest }) => ({ id, type: 'function', function: rest }));
  const message = {
    role: 'assistant',
    content: reply.text ?? null,
    ...(calls.length && { tool_calls: toolCalls }),
  };
  return {
    id: `chatcmpl-${serial}`,
    object: 'chat.completion',
    created: 0,
    model: asked.model,
    choices: [{ index: 0, message, finish_reason: calls.length ? 'tool_calls' : 'stop' }],
    usage: { prompt_tokens: tokensIn, completion_tokens: tokensOut, total_tokens: tokensIn + tokensOut },
  };
}

/** Listens until it is closed. */
export async function serveModel(script: Script) {
  const requests: Asked[] = [];
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (!body) return void response.destroy();
    const asked = readRequest(request.url ?? '', request.headers, JSON.parse(body));
    const serial = requests.push(asked);
    const scripted = await script(asked);
    const respond =
      typeof scripted === 'function' ? scripted : httpReply(200, replyBody(asked, scripted, serial));
    (respond as (response: ServerResponse) => void)(response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  // OpenAI's base URL is `url`, and Anthropic's is `origin`.
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url: `${origin}/v1`, origin, requests, close };
}

/** Listens until the test ends. */
export async function startModelServer(script: Script) {
  const server = await serveModel(script);
  onTestFinished(server.close);
  return server;
}
