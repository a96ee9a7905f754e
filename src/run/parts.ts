// A trial is made of parts: each reply of a model or, where the host calls a model by itself, the whole trace.
// What was asked before in the same slot of the same case gets the same part. So two sides share a trial for as
// long as their requests are the same, and an edited check grades the trace that there is.

import { memoised } from '../core/collections.js';
import { StepgateError } from '../core/errors.js';
import { digest, digestOfText } from '../core/json.js';
import type { ModelClient } from '../model/model.js';
import { modelIdentity } from '../store/identity.js';
import type { ModelSpec } from '../suite/config.js';

/** A part that would have to be paid for, in a start that may only use the cache. */
class NotCachedError extends StepgateError {}

const modelDigest = memoised((model: ModelSpec) => digest(modelIdentity(model)));

interface Sources {
  /** The parts that this run has asked for, by key. */
  ofRun: Map<string, Promise<unknown>>;
  /** Absent when the trial may take nothing from the cache. */
  findCached?(key: string): unknown;
  mayAsk: boolean;
}

/** The parts of one start of a trial. */
export class Parts {
  /** Those that did not come from the cache, by key. */
  readonly fresh = new Map<string, unknown>();
  usedCache = false;
  private readonly questions: string[] = [];

  /** Starts share their parts when they have the same `scope`. */
  constructor(
    private readonly scope: string,
    private readonly sources: Sources,
  ) {}

  async once<T>(question: string, ask: () => Promise<T>): Promise<T> {
    const { ofRun, findCached, mayAsk } = this.sources;
    // A judge that is asked the same thing again is meant to answer anew.
    const key = `${this.scope} ${question} ${this.questions.filter((asked) => asked === question).length}`;
    this.questions.push(question);
    if (!ofRun.has(key)) {
      const cached = findCached?.(key);
      this.usedCache ||= cached !== undefined;
      if (cached !== undefined) return cached as T;
      if (!mayAsk) throw new NotCachedError();
      ofRun.set(key, ask());
    }
    const part = (await ofRun.get(key)) as T;
    this.fresh.set(key, part);
    return part;
  }

  /** Names all that was asked so far. */
  asked(): string {
    return digestOfText(this.questions.join()).slice(0, 16);
  }

  /** The client, with each reply as a part. */
  through(client: ModelClient): ModelClient {
    return {
      ...client,
      complete: (request) => {
        // As text, because the model sees the order of keys.
        const sent = JSON.stringify([
          modelDigest(request.model),
          request.messages,
          request.tools,
          request.schema,
          ...(request.verbatim ? [request.verbatim] : []),
        ]);
        return this.once(digestOfText(sent), () => client.complete(request));
      },
    };
  }
}
