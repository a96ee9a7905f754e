// A test double: serves a script as a Chat Completions endpoint on loopback, and counts what is spent.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { sum } from '../../src/core/collections.js';
import { type JsonObject, parseJson } from '../../src/core/json.js';

const CHARACTERS_PER_TOKEN = 4;
const TOKENS_PER_CALL = 25;

export interface Asked {
  system: string;
  /** The last user message. */
  input: string;
  /** What the tools have returned so far. */
  results: string[];
}

/** An answer, or one tool call. */
export type Reply = string | { tool: string; input: JsonObject };
export type Script = (asked: Asked) => Reply;

/** As the server counts it, so that no figure rests on stepgate's own books. */
export interface Spend {
  requests: number;
  inputTokens: number;
  outputTokens: number;
}

export interface ServedModel {
  url: string;
  /** Since the last call. */
  takeSpend(): Spend;
}

interface ChatRequest {
  model: string;
  messages: { role: string; content?: string | { text?: string }[] | null }[];
  tools?: unknown[];
}

const nothingSpent = (): Spend => ({ requests: 0, inputTokens: 0, outputTokens: 0 });
const tokensIn = (characters: number): number => Math.ceil(characters / CHARACTERS_PER_TOKEN);

function textOf({ content }: ChatRequest['messages'][number]): string {
  return Array.isArray(content) ? content.map((part) => part.text ?? '').join('') : (content ?? '');
}

function choiceOf(reply: Reply, callId: string): JsonObject {
  if (typeof reply === 'string')
    return { index: 0, finish_reason: 'stop', message: { role: 'assistant', content: reply } };
  const called = { name: reply.tool, arguments: JSON.stringify(reply.input) };
  const calls = [{ id: callId, type: 'function', function: called }];
  const message = { role: 'assistant', content: null, tool_calls: calls };
  return { index: 0, finish_reason: 'tool_calls', message };
}

function complete({ model, messages, tools }: ChatRequest, script: Script, spend: Spend): JsonObject {
  const saidBy = (speaker: string): string[] => messages.filter(({ role }) => role === speaker).map(textOf);
  const reply = script({
    system: saidBy('system').join('\n'),
    input: saidBy('user').at(-1) ?? '',
    results: saidBy('tool'),
  });
  const sent = [...messages.map(textOf), tools ? JSON.stringify(tools) : ''];
  const usage = {
    prompt_tokens: tokensIn(sum(sent.map(({ length }) => length))),
    completion_tokens: typeof reply === 'string' ? tokensIn(reply.length) : TOKENS_PER_CALL,
  };
  spend.requests++;
  spend.inputTokens += usage.prompt_tokens;
  spend.outputTokens += usage.completion_tokens;
  // No id comes twice, as with a real provider.
  return { object: 'chat.completion', model, choices: [choiceOf(reply, `call_${randomUUID()}`)], usage };
}

/** Serves the script while `use` runs. A script that throws ends the benchmark. */
export async function withModel<T>(script: Script, use: (model: ServedModel) => Promise<T>): Promise<T> {
  let spend = nothingSpent();
  function takeSpend(): Spend {
    const taken = spend;
    spend = nothingSpent();
    return taken;
  }
  const server = createServer(async (request, response) => {
    // A run that stops early drops the requests that it was sending.
    const body: unknown = parseJson(await text(request).catch(() => ''));
    if (!body || !request.url?.endsWith('/chat/completions')) return void response.writeHead(404).end();
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify(complete(body as ChatRequest, script, spend)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await use({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, takeSpend });
  } finally {
    server.close().closeAllConnections();
  }
}
