import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { SideError } from '../../core/errors.js';
import { withRelayedNumbers } from '../../core/json.js';
import { LIMITS } from '../../core/limits.js';
import { OUTPUT_LIMIT } from '../process/child.js';

const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];
const POLL_MS = 25;
const MOST_REDIRECTS = 3;

/** The written address, on the trial's port. A repository's file cannot point stepgate anywhere else. */
export function serverAddress(written: string, port: number): URL {
  const filled = written.replaceAll('{port}', String(port));
  const url = URL.canParse(filled) ? new URL(filled) : undefined;
  const advice = 'Write it as http://127.0.0.1/mcp, and have the server listen on $PORT.';
  if (url?.protocol !== 'http:' || !LOOPBACK.includes(url.hostname)) {
    throw new SideError(`The MCP url "${written}" is not an http address on this machine. ${advice}`);
  }
  if (url.port !== '' && url.port !== String(port)) {
    throw new SideError(
      `The MCP url "${written}" has a fixed port, but each trial has its own server. ${advice}`,
    );
  }
  url.port = String(port);
  return url;
}

/** A free port, which is added to `taken`. One that is taken may still be waiting for its server. */
export async function takePort(taken: Set<number>): Promise<number> {
  for (;;) {
    const probe = createServer().listen(0, '127.0.0.1');
    await once(probe, 'listening');
    const { port } = probe.address() as AddressInfo;
    await once(probe.close(), 'close');
    if (taken.has(port)) continue;
    taken.add(port);
    return port;
  }
}

async function isListening({ hostname, port }: URL): Promise<boolean> {
  const socket = connect({ host: hostname.replace(/[[\]]/g, ''), port: Number(port) });
  const isOpen = await once(socket, 'connect').then(
    () => true,
    () => false,
  );
  socket.destroy();
  return isOpen;
}

/** A fetch that stays on the server's origin and reads only so much. */
function confinedFetch(
  origin: string,
  onFault: (message: string) => void,
): (url: string | URL, init?: RequestInit) => Promise<Response> {
  let bytes = 0;
  const meter = (chunk: Uint8Array, stream: TransformStreamDefaultController): void => {
    bytes += chunk.length;
    if (bytes <= LIMITS.hostOutputBytes) stream.enqueue(chunk);
    else {
      onFault(`sent more than ${OUTPUT_LIMIT}.`);
      stream.terminate();
    }
  };
  return async (first, init) => {
    let url = new URL(first);
    const body = typeof init?.body === 'string' ? withRelayedNumbers(init.body) : init?.body;
    for (let hops = 0; url.origin === origin && hops <= MOST_REDIRECTS; hops++) {
      const response = await fetch(url, { ...init, body, redirect: 'manual' });
      const next = [307, 308].includes(response.status) && response.headers.get('location');
      if (!next) {
        return response.body
          ? new Response(response.body.pipeThrough(new TransformStream({ transform: meter })), response)
          : response;
      }
      await response.body?.cancel();
      url = new URL(next, url);
    }
    throw new Error(`It redirects to ${url.origin}${url.pathname}, which is not followed.`);
  };
}

/** Waits until the server listens, or the signal aborts. */
export async function httpTransport(
  url: URL,
  signal: AbortSignal,
  onFault: (message: string) => void,
): Promise<StreamableHTTPClientTransport> {
  while (!(await isListening(url))) await sleep(POLL_MS, undefined, { signal });
  return new StreamableHTTPClientTransport(url, { fetch: confinedFetch(url.origin, onFault) });
}
