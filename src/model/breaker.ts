import { once } from 'node:events';
import { StopError, type StopKind } from '../core/errors.js';
import { count } from '../core/wording.js';
import type { Middleware, Model, ModelRequest } from './model.js';
import { ApiError, type ApiErrorKind, type Connection } from './provider.js';
import { now, TIMEOUT_VARIABLE, type Timeouts, timeLimitOf } from './timeouts.js';

interface BreakerOptions {
  connection: Connection;
  timeouts: Timeouts;
  /** Takes the breaker's own requests, which are neither queued nor retried. */
  prober: Model;
  /** Rejects every open and later request. */
  stop(error: StopError): void;
}

/** So few failures in a row say nothing about the endpoint. */
const STRAY_FAILURES = 2;
const PROBE_TRIES = 3;

/**
 * Stops the run when an endpoint can serve nothing. It tells that from a slow model, and from a request
 * that alone makes the server fail: after a spell with no answer, a server that is still working on
 * something must answer a ping, and failing that it must serve a request that it has served before.
 */
export class Breaker {
  private readonly unknownModels = new Map<string, ApiError>();
  private readonly inFlight = new Set<{ started: number }>();
  private readonly stallCheck: StallCheck;
  private openRequests = 0;
  private lastServed: ModelRequest | undefined;
  private slowestReply = 0;
  private rateLimitedSince: number | undefined;
  /** Since the last answer. */
  private failures: { count: number; last: string; slowest: number } | undefined;
  private nextCheck = 0;
  private timer: NodeJS.Timeout | undefined;
  private checking: { done: Promise<void>; controller: AbortController } | undefined;

  constructor(private readonly options: BreakerOptions) {
    this.stallCheck = new StallCheck(options);
  }

  /** Silence counts only while a request is open, whether in flight or waiting. */
  readonly watchRequests: Middleware = (next) => ({
    complete: async (request) => {
      if (this.openRequests++ === 0) this.checkAfter(this.options.timeouts.quiet);
      try {
        return await next.complete(request);
      } finally {
        if (--this.openRequests === 0) {
          clearTimeout(this.timer);
          this.checking?.controller.abort('moot');
        }
      }
    },
  });

  readonly watchAttempts: Middleware = (next) => ({
    complete: async (request) => {
      const unknown = this.unknownModels.get(request.model.name);
      if (unknown) throw unknown;
      const attempt = { started: now() };
      this.inFlight.add(attempt);
      this.stallCheck.noteAttempt(request);
      try {
        const reply = await next.complete(request);
        this.noteReply(request, now() - attempt.started);
        return reply;
      } catch (error) {
        if (error instanceof ApiError) this.noteError(error, request, now() - attempt.started);
        throw error;
      } finally {
        this.inFlight.delete(attempt);
      }
    },
  });

  /** Stops the run before it resolves, unless the endpoint shows life. */
  readonly onOutage = async (error: ApiError): Promise<void> => {
    if (error.kind === 'rate-limit') throw this.stopAtRateLimit(error);
    if (error.kind !== 'filtered' && error.kind !== 'flagged') await this.check();
  };

  private noteReply(request: ModelRequest, duration: number): void {
    this.lastServed = request;
    this.slowestReply = Math.max(this.slowestReply, duration);
    this.rateLimitedSince = undefined;
    this.stallCheck.end();
    this.noteAnswer();
  }

  private noteError(error: ApiError, request: ModelRequest, duration: number): void {
    const { timeouts } = this.options;
    switch (error.kind) {
      case 'endpoint':
      case 'no-key':
        throw stopRun(this.options, error.message, error.kind);
      case 'filtered':
        this.noteReply(request, duration);
        break;
      case 'trial-timeout':
        // A suite's own limit may just be short, so it is not held against the endpoint.
        void this.stallCheck.run(request);
        break;
      case 'rate-limit': {
        const wait = error.details.wait ?? timeouts.backoff;
        this.rateLimitedSince ??= now();
        if (now() + wait - this.rateLimitedSince > timeouts.rateLimit) throw this.stopAtRateLimit(error);
        this.noteAnswer(wait);
        break;
      }
      case 'transient':
      case 'unreachable':
      case 'timeout': {
        const { count = 0, slowest = 0 } = this.failures ?? {};
        if (count === 0 && error.details.wait)
          this.postponeCheck(Math.min(error.details.wait, timeouts.quiet));
        this.failures = { count: count + 1, last: error.message, slowest: Math.max(duration, slowest) };
        break;
      }
      default:
        if (error.kind === 'model') this.unknownModels.set(request.model.name, error);
        this.noteAnswer();
    }
  }

  /** `wait` is the silence that the endpoint asked for. */
  private noteAnswer(wait = 0): void {
    this.failures = undefined;
    this.postponeCheck(wait);
    this.checking?.controller.abort('moot');
  }

  private postponeCheck(wait: number): void {
    this.nextCheck = Math.max(this.nextCheck, now() + wait + this.options.timeouts.quiet);
  }

  private checkAfter(delay: number): void {
    this.timer = setTimeout(() => {
      const left = this.nextCheck - now();
      this.checkAfter(left > 0 ? left : this.options.timeouts.quiet);
      if (left <= 0) void this.check();
    }, delay);
  }

  private check(): Promise<void> {
    if (!this.checking) {
      const controller = new AbortController();
      const done = this.stopUnlessAlive(controller).finally(() => {
        this.checking = undefined;
      });
      this.checking = { done, controller };
    }
    return this.checking.done;
  }

  private async stopUnlessAlive(controller: AbortController): Promise<void> {
    const { connection, timeouts } = this.options;
    const { signal } = controller;
    const timer = setTimeout(() => controller.abort(), Math.max(timeouts.probe, 2 * this.slowestReply));
    const isWorking = this.isWorking();
    const isAlive = (isWorking && (await this.answersPing(signal))) || (await this.servesAgain(signal));
    // A gateway may fail every ping at once, and still be about to answer.
    if (!isAlive && isWorking && !signal.aborted) await once(signal, 'abort');
    clearTimeout(timer);
    if (isAlive || signal.reason === 'moot') return;
    const advice = `Check that it is running, and check ${connection.vendor.urlSetting}.`;
    const found = this.failures
      ? `fails every request (${this.failures.last}). ${advice}`
      : `does not answer. ${advice} If it is only slow, set ${TIMEOUT_VARIABLE} to the seconds that a reply may take.`;
    stopRun(this.options, `The endpoint ${connection.shown} ${found}`);
  }

  /** An attempt that has outlasted every recent failure may be a long reply in the making. */
  private isWorking(): boolean {
    if (!this.failures || this.failures.count <= STRAY_FAILURES) return true;
    const [oldest] = this.inFlight;
    const age = oldest ? now() - oldest.started : 0;
    return age > Math.max(2 * this.failures.slowest, this.options.timeouts.quiet / 4);
  }

  private async answersPing(signal: AbortSignal): Promise<boolean> {
    const { connection } = this.options;
    for (let tries = 0; tries < PROBE_TRIES && !signal.aborted; tries++) {
      const status = await connection.vendor.ping(connection, signal).catch(() => undefined);
      if (status && (status < 500 || status === 501)) return true;
    }
    return false;
  }

  private async servesAgain(signal: AbortSignal): Promise<boolean> {
    for (let tries = 0; this.lastServed && tries < PROBE_TRIES && !signal.aborted; tries++) {
      const result = await probe(this.options.prober, { ...this.lastServed, signal });
      if (result === 'served' || result === 'rate-limit') return true;
    }
    return false;
  }

  private stopAtRateLimit({ message, details: { wait } }: ApiError): StopError {
    const asked = wait ? ` It asks for a wait of ${count(Math.ceil(wait / 1000), 'second')}.` : '';
    return stopRun(
      this.options,
      `The rate limit of ${this.options.connection.shown} lets no request through (${message}).${asked} ` +
        "Run again later, or raise the key's limit.",
    );
  }
}

/**
 * Finds a server that answers pings but has never finished a reply, and so passes for a slow one.
 * After a time-out it asks for the shortest reply, since the requests may only have been long.
 */
class StallCheck {
  private readonly ended = new AbortController();
  private isAsking = false;
  private hasTimedOut = false;
  private longestLimit = 0;
  /** When the first attempts, and any later one with a longer limit, will have had all their time. */
  private due = 0;

  constructor(private readonly options: BreakerOptions) {}

  noteAttempt(request: ModelRequest): void {
    const limit = timeLimitOf(request, this.options.timeouts);
    if (this.hasTimedOut && limit <= this.longestLimit) return;
    this.longestLimit = Math.max(this.longestLimit, limit);
    this.due = Math.max(this.due, now() + limit);
  }

  async run(timedOut: ModelRequest): Promise<void> {
    const { connection, timeouts, prober } = this.options;
    const { signal } = this.ended;
    this.hasTimedOut = true;
    if (signal.aborted || this.isAsking) return;
    this.isAsking = true;
    const result = await probe(prober, {
      model: timedOut.model,
      messages: [{ role: 'user', content: 'Reply with OK.' }],
      timeoutSeconds: Math.max(timeouts.probe, timeouts.firstReply - timeLimitOf(timedOut, timeouts)) / 1000,
      signal,
    });
    this.isAsking = false;
    if (result === 'served') this.end();
    // An attempt that is not yet due either is served, or times out and leads here again.
    if ((result !== 'timeout' && result !== 'trial-timeout') || now() < this.due) return;
    stopRun(
      this.options,
      `The endpoint ${connection.shown} takes requests but finishes none, not even one for a single word. ` +
        `Check the server. If it is only slow, raise "timeout_seconds" in the suite, and ${TIMEOUT_VARIABLE}.`,
    );
  }

  end(): void {
    // Every reply comes here, and each `abort` builds an error with its stack.
    if (!this.ended.signal.aborted) this.ended.abort();
  }
}

/** Undefined when the probe was aborted, or the budget has no room for it. */
async function probe(prober: Model, request: ModelRequest): Promise<ApiErrorKind | 'served' | undefined> {
  try {
    await prober.complete(request);
    return 'served';
  } catch (error) {
    if (!(error instanceof ApiError)) return undefined;
    return error.kind === 'filtered' ? 'served' : error.kind;
  }
}

function stopRun(
  { connection, stop }: BreakerOptions,
  message: string,
  kind: StopKind = 'endpoint',
): StopError {
  const error = new StopError(kind, connection.redact(message));
  stop(error);
  return error;
}
