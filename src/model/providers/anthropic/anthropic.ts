import type { Anthropic } from '@anthropic-ai/sdk';
import { memoised } from '../../../core/collections.js';
import {
  type Json,
  type JsonObject,
  objectAt,
  parseJson,
  parseToRelay,
  withRelayedNumbers,
} from '../../../core/json.js';
import { retryAfterOf } from '../../connection.js';
import { ApiError, type Connection, type Provider, type Vendor } from '../../provider.js';
import { NO_TIMEOUT, now } from '../../timeouts.js';
import { replyOf } from '../completion.js';
import { apiErrorOf, type MessagesReply } from './errors.js';
import { cacheMarksOf, readReply, writeRequest } from './wire.js';

/** The version that proxies and compatible servers are likeliest to know. */
const API_VERSION = '2023-06-01';
const KEY_HEADER = /^(authorization|x-api-key)$/;
/** Endings that an agent which wrote its own request deals with by itself. */
const FOR_THE_AGENT = /^(pause_turn|refusal)$/;

/** Anthropic, and every server that speaks its Messages API. */
export const ANTHROPIC: Vendor = {
  variables: {
    apiKey: 'ANTHROPIC_API_KEY',
    baseUrl: 'ANTHROPIC_BASE_URL',
    headers: 'ANTHROPIC_CUSTOM_HEADERS',
  },
  keyInput: 'anthropic-api-key',
  keySetting: 'ANTHROPIC_API_KEY (in the action, the `anthropic-api-key` input)',
  urlSetting: 'ANTHROPIC_BASE_URL',
  defaultBaseUrl: 'https://api.anthropic.com',
  authHeaders: (key) => ({ 'x-api-key': key }),
  load: (connection) => sdkOf(connection),
  ping: async (connection, signal) => (await exchange(connection, '/models', {}, signal)).status,
};

export const ANTHROPIC_PROVIDER: Provider = {
  api: 'anthropic',
  vendor: ANTHROPIC,
  async send(request, connection, signal) {
    const { verbatim } = request;
    const reply = await exchange(
      connection,
      '/messages',
      verbatim ?? { body: writeRequest(request) },
      signal,
    );
    const completion = readReply(reply.body, request);
    if (!completion) throw apiErrorOf(reply, request, connection);
    if (!verbatim) return { ...replyOf(completion, request), accepted: cacheMarksOf(request) };
    const { message, usage, ending } = completion;
    const read = FOR_THE_AGENT.test(ending)
      ? { message, usage, cutOff: false }
      : replyOf(completion, request);
    return { ...read, body: objectAt(parseJson(withRelayedNumbers(JSON.stringify(reply.body)))) };
  },
};

const sdkOf = memoised(async (connection: Connection): Promise<Anthropic> => {
  const { Anthropic } = await import('@anthropic-ai/sdk');
  return new Anthropic({
    baseURL: connection.url.origin,
    fetch: fetchOf(connection, {}),
    // With none, the SDK would look for credentials of its own on this machine.
    apiKey: 'unused',
    openTelemetry: false,
    logLevel: 'off',
    maxRetries: 0,
    timeout: NO_TIMEOUT,
  });
});

/** The SDK's headers describe the machine and take in `process.env`, so ours go instead, with the key. */
function fetchOf({ headers: given, fetch }: Connection, agents: Record<string, string>): Connection['fetch'] {
  const added = Object.fromEntries([...new Headers(agents)].filter(([name]) => !KEY_HEADER.test(name)));
  const betas = [given['anthropic-beta'], added['anthropic-beta']].filter(Boolean).join(',');
  const headers = {
    accept: 'application/json',
    'content-type': 'application/json',
    'user-agent': 'stepgate',
    ...added,
    ...given,
    'anthropic-version': added['anthropic-version'] ?? given['anthropic-version'] ?? API_VERSION,
    ...(betas && { 'anthropic-beta': betas }),
  };
  return (input, init) => {
    const body = typeof init?.body === 'string' ? withRelayedNumbers(init.body) : undefined;
    return fetch(input, { ...init, headers, body });
  };
}

/** A POST, or a GET when there is no body. The reply is read raw, since the SDK validates none. */
async function exchange(
  connection: Connection,
  route: string,
  { body, headers }: { body?: JsonObject; headers?: Record<string, string> },
  signal: AbortSignal,
): Promise<MessagesReply> {
  const shared = await sdkOf(connection);
  const sdk = headers ? shared.withOptions({ fetch: fetchOf(connection, headers) }) : shared;
  const { pathname, search } = connection.url;
  const path = `${pathname.replace(/\/(v1)?$/, '')}/v1${route}${search}`;
  try {
    const response = await sdk.request({ method: body ? 'post' : 'get', path, body, signal }).asResponse();
    const text = await response.text();
    return httpReplyOf(response, parseToRelay(text) ?? text);
  } catch (error) {
    const { APIError } = await import('@anthropic-ai/sdk');
    if (!(error instanceof APIError)) throw error;
    // With no status, the cause is what the connection threw. The SDK drops one that speaks of a time-out.
    if (!error.status || !error.headers) throw error.cause ?? new ApiError('transient', error.message);
    const text = error.message.replace(
      /^\d+ (status code \(no body\))?| \((request_id|path): [^()]*\)$/g,
      '',
    );
    return httpReplyOf(error, (error.error as Json | undefined) ?? text);
  }
}

function httpReplyOf({ status, headers }: Pick<Response, 'status' | 'headers'>, body: Json): MessagesReply {
  return { status, body, wait: retryAfterOf(headers, now()), shouldRetry: headers.get('x-should-retry') };
}
