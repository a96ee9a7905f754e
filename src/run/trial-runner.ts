import { TrialError } from '../core/errors.js';
import type { Trial } from '../schema/trial.js';
import type { Scrubber } from '../scrub/scrubbed.js';
import { identify, type KeyContext, type TrialIdentity, type TrialSpec } from '../store/identity.js';
import type { TrialCache } from '../store/trial-cache.js';

const ATTEMPTS = 3;

/** What a trial is made with. */
interface TrialSteps {
  /** Runs it and grades it, once. */
  attempt(spec: TrialSpec): Promise<Trial>;
  scrubber: Scrubber;
  keys: KeyContext;
  cache: TrialCache | undefined;
  onTrial(wasCached: boolean): void;
}

/** An error is never an outcome: a trial that crashed or timed out is run again, and then the case is an error. */
async function attemptUntilDone(spec: TrialSpec, { attempt }: TrialSteps): Promise<Trial> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt(spec);
    } catch (error) {
      if (!(error instanceof TrialError && error.retryable) || tries === ATTEMPTS) throw error;
    }
  }
}

/** Finds or runs a trial, scrubs it and keeps it. One that is asked for twice is run once. */
export function createTrialRunner(steps: TrialSteps): (spec: TrialSpec) => Promise<Trial> {
  const { scrubber, keys, cache, onTrial } = steps;
  const asked = new Map<string, Promise<Trial>>();

  async function obtain(identity: TrialIdentity, spec: TrialSpec): Promise<Trial> {
    const found = await cache?.find(identity, spec);
    const trial = await scrubber.scrub(found ?? (await attemptUntilDone(spec, steps)));
    cache?.keep(identity, trial, found ? 'found' : 'run');
    onTrial(found !== undefined);
    return trial;
  }

  return async (spec) => {
    const identity = await identify(spec, keys);
    const key = `${identity.caseId} ${identity.gradeKey} ${identity.slot}`;
    const trial = asked.get(key) ?? obtain(identity, spec);
    asked.set(key, trial);
    return trial;
  };
}
