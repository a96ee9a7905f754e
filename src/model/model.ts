import type { JsonObject } from '../core/json.js';
import type { AssistantMessage, Message, Usage } from '../schema/trace.js';
import type { ModelSpec } from '../suite/config.js';
import type { ToolDefinition } from '../suite/suite.js';

/** From action inputs and the environment, never from a file in the repository. */
export interface Endpoint {
  apiKey?: string;
  baseUrl?: string;
}

export interface ModelRequest {
  model: ModelSpec;
  messages: Message[];
  tools?: ToolDefinition[];
  /** Asks for structured output, and goes without it on an endpoint that has none. */
  schema?: { name: string; schema: JsonObject };
  /**
   * A request that a user's own agent wrote for the model's API. It is sent as it is, with these headers
   * beside the endpoint's, and is never reworded. `messages` is then empty.
   */
  verbatim?: { body: JsonObject; headers: Record<string, string> };
  /** The longest that one attempt may take, when that is less than the client's own limit. */
  timeoutSeconds?: number;
  /** Set by the retry middleware, not by callers. */
  capabilities?: Capabilities;
  /** A digest of the model, tools and system message, when they are long enough to cache. Set by the client. */
  prefix?: string;
  signal?: AbortSignal;
}

/**
 * Optional parts of a request, by the provider's names for them. One that the endpoint refused is false,
 * and one that it is known to take is true.
 */
export type Capabilities = Readonly<Record<string, boolean>>;

export interface ModelReply {
  /** Its content is the answer or the refusal, without any reasoning. */
  message: AssistantMessage;
  /** The reply ran into a token limit. */
  cutOff: boolean;
  usage: Usage | null;
  /**
   * From a provider that `embeds`: the dot product of each two messages' embeddings. Every measure of similarity
   * follows from these, and the vectors would add thousands of numbers to each cached trial.
   */
  dotProducts?: number[][];
  /** The endpoint's whole reply, for a `verbatim` request. */
  body?: JsonObject;
  /** Optional parts that the request had, and that need not be suspected again. It goes no further than the retry middleware. */
  accepted?: Capabilities;
  /** The attempt that succeeded, without time spent queueing or retrying. */
  seconds: number;
}

export interface Model {
  complete(request: ModelRequest): Promise<ModelReply>;
}

export type Middleware = (next: Model) => Model;

/** What an agent that calls a model by itself says that it spent. */
export interface AgentUse {
  usage: Usage | null;
  /** Its calls of a model. Absent when it does not tell. */
  requests?: number;
}

export interface Spending extends Usage {
  requests: number;
  /** Absent when no model that was used has a price. */
  cost?: number;
}

/**
 * Rejects with a TrialError when this request cannot be served, a SideError when the model cannot be used,
 * and a StopError when no request can be served. It has done its own retries by then, so only
 * the error for a trial's `timeoutSeconds` is retryable.
 */
export interface ModelClient extends Model {
  spending(): Spending;
  /** Throws as a request to this model would when the budget is gone. Call it before starting a user's own agent. */
  checkBudget(model?: ModelSpec): void;
  /** Counts what such an agent spent. Throws a StopError when that went over the budget. */
  charge(use: AgentUse, model?: ModelSpec): void;
  close(): void;
}
