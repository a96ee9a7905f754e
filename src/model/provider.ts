import type { Environment } from '../core/environment.js';
import type { Usage } from '../schema/trace.js';
import type { ModelReply, ModelRequest } from './model.js';

export type Reply = Omit<ModelReply, 'seconds'>;

/** One model API. */
export interface Provider {
  /** The value of a model's `api` that picks this provider. */
  api: string;
  vendor: Vendor;
  /** It embeds the messages and does not answer them, so only a check can name it. */
  embeds?: boolean;
  /** Makes one attempt, with no retry or time limit of its own. Any fault is an ApiError. */
  send(request: ModelRequest, connection: Connection, signal: AbortSignal): Promise<Reply>;
}

/** Providers that hold the same Vendor share an endpoint: its key, its rate limit and its breaker. */
export interface Vendor {
  /** Names in the environment. `headers` holds extra ones, a `Name: value` a line. */
  variables: { apiKey: string; baseUrl: string; headers: string };
  /** The action's input for the key, if not `api-key`. */
  keyInput?: string;
  /** How a message tells the user where to set the key, and the base URL. */
  keySetting: string;
  urlSetting: string;
  defaultBaseUrl: string;
  authHeaders(key: string): Record<string, string>;
  /** Loads the SDK ahead of the first attempt, whose time would otherwise include that. */
  load(connection: Connection): Promise<unknown>;
  /** The HTTP status of a request that costs nothing. */
  ping(connection: Connection, signal: AbortSignal): Promise<number>;
}

/** Where requests go, and what they carry to be let in. */
export interface Address {
  vendor: Vendor;
  /** Without credentials. */
  url: URL;
  /** Safe to print. */
  shown: string;
  hasKey: boolean;
  /** The key's and the user's own, in lower case. */
  headers: Record<string, string>;
  /** Removes every credential that we hold, since endpoints quote them back. */
  redact(text: string): string;
}

export interface Connection extends Address {
  env: Environment;
  /** For a text body. Honours the proxy settings, and rejects with an ApiError when no whole reply comes. */
  fetch: typeof fetch;
}

export type ApiErrorKind =
  // Worth another attempt:
  | 'transient'
  | 'rate-limit'
  | 'unreachable'
  | 'timeout'
  | 'filtered'
  | 'flagged'
  // Final for this request:
  | 'request'
  | 'trial-timeout'
  // Final for the model as it is set up, and for its name:
  | 'settings'
  | 'model'
  // Final for the run:
  | 'endpoint'
  | 'no-key';

interface ApiErrorDetails {
  /** The pause that the endpoint asks for, in milliseconds. */
  wait?: number;
  /** An optional part of the request that may be the cause. The next attempt goes without it, or words it anew. */
  capability?: string;
  /** What the attempt cost all the same. */
  usage?: Usage | null;
}

/** One failed attempt. It never leaves the client, which redacts the message and throws what the kind calls for. */
export class ApiError extends Error {
  constructor(
    readonly kind: ApiErrorKind,
    message: string,
    readonly details: ApiErrorDetails = {},
  ) {
    super(message);
  }
}
