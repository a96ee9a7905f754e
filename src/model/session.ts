import { setTimeout as sleep } from 'node:timers/promises';
import { RefusedError, SideError, StopError, TrialError } from '../core/errors.js';
import { isObject, type JsonObject } from '../core/json.js';
import { count } from '../core/wording.js';
import { type Address, URL_SETTING } from './address.js';
import { chat } from './chat.js';
import { complaintOf, retryAfterOf } from './complaint.js';
import type { Connection } from './connection.js';
import type { Completion, Dialect, Extras } from './dialect.js';
import { type Fault, faultOf, faultOfSilence } from './fault.js';
import type { Ledger } from './ledger.js';
import type { ModelReply, ModelRequest } from './model.js';
import { backoffOf, type Patience, TIMEOUT_VARIABLE } from './patience.js';
import { responses } from './responses.js';
import { Throttle } from './throttle.js';
import { Watchdog } from './watchdog.js';

export interface SessionOptions {
  address: Address;
  connection: Connection;
  ledger: Ledger;
  patience: Patience;
  concurrency: number;
  random(): number;
  /** Rejects every open and later request. */
  stop(error: StopError): void;
}

type Failure = Fault & { wait?: number; isOwnLimit?: boolean };
type Outcome = { kind: 'served'; completion: Completion; duration: number } | Failure;

interface Call {
  dialect: Dialect;
  body: JsonObject;
  request: ModelRequest;
}

/** When one attempt in five fails, ten in a row fail once in ten million requests. */
const ATTEMPTS: Partial<Record<Fault['kind'], number>> = {
  passing: 10,
  unreachable: 10,
  limited: 20,
  timeout: 3,
};
const ATTEMPTS_IF_NEVER_REACHED = 5;
const PROBE_ATTEMPTS = 3;

/** Carries requests through an endpoint's faults, and remembers what it has refused. */
export class Session {
  private readonly throttle: Throttle;
  private readonly watchdog: Watchdog;
  private readonly unknownModels = new Map<string, SideError>();
  private readonly refusals = new Map<string, Partial<Extras>>();
  private lastServed: Call | undefined;
  private served = 0;
  private limitedSince: number | undefined;

  constructor(private readonly options: SessionOptions) {
    this.throttle = new Throttle(options.concurrency);
    this.watchdog = new Watchdog(options.patience, {
      ping: (signal) => this.ping(signal),
      repeat: (signal) => this.repeat(signal),
      onDead: (failure) => this.declareDead(failure),
    });
  }

  async complete(request: ModelRequest, signal: AbortSignal): Promise<ModelReply> {
    const { model } = request;
    const dialect = model.api === 'responses' ? responses : chat;
    const key = `${model.api} ${model.name}`;
    const extras: Extras = {
      schema: true,
      encryptedReasoning: true,
      thoughtSignatures: this.options.address.url.hostname === 'generativelanguage.googleapis.com',
      ...this.refusals.get(key),
    };
    const dropped: Partial<Extras> = {};
    const failures = new Map<Fault['kind'], number>();
    const servedBefore = this.served;
    for (;;) {
      const body = dialect.write(request, { ...extras, ...dropped });
      const outcome = await this.attemptInTurn({ dialect, body, request }, signal);
      if (outcome.kind === 'served') {
        if (Object.keys(dropped).length) this.refusals.set(key, { ...this.refusals.get(key), ...dropped });
        return replyOf(outcome.completion, outcome.duration);
      }
      const extra = extraToDrop(outcome, request, { ...extras, ...dropped });
      if (extra) {
        dropped[extra] = false;
        continue;
      }
      const times = (failures.get(outcome.kind) ?? 0) + 1;
      failures.set(outcome.kind, times);
      if (outcome.kind === 'unreachable' && !this.served && times >= ATTEMPTS_IF_NEVER_REACHED) {
        this.declareDead(outcome.message);
      } else if (times >= (ATTEMPTS[outcome.kind] ?? 1)) {
        await this.giveUp(outcome, request, times, this.served > servedBefore);
      }
      await sleep(backoffOf(this.options.patience, times, this.options.random()), undefined, { signal });
    }
  }

  rest(): void {
    this.watchdog.rest();
  }

  close(): void {
    this.watchdog.rest();
    this.throttle.close();
    this.options.connection.close();
  }

  private async attemptInTurn(call: Call, signal: AbortSignal): Promise<Outcome> {
    const ticket = await this.throttle.acquire(signal);
    try {
      signal.throwIfAborted();
      const unknown = this.unknownModels.get(call.request.model.name);
      if (unknown) throw unknown;
      this.options.ledger.admit();
      const land = this.watchdog.track();
      const outcome = await this.attempt(call, signal).finally(land);
      signal.throwIfAborted();
      // One suite's short limit says nothing about the endpoint, so it must not stop the run.
      if (outcome.kind === 'timeout' && outcome.isOwnLimit) {
        throw new TrialError(
          `The trial timed out: ${outcome.message}. Raise "timeout_seconds" in the suite if it needs longer.`,
        );
      }
      this.learn(outcome, call, ticket, land());
      return outcome;
    } finally {
      this.throttle.release();
    }
  }

  private async attempt({ dialect, body, request }: Call, signal: AbortSignal): Promise<Outcome> {
    const { connection, address, ledger, patience } = this.options;
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    const timeout = Math.min(patience.timeout, (request.timeoutSeconds ?? Number.POSITIVE_INFINITY) * 1000);
    const timer = setTimeout(abort, timeout);
    signal.addEventListener('abort', abort);
    const started = performance.now();
    const reply = await connection.send(dialect.path, body, controller.signal);
    const duration = performance.now() - started;
    clearTimeout(timer);
    signal.removeEventListener('abort', abort);

    if (reply.status === null) {
      if (!controller.signal.aborted) return faultOfSilence(reply);
      const message = `no reply in ${count(timeout / 1000, 'second')}`;
      return { kind: 'timeout', message, isOwnLimit: timeout < patience.timeout };
    }
    const completion = isObject(reply.body) && !reply.body.error && dialect.read(reply.body, request);
    if (!completion) {
      return {
        ...faultOf(complaintOf(reply), request.model, address),
        wait: retryAfterOf(reply, Date.now()),
      };
    }
    if (completion.usage) ledger.record(completion.usage, request.model);
    else ledger.estimate([body, completion.message.native]);
    return { kind: 'served', completion, duration };
  }

  private learn(outcome: Outcome, call: Call, ticket: number, duration: number): void {
    if (outcome.kind === 'served') {
      this.served++;
      this.lastServed = call;
      this.limitedSince = undefined;
      this.throttle.speedUp();
      this.watchdog.answered(duration);
    } else if (outcome.kind === 'limited') {
      const wait = outcome.wait ?? this.options.patience.backoff;
      const now = performance.now();
      this.limitedSince ??= now;
      if (now + wait - this.limitedSince > this.options.patience.limited) throw this.stopAtLimit(outcome);
      this.throttle.slowDown(ticket, wait);
      this.watchdog.answered(0, wait);
    } else if (ATTEMPTS[outcome.kind]) {
      const wait = Math.min(outcome.wait ?? 0, this.options.patience.limited);
      if (wait) this.throttle.slowDown(ticket, wait);
      this.watchdog.failed(outcome.message, duration, wait);
    } else {
      this.watchdog.answered(0);
      if (outcome.kind === 'endpoint') throw this.stop(outcome.message, outcome.lacksKey);
      if (outcome.kind !== 'model') return;
      const unknown = new SideError(this.options.address.redact(outcome.message));
      this.unknownModels.set(call.request.model.name, unknown);
      throw unknown;
    }
  }

  private async giveUp(
    failure: Failure,
    request: ModelRequest,
    times: number,
    othersServed: boolean,
  ): Promise<never> {
    const message = this.options.address.redact(failure.message);
    if (failure.kind === 'settings') throw new SideError(message);
    if (failure.kind === 'request') throw new RefusedError(message, false);
    if (!othersServed) {
      if (failure.kind === 'limited') throw this.stopAtLimit(failure);
      await this.watchdog.check();
    }
    throw new TrialError(`The request to ${request.model.name} failed ${times} times. Last: ${message}`);
  }

  private async ping(signal: AbortSignal): Promise<boolean> {
    for (let tries = 0; tries < PROBE_ATTEMPTS && !signal.aborted; tries++) {
      const { status } = await this.options.connection.send('/models', undefined, signal);
      if (status !== null && (status < 500 || status === 501)) return true;
    }
    return false;
  }

  private async repeat(signal: AbortSignal): Promise<boolean> {
    for (let tries = 0; this.lastServed && tries < PROBE_ATTEMPTS && !signal.aborted; tries++) {
      if (!this.options.ledger.hasRoom()) return false;
      this.options.ledger.admit();
      const { kind } = await this.attempt(this.lastServed, signal);
      if (kind === 'served' || kind === 'limited') return true;
    }
    return false;
  }

  private declareDead(failure: string | undefined): void {
    const endpoint = `The endpoint ${this.options.address.shown}`;
    this.stop(
      failure
        ? `${endpoint} fails every request (${failure}). Check that it is running, and check ${URL_SETTING}.`
        : `${endpoint} does not answer. Check that it is running, and check ${URL_SETTING}. ` +
            `If it is only slow, set ${TIMEOUT_VARIABLE} to the seconds that a reply may take.`,
    );
  }

  private stopAtLimit({ message, wait }: Failure): StopError {
    const asked = wait ? ` It asks for a wait of ${count(Math.ceil(wait / 1000), 'second')}.` : '';
    return this.stop(
      `The rate limit of ${this.options.address.shown} lets no request through (${message}).${asked} ` +
        "Run again later, or raise the key's limit.",
    );
  }

  private stop(message: string, lacksKey = false): StopError {
    const error = new StopError(lacksKey ? 'no-key' : 'endpoint', this.options.address.redact(message));
    this.options.stop(error);
    return error;
  }
}

/** Endpoints word their refusal of a schema in many ways, so any refused request is tried once without. */
function extraToDrop(
  { kind, message }: Fault,
  request: ModelRequest,
  extras: Extras,
): keyof Extras | undefined {
  const refused = kind === 'request' || kind === 'settings';
  const encrypts = request.model.api === 'responses' && extras.encryptedReasoning;
  if (refused && encrypts && /encrypted|\binclude\b/i.test(message)) return 'encryptedReasoning';
  if (!request.schema || !extras.schema) return undefined;
  const blamed = /response_format|json.schema|grammar/i.test(message);
  return refused || (kind === 'passing' && blamed) ? 'schema' : undefined;
}

function replyOf({ message, ending, usage }: Completion, duration: number): ModelReply {
  if (ending === 'filtered') throw new TrialError("The endpoint's content filter withheld the reply.");
  return { message, cutOff: ending === 'cut-off', usage, seconds: duration / 1000 };
}
