import { createHash } from 'node:crypto';
import type { Middleware, ModelReply, ModelRequest } from './model.js';

/** About 1,024 tokens, below which providers cache nothing. */
const SHORTEST_CACHED = 4096;

/** Names what comes before the conversation, when a provider could cache that. */
function prefixOf({ model, tools, schema, messages: [first] }: ModelRequest): string | undefined {
  const system = first?.role === 'system' ? first.content : '';
  const definitions = JSON.stringify([tools, schema]);
  if (system.length + definitions.length < SHORTEST_CACHED) return undefined;
  const settings = JSON.stringify([model.api, model.name, model.params]);
  return createHash('sha256').update(settings).update(definitions).update(system).digest('hex').slice(0, 32);
}

/**
 * Requests that are sent together all miss a prompt cache, and each pays to write it. So the first with
 * a long prefix goes alone, and the others with that prefix go once it has ended, well or badly.
 */
export function warmPrefixes(): Middleware {
  const warmed = new Map<string, Promise<void>>();
  return (next) => ({
    complete(request) {
      const prefix = prefixOf(request);
      if (prefix === undefined) return next.complete(request);
      const send = (): Promise<ModelReply> => next.complete({ ...request, prefix });
      const first = warmed.get(prefix);
      if (first) return first.then(send);
      const reply = send();
      warmed.set(prefix, reply.then(forget, forget));
      return reply;
    },
  });
}

/** Keeps a reply from being held for the whole run. */
function forget(): void {}
