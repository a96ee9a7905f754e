import type { Environment } from '../core/environment.js';
import { StopError } from '../core/errors.js';
import { count } from '../core/wording.js';
import type { Middleware, ModelRequest } from './model.js';
import { ApiError } from './provider.js';

/** How long the client waits, in milliseconds. */
export interface Timeouts {
  /** The first wait before a retry. It doubles up to `longestBackoff`. */
  backoff: number;
  longestBackoff: number;
  attempt: number;
  /** Without any answer, before the endpoint is checked for life. */
  quiet: number;
  /** For that check. */
  probe: number;
  /** For the endpoint's first reply, before a suite's own time-out can be a sign that it hangs. */
  firstReply: number;
  /** Under a rate limit that lets nothing through. */
  rateLimit: number;
}

export const TIMEOUT_VARIABLE = 'STEPGATE_MODEL_TIMEOUT';
export const RAISE_TIMEOUT = 'Raise "timeout_seconds" in the suite if it needs longer.';

/** The longest that a timer can wait. The client keeps the time limit, so an SDK's own must never fire. */
export const NO_TIMEOUT = 2 ** 31 - 1;

/** Two quiet spells and a probe fit in a minute. */
const DEFAULTS: Timeouts = {
  backoff: 100,
  longestBackoff: 8_000,
  attempt: 600_000,
  quiet: 20_000,
  probe: 18_000,
  firstReply: 300_000,
  rateLimit: 300_000,
};
const DAY_SECONDS = 86_400;

/** Milliseconds since 1970. Unlike `Date.now`, it never goes back. */
export const now = (): number => performance.timeOrigin + performance.now();

export function readTimeouts(env: Environment): Timeouts {
  const written = env[TIMEOUT_VARIABLE]?.trim();
  if (!written) return DEFAULTS;
  const seconds = Number(written);
  if (!(seconds > 0 && seconds <= DAY_SECONDS)) {
    throw new StopError(
      'endpoint',
      `${TIMEOUT_VARIABLE} is "${written}". Set it to a number of seconds, up to ${DAY_SECONDS}.`,
    );
  }
  const attempt = seconds * 1000;
  // A server that handles one request at a time answers a probe only after the reply in hand.
  return { ...DEFAULTS, attempt, probe: attempt, firstReply: attempt };
}

export function timeLimitOf(
  { timeoutSeconds = Number.POSITIVE_INFINITY }: ModelRequest,
  timeouts: Timeouts,
): number {
  return Math.min(timeouts.attempt, timeoutSeconds * 1000);
}

/** Ends an attempt at its time limit. */
export function limitTime(timeouts: Timeouts): Middleware {
  return (next) => ({
    async complete(request) {
      const limit = timeLimitOf(request, timeouts);
      const controller = new AbortController();
      const abort = (): void => controller.abort();
      const timer = setTimeout(abort, limit);
      request.signal?.addEventListener('abort', abort);
      try {
        return await next.complete({ ...request, signal: controller.signal });
      } catch (error) {
        request.signal?.throwIfAborted();
        if (!controller.signal.aborted) throw error;
        const kind = limit < timeouts.attempt ? 'trial-timeout' : 'timeout';
        throw new ApiError(kind, `no reply in ${count(limit / 1000, 'second')}`);
      } finally {
        clearTimeout(timer);
        request.signal?.removeEventListener('abort', abort);
      }
    },
  });
}
