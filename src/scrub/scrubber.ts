import { setImmediate as nextTick } from 'node:timers/promises';
import type { Environment } from '../core/environment.js';
import { StepgateError } from '../core/errors.js';
import { gitleaksDetector, localDetector } from './detectors.js';
import { locateGitleaks } from './gitleaks.js';
import { type Draft, Pass } from './pass.js';
import type { Scrubbed, Scrubber, ScrubPolicy } from './scrubbed.js';

interface ScrubberOptions {
  /** The keys and tokens that this run holds. */
  secrets: readonly string[];
  policy: ScrubPolicy;
  env: Environment;
}

/** After this many, a text in which every removal uncovers another is removed whole. */
const ROUNDS = 5;

/** Scans again whatever changed, so the result is one that scrubbing leaves as it is. */
async function settle(pass: Pass, drafts: readonly Draft[]): Promise<void> {
  let open = drafts;
  for (let round = 1; open.length > 0; round++) open = await pass.apply(open, round > ROUNDS);
}

/** Another's error may quote the text that it choked on, so only our own messages are kept. */
function withoutScannedText(error: unknown): StepgateError {
  if (error instanceof StepgateError) return error;
  return new StepgateError(
    `The scrubber stopped on an unexpected ${error instanceof Error ? error.name : 'error'}.`,
  );
}

export function createScrubber({ secrets, policy, env }: ScrubberOptions): Scrubber {
  const finished = new WeakSet<object>();
  const local = new Pass(localDetector(secrets, policy), finished);
  const program = locateGitleaks(env.PATH ?? env.Path);
  const gitleaks = program && new Pass(gitleaksDetector(program, policy), finished);
  let waiting: Draft[] = [];
  let latest: Promise<void> = Promise.resolve();

  /** Batches run in turn, so calls pile up behind a slow one, and a failure fails all that follow. */
  async function scrubWaiting(previous: Promise<void>): Promise<void> {
    await previous;
    await nextTick();
    const drafts = waiting;
    waiting = [];
    await settle(local, drafts);
    if (gitleaks) await settle(local, await gitleaks.apply(drafts));
  }

  return {
    async scrub<T>(value: T): Promise<Scrubbed<T>> {
      const draft: Draft = { value };
      if (waiting.push(draft) === 1) latest = scrubWaiting(latest);
      await latest.catch((error: unknown) => Promise.reject(withoutScannedText(error)));
      if (typeof draft.value === 'object' && draft.value !== null) finished.add(draft.value);
      return draft.value as Scrubbed<T>;
    },
  };
}
