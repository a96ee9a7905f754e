import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { InputError, messageOf } from '../../core/errors.js';
import { digest, type JsonObject } from '../../core/json.js';
import { decodeText } from '../../core/text.js';

/** From the body of a Chat Completions request to that of its response. */
export type Answer = (request: JsonObject) => JsonObject | Promise<JsonObject>;

/** Serves `answer` on a free loopback port while `use` runs. What it throws becomes a 400, which is not retried. */
export async function withLoopbackModel<T>(answer: Answer, use: (baseUrl: string) => Promise<T>): Promise<T> {
  const server = createServer(async (request, response) => {
    response.setHeader('content-type', 'application/json');
    try {
      response.end(JSON.stringify(await answer((await json(request)) as JsonObject)));
    } catch (error) {
      response.writeHead(400).end(JSON.stringify({ error: { message: messageOf(error) } }));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`);
  } finally {
    server.closeAllConnections();
    server.close();
  }
}

const body = z.record(z.string(), z.json());
const exchanges = z.array(z.object({ request: body, response: body }));

const recordingSchema = z.object({
  version: z.literal(1),
  /** The name that the endpoint knew the model by. */
  model: z.string(),
  /** Which model that is, who made it and under what licence. */
  credit: z.string(),
  /** Each edit's exchanges, in the order in which they took place. */
  edits: z.object({ harmless: exchanges, bad: exchanges }),
});

export type Recording = z.infer<typeof recordingSchema>;
export type Exchange = { request: JsonObject; response: JsonObject };

export function readRecording(path: string): Recording {
  try {
    return recordingSchema.parse(JSON.parse(decodeText(readFileSync(path))));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new InputError(`Cannot read the demo's recording ${path}. Install stepgate again.\n${cause}`);
  }
}

function keyOf({ messages, tools }: JsonObject): string {
  return digest(messages, tools ?? []);
}

/** Gives each recorded response once, and only to the same messages and tools: a reused one would be false evidence. */
export function replay(recorded: readonly Exchange[]): Answer {
  const unused = recorded.map(({ request, response }) => ({ key: keyOf(request), response }));
  return (request) => {
    const key = keyOf(request);
    const index = unused.findIndex((exchange) => exchange.key === key);
    const [next] = index < 0 ? [] : unused.splice(index, 1);
    if (next) return next.response;
    throw new Error("The demo's recording has no reply left for this request. Run `npm run record:demo`.");
  };
}
