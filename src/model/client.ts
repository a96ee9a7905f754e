import pLimit from 'p-limit';
import { anySignal } from '../core/async.js';
import { memoised } from '../core/collections.js';
import { StopError } from '../core/errors.js';
import { answerOf } from '../core/reasoning.js';
import { Breaker } from './breaker.js';
import { type SpendingLimits, UsageBudget } from './budget.js';
import { openFetch, resolveAddress } from './connection.js';
import type { Middleware, Model, ModelClient } from './model.js';
import { warmPrefixes } from './prefix.js';
import type { Connection, Vendor } from './provider.js';
import { retry, throttle } from './retry.js';
import { endpointOf, providerOf, type Routes } from './routing.js';
import { limitTime, now, readTimeouts, type Timeouts } from './timeouts.js';

/** Its `env` is also read for proxies, extra headers and the time-out. */
export interface ModelClientOptions extends Routes {
  budget: SpendingLimits;
  concurrency: number;
  /** Rejects every open and later request with its reason. */
  signal: AbortSignal;
  timeouts?: Partial<Timeouts>;
}

/** Loads, checks and connects to nothing until the first request. */
export function createModelClient(options: ModelClientOptions): ModelClient {
  const { env } = options;
  const concurrency = Math.max(1, options.concurrency);
  const budget = new UsageBudget(options.budget);
  const stopper = new AbortController();
  const stop = (error: StopError): void => stopper.abort(error);
  const stopped = anySignal(options.signal, stopper.signal);
  // Thousands of requests share one caller's signal, so they share the joined one too.
  const joinStopped = memoised((signal: AbortSignal) => anySignal(stopped, signal));
  const places = pLimit(concurrency);
  const queue: Middleware = (next) => ({ complete: (request) => places(() => next.complete(request)) });

  const modelOf = memoised(async (vendor: Vendor): Promise<Model> => {
    const address = resolveAddress(vendor, endpointOf(vendor, options), env);
    const timeouts = { ...readTimeouts(env), ...options.timeouts };
    const connection = { ...address, env, fetch: await openFetch(address.url, env, stopped) };
    await vendor.load(connection);
    const attempt = wrap(sender(options, connection), [budget.countAttempts, limitTime(timeouts)]);
    const breaker = new Breaker({ connection, timeouts, prober: attempt, stop });
    return wrap(attempt, [
      breaker.watchRequests,
      // Outside the queue, so that a request which waits for its prefix holds no place.
      warmPrefixes(),
      // A request keeps its place through its retries, so a long queue cannot spend the budget on an outage.
      queue,
      retry(timeouts, address.redact, breaker.onOutage),
      throttle(concurrency, timeouts),
      breaker.watchAttempts,
    ]);
  });

  return {
    async complete(request) {
      const signal = request.signal ? joinStopped(request.signal) : stopped;
      signal.throwIfAborted();
      try {
        const { api, vendor } = providerOf(request.model, options);
        const model = await modelOf(vendor);
        return await model.complete({ ...request, model: { ...request.model, api }, signal });
      } catch (error) {
        throw signal.aborted ? signal.reason : error;
      }
    },
    spending: () => budget.spending(),
    checkBudget: (model) => budget.check(model),
    charge: (use, model) => budget.charge(use, model),
    close: () => stop(new StopError('interrupted', 'The run ended before this request was served.')),
  };
}

/** The first middleware is the outermost. */
function wrap(model: Model, middleware: Middleware[]): Model {
  return middleware.reduceRight((next, around) => around(next), model);
}

function sender(routes: Routes, connection: Connection): Model {
  return {
    async complete({ signal = new AbortController().signal, ...request }) {
      const started = now();
      const reply = await providerOf(request.model, routes).send(request, connection, signal);
      const message = { ...reply.message, content: answerOf(reply.message.content) };
      return { ...reply, message, seconds: (now() - started) / 1000 };
    },
  };
}
