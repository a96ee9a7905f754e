import { TrialError } from '../core/errors.js';
import type { Trial } from '../schema/trial.js';
import type { Scrubber } from '../scrub/scrubbed.js';
import { identify, type KeyContext, type TrialIdentity, type TrialSpec } from '../store/identity.js';
import type { TrialCache } from '../store/trial-cache.js';
import type { CaseVersion } from '../suite/suite.js';

const ATTEMPTS = 3;

/** What a trial is made with. */
interface TrialSteps {
  /** Runs it and grades it, once. */
  attempt(spec: TrialSpec): Promise<Trial>;
  scrubber: Scrubber;
  keys: KeyContext;
  cache: TrialCache | undefined;
  /** The recording is all that there is. */
  isReplay: boolean;
  onTrial(wasCached: boolean): void;
}

/** An error is never an outcome: a trial that crashed or timed out is run again, and then the case is an error. */
async function attemptUntilDone(spec: TrialSpec, { attempt }: TrialSteps): Promise<Trial> {
  const crashes: string[] = [];
  for (;;) {
    try {
      const trial = await attempt(spec);
      return crashes.length > 0 ? { ...trial, crashes } : trial;
    } catch (error) {
      if (!(error instanceof TrialError && error.retryable) || crashes.length + 1 === ATTEMPTS) throw error;
      crashes.push(error.message);
    }
  }
}

export interface TrialRunner {
  /** Graded, scrubbed and kept. */
  trial(spec: TrialSpec): Promise<Trial>;
  /** From now on these cases take nothing from the cache. Says whether any of them had. */
  renew(versions: readonly CaseVersion[]): boolean;
}

/** Finds or runs a trial, scrubs it and keeps it. One that is asked for twice is run once. */
export function createTrialRunner(steps: TrialSteps): TrialRunner {
  const { scrubber, keys, cache, onTrial } = steps;
  const asked = new Map<string, Promise<Trial>>();
  const cached = new Map<string, CaseVersion>();
  const renewed = new Set<CaseVersion>();

  async function obtain(key: string, identity: TrialIdentity, spec: TrialSpec): Promise<Trial> {
    const found = renewed.has(spec.version) ? undefined : await cache?.find(identity, spec);
    if (found) cached.set(key, spec.version);
    const trial = await scrubber.scrub(found ?? (await attemptUntilDone(spec, steps)));
    cache?.keep(identity, trial, found ? 'found' : 'run');
    onTrial(found !== undefined);
    return trial;
  }

  return {
    async trial(spec) {
      const identity = await identify(spec, keys);
      const key = `${identity.caseId} ${identity.gradeKey} ${identity.slot}`;
      const trial = asked.get(key) ?? obtain(key, identity, spec);
      asked.set(key, trial);
      return trial;
    },
    renew(versions) {
      if (steps.isReplay) return false;
      for (const version of versions) renewed.add(version);
      const stale = [...cached].filter(([, version]) => renewed.has(version));
      for (const [key] of stale) asked.delete(key);
      return stale.length > 0;
    },
  };
}
