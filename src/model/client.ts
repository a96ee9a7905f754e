import pLimit from 'p-limit';
import { anySignal } from '../core/async.js';
import { memoised } from '../core/collections.js';
import type { Environment } from '../core/environment.js';
import { SideError, StopError } from '../core/errors.js';
import { answerOf } from '../core/reasoning.js';
import type { ModelSpec } from '../suite/config.js';
import { Breaker } from './breaker.js';
import { type SpendingLimits, UsageBudget } from './budget.js';
import { openFetch, resolveAddress } from './connection.js';
import type { Endpoint, Middleware, Model, ModelClient } from './model.js';
import { warmPrefixes } from './prefix.js';
import type { Connection, Provider, Vendor } from './provider.js';
import { retry, throttle } from './retry.js';
import { limitTime, now, readTimeouts, type Timeouts } from './timeouts.js';

export interface ModelClientOptions {
  providers: readonly Provider[];
  /** For the first provider's vendor alone. Any other vendor's key and base URL come from `env`. */
  endpoint: Endpoint;
  budget: SpendingLimits;
  concurrency: number;
  /** Also read for proxies, extra headers and the time-out. */
  env: Environment;
  /** Rejects every open and later request with its reason. */
  signal: AbortSignal;
  timeouts?: Partial<Timeouts>;
}

/** Loads, checks and connects to nothing until the first request. */
export function createModelClient(options: ModelClientOptions): ModelClient {
  const { providers, env } = options;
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
    const attempt = wrap(sender(providers, connection), [budget.countAttempts, limitTime(timeouts)]);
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
        const model = await modelOf(providerOf(request.model, providers).vendor);
        return await model.complete({ ...request, signal });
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

function sender(providers: readonly Provider[], connection: Connection): Model {
  return {
    async complete({ signal = new AbortController().signal, ...request }) {
      const started = now();
      const reply = await providerOf(request.model, providers).send(request, connection, signal);
      const message = { ...reply.message, content: answerOf(reply.message.content) };
      return { ...reply, message, seconds: (now() - started) / 1000 };
    },
  };
}

function providerOf({ name, api }: ModelSpec, providers: readonly Provider[]): Provider {
  const provider = providers.find((candidate) => candidate.api === api);
  if (provider) return provider;
  const known = providers.map((candidate) => candidate.api).join(', ');
  throw new SideError(`The model ${name} has \`api: ${api}\`, which is unknown. Use one of: ${known}.`);
}

export function endpointOf(
  vendor: Vendor,
  { providers, endpoint, env }: Pick<ModelClientOptions, 'providers' | 'endpoint' | 'env'>,
): Endpoint {
  if (vendor === providers[0]?.vendor) return endpoint;
  return { apiKey: env[vendor.variables.apiKey], baseUrl: env[vendor.variables.baseUrl] };
}
