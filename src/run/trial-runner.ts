import pLimit, { type LimitFunction } from 'p-limit';
import { gradeTrial } from '../checks/grade-trial.js';
import { StopError, TrialError } from '../core/errors.js';
import type { Hosts } from '../hosts/host.js';
import type { Model } from '../model/model.js';
import type { Trial } from '../schema/trial.js';
import type { Scrubber } from '../scrub/scrubbed.js';
import type { TrialSpec } from '../store/identity.js';
import type { TrialCache } from '../store/trial-cache.js';

const ATTEMPTS = 3;

export interface Workshop {
  hosts: Hosts;
  judge: Model;
  scrubber: Scrubber;
  trialCache: TrialCache | undefined;
  keyOf: (order: TrialSpec) => Promise<string>;
  threshold: number;
  concurrency: number;
  signal: AbortSignal;
  onTrial: () => void;
  onStop: (error: StopError) => void;
}

/** Runs, grades, scrubs and keeps trials. A trial that is ordered twice is run once. */
export class TrialRunner {
  readonly counts = { trials: 0, cachedTrials: 0 };
  private readonly ordered = new Map<string, Promise<Trial>>();
  private readonly limit: LimitFunction;

  constructor(private readonly workshop: Workshop) {
    this.limit = pLimit(workshop.concurrency);
  }

  async run(order: TrialSpec): Promise<Trial> {
    const key = await this.workshop.keyOf(order);
    const trial = this.ordered.get(key) ?? this.obtain(key, order);
    this.ordered.set(key, trial);
    return trial;
  }

  private async obtain(key: string, order: TrialSpec): Promise<Trial> {
    const { trialCache, scrubber, onTrial } = this.workshop;
    const found = trialCache?.find(key);
    const trial = await scrubber.scrub(found ?? (await this.runWithRetries(order)));
    trialCache?.keep(key, trial, found ? 'found' : 'run');
    this.counts.trials++;
    if (found) this.counts.cachedTrials++;
    onTrial();
    return trial;
  }

  /** An error is never an outcome: the trial is run again, and then the case is an error. */
  private async runWithRetries(order: TrialSpec): Promise<Trial> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.runOnce(order);
      } catch (error) {
        if (error instanceof StopError) this.workshop.onStop(error);
        if (!(error instanceof TrialError && error.retryable) || attempt === ATTEMPTS) throw error;
      }
    }
  }

  private async runOnce({ variant, version, judge, slot, control = false }: TrialSpec): Promise<Trial> {
    const { hosts, threshold, signal } = this.workshop;
    const shared = {
      target: variant.target,
      settings: version.settings,
      caseSpec: version.case.spec,
      control,
    };
    const trace = await this.limit(() => {
      signal.throwIfAborted();
      return hosts.run({ ...shared, model: variant.model, trial: trialNumber(slot) });
    });
    const grade = await gradeTrial({
      ...shared,
      trace,
      threshold,
      judge: { model: this.workshop.judge, spec: judge },
    });
    return { trace, grade };
  }
}

/** Distinct for each of a case's trials, since a user's agent may seed itself with it. */
function trialNumber({ series, index }: TrialSpec['slot']): number {
  return ['sample', 'confirm', 'round', 'blame'].indexOf(series) * 1000 + index;
}
