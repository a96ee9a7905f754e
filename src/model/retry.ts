import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { RefusedError, SideError, TrialError } from '../core/errors.js';
import { canonicalJson } from '../core/json.js';
import type { Capabilities, Middleware } from './model.js';
import { ApiError, type ApiErrorKind } from './provider.js';
import { now, RAISE_TIMEOUT, type Timeouts } from './timeouts.js';

/** When one attempt in five fails, ten in a row fail once in ten million requests. */
const ATTEMPTS: Partial<Record<ApiErrorKind, number>> = {
  transient: 10,
  unreachable: 10,
  'rate-limit': 20,
  timeout: 3,
  filtered: 3,
  // A refusal of the prompt that comes and goes on harmless ones.
  flagged: 5,
};
const ATTEMPTS_IF_NEVER_REACHED = 5;
/** Slots that are won back for each reply, after a rate limit. */
const RECOVERY = 0.25;

/**
 * The one place where a request is sent again. It remembers the capabilities that each model refused.
 * `onOutage` is awaited when a request has used up its attempts, and no other was served meanwhile.
 */
export function retry(
  timeouts: Timeouts,
  redact: (text: string) => string,
  onOutage: (error: ApiError) => Promise<void>,
): Middleware {
  const learned = new Map<string, Capabilities>();
  let served = 0;
  const attemptsFor = (kind: ApiErrorKind): number =>
    kind === 'unreachable' && !served ? ATTEMPTS_IF_NEVER_REACHED : (ATTEMPTS[kind] ?? 1);

  return (next) => ({
    async complete(request) {
      // What a model refuses can depend on its parameters.
      const key = canonicalJson([request.model.api, request.model.name, request.model.params]);
      const failures = new Map<ApiErrorKind, number>();
      const servedBefore = served;
      let capabilities = learned.get(key);
      for (;;) {
        try {
          const { accepted, ...reply } = await next.complete({ ...request, capabilities });
          served++;
          // Only a reply shows that what was left out was the cause.
          learned.set(key, { ...accepted, ...learned.get(key), ...capabilities });
          return reply;
        } catch (error) {
          if (!(error instanceof ApiError)) throw error;
          const { capability } = error.details;
          if (capability && capabilities?.[capability] !== false) {
            capabilities = { ...capabilities, [capability]: false };
            continue;
          }
          const times = (failures.get(error.kind) ?? 0) + 1;
          failures.set(error.kind, times);
          if (times >= attemptsFor(error.kind)) {
            if (times > 1 && served === servedBefore) await onOutage(error);
            throw finalError(error.kind, redact(error.message), request.model.name, times);
          }
          const backoff = Math.min(timeouts.backoff * 2 ** (times - 1), timeouts.longestBackoff);
          await sleep((backoff * (1 + Math.random())) / 2, undefined, { signal: request.signal });
        }
      }
    },
  });
}

function finalError(kind: ApiErrorKind, message: string, model: string, times: number): Error {
  if (kind === 'settings' || kind === 'model') return new SideError(message);
  if (kind === 'request' || kind === 'flagged') return new RefusedError(message, false);
  if (kind === 'filtered') return new TrialError(message, false);
  // The limit is for the whole trial, so it is the trial that is tried again.
  if (kind === 'trial-timeout') return new TrialError(`The trial timed out: ${message}. ${RAISE_TIMEOUT}`);
  return new TrialError(`The request to ${model} failed ${times} times. Last: ${message}`, false);
}

/** When the endpoint asks for a wait, pauses every attempt and halves how many run at once. Replies undo that. */
export function throttle(most: number, timeouts: Timeouts): Middleware {
  const slots = pLimit(most);
  let allowed = most;
  let pausedUntil = 0;
  /** Attempts that were sent before the last cut cause no other, so a burst of refusals cuts once. */
  let cuts = 0;

  function allow(amount: number): void {
    allowed = Math.max(1, Math.min(most, amount));
    slots.concurrency = Math.floor(allowed);
  }

  function slowDown({ kind, details }: ApiError, cutsBefore: number): void {
    if (kind !== 'rate-limit' && !(ATTEMPTS[kind] && details.wait)) return;
    pausedUntil = Math.max(
      pausedUntil,
      now() + Math.min(details.wait ?? timeouts.backoff, timeouts.rateLimit),
    );
    if (cuts !== cutsBefore) return;
    cuts++;
    allow(Math.min(allowed, slots.activeCount) / 2);
  }

  return (next) => ({
    complete: (request) =>
      slots(async () => {
        while (now() < pausedUntil) await sleep(pausedUntil - now(), undefined, { signal: request.signal });
        request.signal?.throwIfAborted();
        const cutsBefore = cuts;
        try {
          const reply = await next.complete(request);
          allow(allowed + RECOVERY);
          return reply;
        } catch (error) {
          if (error instanceof ApiError) slowDown(error, cutsBefore);
          throw error;
        }
      }),
  });
}
