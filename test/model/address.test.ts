import { createServer } from 'node:http';
import { afterEach, expect, it, vi } from 'vitest';
import { startModelServer } from '../support/model-server.js';
import { ask, clientFor, errorOf, KEY, listen, proxyDetector, refusal, serve } from './setup.js';

afterEach(() => vi.unstubAllEnvs());

it.each([
  [{}, 'no-key'],
  [{ apiKey: ' ', baseUrl: '' }, 'no-key'],
  [{ baseUrl: 'https://api.openai.com/v1/' }, 'no-key'],
  [{ baseUrl: 'localhost:8080' }, 'endpoint'],
  [{ apiKey: 'two\nlines', baseUrl: 'http://127.0.0.1' }, 'endpoint'],
])('refuses %j before any request', async (endpoint, kind) => {
  const client = clientFor(undefined, { endpoint });
  expect(await errorOf(client.complete(ask()))).toMatchObject({ kind });
  expect(client.spending().requests).toBe(0);
});

it('takes nothing from the ambient environment, and needs no key for a custom URL', async () => {
  for (const name of ['API_KEY', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID'])
    vi.stubEnv(`OPENAI_${name}`, 'ambient');
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'x-leak: ambient');
  const { url, requests } = await startModelServer(() => 'ok');
  await clientFor(url, { endpoint: { baseUrl: url } }).complete(ask());
  expect(JSON.stringify(requests[0]!.headers)).not.toMatch(/ambient|authorization/);
});

it('sends the key and the headers that it is given', async () => {
  const env = { OPENAI_ORG_ID: 'org', OPENAI_CUSTOM_HEADERS: 'X-One: 1\r\nx-two: a:b' };
  const { client, requests } = await serve(() => 'ok', { env });
  await client.complete(ask());
  expect(requests[0]!.headers).toMatchObject({
    authorization: `Bearer ${KEY}`,
    'openai-organization': 'org',
    'x-one': '1',
    'x-two': 'a:b',
  });
});

it('tells the endpoint nothing of the machine, unlike the SDK', async () => {
  const { client, requests } = await serve(() => 'ok');
  await client.complete(ask());
  expect(Object.keys(requests[0]!.headers).filter((name) => name.startsWith('x-stainless'))).toEqual([]);
});

it.each(['X-Stainless-Lang', 'Content-Type', 'User-Agent', 'x.team', 'constructor'])(
  "sends the user's own %s header",
  async (name) => {
    const { client, requests } = await serve(() => 'ok', { env: { OPENAI_CUSTOM_HEADERS: `${name}: mine` } });
    await client.complete(ask());
    expect(requests[0]!.headers[name.toLowerCase()]).toBe('mine');
  },
);

it.each(['api key: s3cret', 'x-title: 客服 s3cret'])(
  'refuses the header "%s" without quoting it',
  async (line) => {
    vi.stubEnv('OPENAI_CUSTOM_HEADERS', `x-one: 1\n${line}`);
    const { client } = await serve(() => 'ok', { env: { OPENAI_CUSTOM_HEADERS: `x-one: 1\n${line}` } });
    const error = await errorOf(client.complete(ask()));
    expect(error).toMatchObject({
      kind: 'endpoint',
      message: expect.stringContaining('Line 2 of OPENAI_CUSTOM'),
    });
    expect(error.message).not.toContain('s3cret');
  },
);

it('sends credentials in the URL as Basic, and never prints them', async () => {
  const { url, requests } = await startModelServer(() => refusal(401, 'Wrong: s3cr@t, in-query'));
  const baseUrl = `${url.replace('//', '//user:s3cr%40t@')}?key=in-query`;
  const { message } = await errorOf(clientFor(url, { endpoint: { baseUrl } }).complete(ask()));
  expect(requests[0]!.headers.authorization).toBe(`Basic ${btoa('user:s3cr@t')}`);
  expect(message).not.toMatch(/s3cr|in-query/);
});

it('goes through HTTP_PROXY', async () => {
  const proxy = await startModelServer(() => 'ok');
  await clientFor('http://model.test/v1', { env: { HTTP_PROXY: proxy.url } }).complete(ask());
  expect(proxy.requests[0]!.headers.host).toBe('model.test');
});

it('logs in to HTTP_PROXY, and says when it refuses', async () => {
  const proxy = await startModelServer(() => refusal(407, 'Who'));
  const env = { HTTP_PROXY: proxy.url.replace('//', '//me:s3cret@') };
  const { message } = await errorOf(clientFor('http://model.test/v1', { env }).complete(ask()));
  expect(message).toContain('The proxy refused');
  expect(proxy.requests.map(({ headers }) => headers['proxy-authorization'])).toEqual([
    `Basic ${btoa('me:s3cret')}`,
  ]);
});

it('takes no proxy setting from the ambient environment', async () => {
  vi.stubEnv('no_proxy', '*');
  vi.stubEnv('https_proxy', 'not an address');
  const isProxied = await proxyDetector();
  expect(await isProxied('https://model.test', '')).toBe(true);
  expect(await isProxied('https://localhost', '')).toBe(false);
});

it('leaves no socket open to a proxy that never answers', async () => {
  let isClosed = false;
  const proxy = createServer().on('connect', (_request, socket) => {
    socket.resume().on('end', () => {
      isClosed = true;
      socket.destroy();
    });
  });
  const client = clientFor('https://model.test/v1', { env: { HTTPS_PROXY: await listen(proxy) } });
  const { message } = await errorOf(client.complete(ask('a', { timeoutSeconds: 0.5 })));
  expect(message).toContain('timed out');
  client.close();
  await vi.waitUntil(() => isClosed, 10_000);
});

it('asks HTTPS_PROXY for a tunnel, without showing it the key', async () => {
  const asked: string[] = [];
  const proxy = createServer().on('connect', (request, socket) => {
    asked.push(`${request.url} ${request.headers.authorization}`);
    socket.end('HTTP/1.1 407 Who\r\ncontent-length: 0\r\n\r\n');
  });
  const client = clientFor('https://model.test/v1', { env: { https_proxy: await listen(proxy) } });
  expect((await errorOf(client.complete(ask()))).message).toContain('The proxy refused');
  expect(asked).toEqual(['model.test:443 undefined']);
});

it.each([
  ['https://api.model.test', 'other.test, odel.test', true],
  ['https://api.model.test', 'a, .model.test', false],
  ['https://api.model.test', 'MODEL.test:443', false],
  ['https://api.model.test', 'model.test:80', true],
  ['https://api.model.test', '*', false],
  ['https://api.model.test', 'a,*', false],
  ['https://[2001:db8::7]', '2001:db8::7', false],
  ['https://192.0.2.7', '192.0.2.0/24', false],
  ['https://localhost', '', false],
  ['https://127.0.0.2', '', false],
  ['https://[::1]', '', false],
])('%s with NO_PROXY "%s" is proxied: %s', async (url, NO_PROXY, proxied) => {
  const isProxied = await proxyDetector();
  expect(await isProxied(url, NO_PROXY)).toBe(proxied);
});
