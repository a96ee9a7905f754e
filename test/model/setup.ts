import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { EnvHttpProxyAgent } from 'undici';
import { expect, onTestFinished } from 'vitest';
import { createModelClient, type ModelClientOptions } from '../../src/model/client.js';
import { proxyOptions } from '../../src/model/connection.js';
import type { ModelRequest } from '../../src/model/model.js';
import { OPENAI_CHAT_PROVIDER, OPENAI_RESPONSES_PROVIDER } from '../../src/model/providers/openai/openai.js';
import type { ModelSpec } from '../../src/suite/config.js';
import { httpReply, type Script, type Scripted, startModelServer } from '../support/model-server.js';

export const KEY = 'made-up-key-1234';

export const spec = (changes: Partial<ModelSpec> = {}): ModelSpec => ({
  name: 'scripted',
  api: 'chat',
  params: {},
  ...changes,
});

export const ask = (content = 'Hello', changes: Partial<ModelRequest> = {}): ModelRequest => ({
  model: spec(),
  messages: [{ role: 'user', content }],
  ...changes,
});

export function clientFor(baseUrl: string | undefined, options: Partial<ModelClientOptions> = {}) {
  const client = createModelClient({
    providers: [OPENAI_CHAT_PROVIDER, OPENAI_RESPONSES_PROVIDER],
    endpoint: { baseUrl, apiKey: KEY },
    budget: { requests: 100_000, tokens: 1e9 },
    concurrency: 4,
    env: {},
    signal: new AbortController().signal,
    ...options,
    timeouts: { backoff: 1, longestBackoff: 2, ...options.timeouts },
  });
  onTestFinished(client.close);
  return client;
}

export async function serve(script: Script, options: Partial<ModelClientOptions> = {}) {
  const server = await startModelServer(script);
  return { ...server, client: clientFor(server.url, options) };
}

export const refusal = (status: number, message: string, fields = {}) =>
  httpReply(status, { error: { message, ...fields } });
export const chatReply = (message: object, finish_reason = 'stop') =>
  httpReply(200, { choices: [{ message, finish_reason }] });
export const reset: Scripted = (response) => void response.destroy();
export const hang: Scripted = () => {};

export const errorOf = (promise: Promise<unknown>): Promise<any> =>
  promise.then(
    () => Promise.reject(new Error('The request was served.')),
    (error) => error,
  );

export const many = <T>(length: number, make: (index: number) => Promise<T>) =>
  Promise.all(Array.from({ length }, (_, index) => make(index)));

export async function listen(server: Server) {
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Tells whether a request would go through HTTPS_PROXY. A direct one is stopped before it opens a socket. */
export async function proxyDetector() {
  const proxy = createServer().on('connect', (_request, socket) => socket.end('HTTP/1.1 502 No\r\n\r\n'));
  const HTTPS_PROXY = (await listen(proxy)).replace('http://', '');
  return async (origin: string, NO_PROXY: string): Promise<boolean> => {
    const agent = new EnvHttpProxyAgent({
      ...proxyOptions(new URL(origin), { HTTPS_PROXY, NO_PROXY }),
      connect: (_options, done) => done(new Error('direct'), null),
    });
    const { message } = await errorOf(agent.request({ origin, path: '/', method: 'GET' }));
    await agent.destroy();
    expect(message).toMatch(/^direct$|502/);
    return message !== 'direct';
  };
}
