import type { OpenAI } from 'openai';
import { memoised } from '../../../core/collections.js';
import { type Json, type JsonObject, objectAt, parseJson } from '../../../core/json.js';
import { retryAfterOf } from '../../connection.js';
import type { Connection, Provider, Vendor } from '../../provider.js';
import { NO_TIMEOUT, now } from '../../timeouts.js';
import { replyOf } from '../completion.js';
import type { HttpReply } from '../diagnosis.js';
import { usesResponses } from './capabilities.js';
import { chat } from './chat.js';
import { apiErrorOf } from './errors.js';
import { cacheFieldsOf } from './prompt-cache.js';
import { responses } from './responses.js';
import type { WireFormat } from './wire.js';

/** OpenAI, and every server that is compatible with it. */
export const OPENAI: Vendor = {
  variables: { apiKey: 'OPENAI_API_KEY', baseUrl: 'OPENAI_BASE_URL', headers: 'OPENAI_CUSTOM_HEADERS' },
  keySetting: 'OPENAI_API_KEY (in the action, the `api-key` input)',
  urlSetting: 'OPENAI_BASE_URL (in the action, the `base-url` input)',
  defaultBaseUrl: 'https://api.openai.com/v1',
  authHeaders: (key) => ({ authorization: `Bearer ${key}` }),
  load: (connection) => sdkOf(connection),
  ping: async (connection, signal) => (await exchange(connection, '/models', undefined, signal)).status,
};

export const OPENAI_CHAT_PROVIDER: Provider = providerOf(chat);
export const OPENAI_RESPONSES_PROVIDER: Provider = providerOf(responses);

function providerOf({ api }: WireFormat): Provider {
  return {
    api,
    vendor: OPENAI,
    async send(request, connection, signal) {
      const { path, write, read } = usesResponses(request) ? responses : chat;
      const { verbatim } = request;
      const reply = await exchange(
        connection,
        path,
        verbatim?.body ?? write(request, connection.url),
        signal,
      );
      const body = objectAt(reply.body);
      const completion = !body.error && read(body, request);
      if (!completion) throw apiErrorOf(reply, request, connection);
      if (verbatim) return { ...replyOf(completion, request), body };
      return { ...replyOf(completion, request), accepted: cacheFieldsOf(request, connection.url) };
    },
  };
}

const sdkOf = memoised(async ({ url, env, headers: given, fetch }: Connection): Promise<OpenAI> => {
  const { OpenAI } = await import('openai');
  const organization = env.OPENAI_ORG_ID?.trim();
  const project = env.OPENAI_PROJECT_ID?.trim();
  const headers = {
    accept: 'application/json',
    'content-type': 'application/json',
    'user-agent': 'stepgate',
    ...(organization && { 'openai-organization': organization }),
    ...(project && { 'openai-project': project }),
    ...given,
  };
  return new OpenAI({
    baseURL: url.href,
    // The SDK's headers describe the machine and take in `process.env`, so ours go instead, with the key.
    fetch: (input, init) => fetch(input, { ...init, headers }),
    apiKey: 'unused',
    organization: null,
    project: null,
    logLevel: 'off',
    maxRetries: 0,
    timeout: NO_TIMEOUT,
  });
});

/** A POST, or a GET when there is no body. The reply is read raw, since the SDK validates none. */
export async function exchange(
  connection: Connection,
  path: string,
  body: JsonObject | undefined,
  signal: AbortSignal,
): Promise<HttpReply> {
  const sdk = await sdkOf(connection);
  try {
    const response = await sdk.request({ method: body ? 'post' : 'get', path, body, signal }).asResponse();
    const text = await response.text();
    const wait = retryAfterOf(response.headers, now());
    return { status: response.status, body: parseJson(text) ?? text, wait };
  } catch (error) {
    const { APIError } = await import('openai');
    if (!(error instanceof APIError)) throw error;
    // With no status, the cause is what the connection threw.
    if (!error.status || !error.headers) throw error.cause ?? error;
    const text = error.message.replace(/^\d+ (status code \(no body\))?/, '');
    const wait = retryAfterOf(error.headers, now());
    return { status: error.status, body: error.error ? { error: error.error as Json } : text, wait };
  }
}
