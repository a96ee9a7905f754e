import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { messageOf } from '../../core/errors.js';
import type { JsonObject } from '../../core/json.js';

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
