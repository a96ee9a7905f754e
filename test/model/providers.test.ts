import { expect, it } from 'vitest';
import { SideError } from '../../src/core/errors.js';
import { ApiError, type Provider } from '../../src/model/provider.js';
import { OPENAI_CHAT_PROVIDER } from '../../src/model/providers/openai/openai.js';
import type { ModelSpec } from '../../src/suite/config.js';
import { httpReply, type Script, startModelServer } from '../support/model-server.js';
import { ask, errorOf, KEY, serve, spec } from './setup.js';

const ACME_KEY = 'made-up-acme-key';
const model = spec({ api: 'acme' as ModelSpec['api'] });

/** A second vendor, written with nothing but the Provider interface. */
const acme: Provider = {
  api: 'acme',
  vendor: {
    variables: { apiKey: 'ACME_KEY', baseUrl: 'ACME_URL', headers: 'ACME_HEADERS' },
    keySetting: 'ACME_KEY',
    urlSetting: 'ACME_URL',
    defaultBaseUrl: 'https://acme.test',
    authHeaders: (key) => ({ 'x-api-key': key }),
    load: async () => {},
    ping: async () => 200,
  },
  async send({ messages }, { fetch, url, headers }, signal) {
    const body = JSON.stringify({ messages });
    const response = await fetch(url, { method: 'POST', headers: new Headers(headers), body, signal });
    const content = await response.text();
    if (!response.ok) throw new ApiError(response.status < 500 ? 'request' : 'transient', content);
    return { message: { role: 'assistant', content, toolCalls: [] }, cutOff: false, usage: null };
  },
};

async function twoVendors(script: Script) {
  const second = await startModelServer(script);
  const env = { ACME_KEY, ACME_URL: second.url };
  const first = await serve(() => 'ok', { providers: [OPENAI_CHAT_PROVIDER, acme], env });
  return { client: first.client, first, second };
}

it("gives a second vendor its own key, and the client's retries and budget", async () => {
  const { client, first, second } = await twoVendors(() =>
    httpReply(second.requests.length < 2 ? 500 : 200, 'hi'),
  );
  expect((await client.complete(ask('a', { model }))).message.content).toBe('hi');
  await client.complete(ask());
  expect(second.requests[1]!.headers['x-api-key']).toBe(ACME_KEY);
  expect(JSON.stringify(second.requests)).not.toContain(KEY);
  expect(JSON.stringify(first.requests)).not.toContain(ACME_KEY);
  expect(client.spending().requests).toBe(3);
});

it("hides a second vendor's key in its errors", async () => {
  const { client } = await twoVendors(() => httpReply(400, `Not for ${ACME_KEY}`));
  expect((await errorOf(client.complete(ask('a', { model })))).message).toBe('Not for [hidden]');
});

it('names the known APIs when a model asks for another', async () => {
  const { client } = await serve(() => 'ok');
  const error = await errorOf(client.complete(ask('a', { model })));
  expect(error).toBeInstanceOf(SideError);
  expect(error.message).toContain('chat, responses');
});
