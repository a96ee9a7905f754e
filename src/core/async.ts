import { setMaxListeners } from 'node:events';
import { StepgateError } from './errors.js';

/** Like Promise.all, but waits for every one, so that no trial outlives the decision that asked for it. */
export async function allSettledOrThrow<const T extends readonly unknown[]>(
  pending: T,
): Promise<{ -readonly [K in keyof T]: Awaited<T[K]> }> {
  await Promise.allSettled(pending);
  return Promise.all(pending);
}

/** The expected failure that the work ended in, if any. A bug is thrown on. */
export async function failureOf(work: Promise<unknown>): Promise<StepgateError | undefined> {
  try {
    await work;
    return undefined;
  } catch (error) {
    if (error instanceof StepgateError) return error;
    throw error;
  }
}

/** `AbortSignal.any`, which Node 20 gained late. Any number of requests and sockets may listen to it. */
export function anySignal(...signals: AbortSignal[]): AbortSignal {
  const joined = new AbortController();
  setMaxListeners(0, joined.signal);
  for (const signal of signals) {
    if (signal.aborted) joined.abort(signal.reason);
    else signal.addEventListener('abort', () => joined.abort(signal.reason), { signal: joined.signal });
  }
  return joined.signal;
}

/** All of a stream, or undefined as soon as it passes `mostBytes`. */
export async function readAtMost(
  stream: AsyncIterable<Buffer>,
  mostBytes: number,
): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream) {
    bytes += chunk.length;
    if (bytes > mostBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
