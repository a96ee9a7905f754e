import type { JsonObject } from '../../../core/json.js';
import type { Message } from '../../../schema/trace.js';

/** One model API, as the gateway serves it. An item is one entry of a request's conversation. */
export interface Api {
  /** The `api` of the provider that forwards it. */
  name: string;
  /** After the base URL, and after any `/v1`. */
  path: string;
  /** The types of tool whose calls the gateway can answer. */
  mockableTools: RegExp;
  /** A field of the request with which calls would get past the gateway. */
  unsupportedIn(request: JsonObject): string | undefined;
  /** For a request that holds only what is new: the id of the reply that it follows, and the fields that carry over. */
  continuationIn(request: JsonObject): { id: string; kept: readonly string[] } | undefined;
  itemsOf(request: JsonObject): JsonObject[];
  withItems(request: JsonObject, items: JsonObject[]): JsonObject;
  write(messages: readonly Message[]): JsonObject[];
  /** The items that a reply adds to the conversation. */
  saidIn(reply: JsonObject): JsonObject[];
  withoutCalls(reply: JsonObject, ids: ReadonlySet<unknown>): JsonObject;
  /** A whole reply, as the server-sent events that would have streamed it. */
  streamOf(reply: JsonObject, request: JsonObject): string;
}

/** An event that is named after its type, as Responses and Messages send them. */
export const namedEvent = (event: JsonObject): string =>
  `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;
