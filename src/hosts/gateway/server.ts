import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { readAtMost } from '../../core/async.js';
import { messageOf, TrialError } from '../../core/errors.js';
import { isObject, type JsonObject, parseRounded } from '../../core/json.js';
import { LIMITS } from '../../core/limits.js';
import { OUTPUT_LIMIT } from '../process/child.js';
import type { Api } from './apis/api.js';
import { CHAT } from './apis/chat.js';
import { MESSAGES } from './apis/messages.js';
import { RESPONSES } from './apis/responses.js';

const APIS = [CHAT, RESPONSES, MESSAGES];
/** They choose the form of a request. No other header is passed on. */
const FORWARDED_HEADERS = ['anthropic-version', 'anthropic-beta'];
/** SDKs send these in passing, and most agents do the same without them. */
const INCIDENTAL = /\/(count_tokens|input_tokens|traces\/ingest)$/;

export interface AgentRequest {
  api: Api;
  body: JsonObject;
  headers: Record<string, string>;
}

interface Handler {
  /** The reply's body, whole. */
  reply(request: AgentRequest): Promise<JsonObject>;
  /** Told of each request that could not be served, since the agent may say nothing of it. */
  fail(error: unknown): void;
}

export interface Server {
  /** Without `/v1`, which a request may add or not. */
  url: string;
  /** Paths that were asked for in passing, and not served. */
  unserved: Set<string>;
  close(): void;
}

async function readBody(request: IncomingMessage): Promise<string> {
  const body = await readAtMost(request, LIMITS.hostOutputBytes);
  if (!body) throw new TrialError(`The agent sent a request of over ${OUTPUT_LIMIT}.`, false);
  return body.toString();
}

function readRequest(path: string, text: string, { headers }: IncomingMessage): AgentRequest {
  const api = APIS.find((candidate) => candidate.path === path);
  if (!api) {
    throw new TrialError(
      `The agent asked for ${path}, and the gateway forwards only ${APIS.map(({ path }) => path).join(', ')}. ` +
        'Move that request into a tool and mock the tool, or use "host: {command: …}".',
      false,
    );
  }
  const body = parseRounded(text);
  if (!isObject(body)) throw new TrialError(`The agent's request to ${path} is not a JSON object.`, false);
  const forwarded = FORWARDED_HEADERS.flatMap((name) =>
    headers[name] ? [[name, String(headers[name])]] : [],
  );
  return { api, body, headers: Object.fromEntries(forwarded) };
}

/** In a form that both vendors' SDKs read. The model client has done all the retrying that could help. */
function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'content-type': 'application/json', 'x-should-retry': 'false' });
  response.end(JSON.stringify({ type: 'error', error: { type: 'invalid_request_error', message } }));
}

/** Serves one turn on loopback, under a path that no other process can guess. */
export async function startServer(handler: Handler): Promise<Server> {
  const secret = `/${randomUUID()}`;
  const unserved = new Set<string>();
  /** By the text of their requests. An SDK that timed out and asks again gets the same reply, so no step is taken twice. */
  const replies = new Map<string, { reply: Promise<JsonObject>; response: ServerResponse }>();

  async function serve(path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const text = await readBody(request);
    const asked = readRequest(path, text, request);
    const earlier = replies.get(text);
    const wasAbandoned = earlier?.response.destroyed && !earlier.response.writableFinished;
    const isRetry = earlier && (wasAbandoned || Number(request.headers['x-stainless-retry-count']) > 0);
    const reply = isRetry ? earlier.reply : handler.reply(asked);
    replies.set(text, { reply, response });
    const body = await reply;
    if (response.destroyed) return;
    const { stream } = asked.body;
    response.writeHead(200, { 'content-type': stream ? 'text/event-stream' : 'application/json' });
    response.end(stream ? asked.api.streamOf(body, asked.body) : JSON.stringify(body));
  }

  const server = createServer((request, response) => {
    const [address = ''] = (request.url ?? '').split('?');
    if (!address.startsWith(`${secret}/`)) return refuse(response, 404, 'Not found.');
    const path = address.slice(secret.length).replace(/^(\/+v1)*\/+/, '/');
    if (request.method !== 'POST' || INCIDENTAL.test(path)) {
      unserved.add(path);
      return refuse(response, 404, 'The stepgate gateway serves only model calls.');
    }
    serve(path, request, response).catch((error: unknown) => {
      // A request that the agent itself broke off is no fault.
      if (error !== request.errored) handler.fail(error);
      refuse(response, 400, messageOf(error));
    });
  });
  // An idle connection that is closed just as the agent uses it again would look like a fault of the model's.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${secret}`,
    unserved,
    close: () => server.close().closeAllConnections(),
  };
}
