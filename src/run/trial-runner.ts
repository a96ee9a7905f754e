import { isDeepStrictEqual } from 'node:util';
import { failureOf } from '../core/async.js';
import { SideError, SimulatorError, TrialError, UnrecordedError } from '../core/errors.js';
import type { GateOptions } from '../plan/options.js';
import type { Trial } from '../schema/trial.js';
import type { Scrubbed, Scrubber } from '../scrub/scrubbed.js';
import { identify, type KeyContext, type TrialIdentity, type TrialSpec } from '../store/identity.js';
import type { TrialCache } from '../store/trial-cache.js';
import type { CaseVersion } from '../suite/suite.js';
import { Parts } from './parts.js';

const ATTEMPTS = 3;

/** What a trial is made with. */
interface TrialSteps {
  /** Runs it and grades it, once. */
  attempt(spec: TrialSpec, identity: TrialIdentity, parts: Parts): Promise<Trial>;
  scrubber: Scrubber;
  keys: KeyContext;
  cache: TrialCache | undefined;
  onTrial(wasCached: boolean): void;
  /** Told of a trial once for each side that it serves. */
  watch?: GateOptions['onTrial'];
}

export interface TrialRunner {
  /** Graded, scrubbed and kept. */
  trial(spec: TrialSpec): Promise<Trial>;
  /** Whether `trial` would make no request and run no code. */
  isFree(spec: TrialSpec): Promise<boolean>;
  /** From now on these cases take nothing from the cache. Says whether any of them had. */
  renew(versions: readonly CaseVersion[]): boolean;
}

/** Finds or runs a trial, scrubs it and keeps it. One that is asked for twice is run once. */
export function createTrialRunner(steps: TrialSteps): TrialRunner {
  const { attempt, scrubber, keys, cache, onTrial } = steps;
  const asked = new Map<string, Promise<Trial>>();
  const ofRun = new Map<string, Promise<unknown>>();
  const cached = new Map<string, CaseVersion>();
  const watched = new Set<string>();
  const renewed = new Set<CaseVersion>();
  const cacheFor = ({ version }: TrialSpec): TrialCache | undefined =>
    renewed.has(version) ? undefined : cache;

  /** Only samples are shared between variants. The other slots are evidence, so each side runs its own. */
  function partsOf(
    spec: TrialSpec,
    { caseId, runKey, slot }: TrialIdentity,
    start: number,
    mayAsk = true,
  ): Parts {
    const scope = [caseId, slot, start, spec.slot.series === 'sample' ? '' : runKey].join(' ');
    return new Parts(scope, { ofRun, findCached: cacheFor(spec)?.findPart, mayAsk });
  }

  /** An error is never an outcome: a trial that crashed or timed out is run again, and then the case is an error. */
  async function attemptUntilDone(spec: TrialSpec, identity: TrialIdentity): Promise<[Trial, Parts]> {
    const crashes: string[] = [];
    for (let start = 0; ; start++) {
      const parts = partsOf(spec, identity, start);
      try {
        const trial = await attempt(spec, identity, parts);
        return [crashes.length > 0 ? { ...trial, crashes } : trial, parts];
      } catch (error) {
        if (!(error instanceof TrialError && error.retryable) || start + 1 === ATTEMPTS) throw error;
        // Crashes are held against a side.
        if (!(error instanceof SimulatorError)) crashes.push(error.message);
      }
    }
  }

  /** The parts are scrubbed with their trial, which may be all that shows a value to be secret. */
  async function keepParts(trial: Trial, { fresh }: Parts): Promise<void> {
    if (!cache?.keepParts) return;
    const parts = [...fresh.values()];
    const scrubbed = await scrubber.scrub({ trial, parts });
    // One that scrubbing would alter is not what the model said, so no later trial may go on from it.
    if (isDeepStrictEqual(scrubbed.parts, parts)) cache.keepParts(fresh as Scrubbed<typeof fresh>);
  }

  async function obtain(key: string, identity: TrialIdentity, spec: TrialSpec): Promise<Trial> {
    const found = await cacheFor(spec)?.find(identity, spec);
    const [raw, parts] = found ? [found] : await attemptUntilDone(spec, identity);
    const [trial] = await Promise.all([scrubber.scrub(raw), parts && keepParts(raw, parts)]);
    if (!parts || parts.usedCache) cached.set(key, spec.version);
    cache?.keep(identity, trial, found ? 'found' : 'run');
    onTrial(!parts || (parts.usedCache && parts.fresh.size === 0));
    return trial;
  }

  async function show(key: string, spec: TrialSpec, pending: Promise<Trial>): Promise<void> {
    const { suitePath: suite, version, side, slot, control: isControl = false, isFormer = false } = spec;
    if (!steps.watch || watched.has(`${side} ${key}`)) return;
    watched.add(`${side} ${key}`);
    const outcome = await pending.catch((error: unknown) => {
      if (error instanceof TrialError || error instanceof SideError) return { error: error.message };
      throw error;
    });
    steps.watch(
      await scrubber.scrub({ suite, name: version.case.name, side, slot, isControl, isFormer, outcome }),
    );
  }

  return {
    async trial(spec) {
      const identity = await identify(spec, keys);
      const key = `${identity.caseId} ${identity.gradeKey} ${identity.slot}`;
      const trial = asked.get(key) ?? obtain(key, identity, spec);
      asked.set(key, trial);
      await show(key, spec, trial);
      return trial;
    },
    async isFree(spec) {
      const identity = await identify(spec, keys);
      const found = await cache?.find(identity, spec).catch((error: unknown) => {
        if (!(error instanceof UnrecordedError)) throw error;
      });
      if (found) return true;
      if (!cache?.findPart || spec.variant.target.runsCode || spec.version.case.spec.verify !== undefined)
        return false;
      return !(await failureOf(attempt(spec, identity, partsOf(spec, identity, 0, false))));
    },
    renew(versions) {
      if (cache?.isReplay) return false;
      for (const version of versions) renewed.add(version);
      const stale = [...cached].filter(([, version]) => renewed.has(version));
      for (const [key] of stale) asked.delete(key);
      return stale.length > 0;
    },
  };
}
