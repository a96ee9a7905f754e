import { TrialError } from '../core/errors.js';
import { stableDifferences } from '../diff/step-stability.js';
import type { DiffFilter } from '../diff/step-view.js';
import type { Trace } from '../schema/trace.js';
import type { Trial } from '../schema/trial.js';
import { type CaseRecord, sample } from './case-record.js';
import { allTrials, type BySide, type CaseTrials, type Side } from './case-trials.js';
import { seemsToCrashMore, TRIALS_TO_CONFIRM_CRASHES } from './crashes.js';
import type { Rule } from './rule.js';
import { scoreDrift, TRIALS_TO_CONFIRM_DRIFT } from './scores.js';
import { isPassing, statusOf } from './status.js';

const TRIALS_TO_CONFIRM_STEPS = 4;

export function trialsBySide(trials: CaseTrials): BySide<Trial[]> {
  return { base: allTrials(trials, 'base'), head: allTrials(trials, 'head') };
}

function stepsDiffer({ base, head }: BySide<Trial[]>, filter: DiffFilter): boolean {
  if (base.length === 0) return false;
  const traces = (trials: Trial[]): Trace[] => trials.map((trial) => trial.trace);
  return stableDifferences(traces(base), traces(head), filter).size > 0;
}

function sidesShortOf(wanted: number, record: CaseRecord, trials: BySide<Trial[]>): Side[] {
  const sides: Side[] = record.source.terms.hasBase ? ['base', 'head'] : ['head'];
  const fewest = Math.min(...sides.map((side) => trials[side].length));
  return fewest >= wanted ? [] : sides.filter((side) => trials[side].length === fewest);
}

/** Samples a passing case for as long as its steps, scores or crashes seem to have changed, and no longer. */
export async function observe(record: CaseRecord, rule: Rule): Promise<void> {
  while (isPassing(statusOf(record.trials, record.source.terms, record.finding))) {
    const trials = trialsBySide(record.trials);
    let wanted = 0;
    if (scoreDrift(trials, rule.threshold).length > 0) wanted = TRIALS_TO_CONFIRM_DRIFT;
    else if (seemsToCrashMore(trials)) wanted = TRIALS_TO_CONFIRM_CRASHES;
    else if (stepsDiffer(trials, record.source.filter)) wanted = TRIALS_TO_CONFIRM_STEPS;
    const sides = sidesShortOf(Math.min(wanted, rule.maxTrials), record, trials);
    if (sides.length === 0) return;
    try {
      await sample(record, sides, 'later');
    } catch (error) {
      if (!(error instanceof TrialError)) throw error;
      // These trials can FLAG at worst, and so can the lack of them.
      record.unconfirmed = error;
      return;
    }
  }
}

/** The changes that held over enough trials to be reported. */
export function confirmedChanges(record: CaseRecord, rule: Rule): { stepsChanged: boolean; drift: string[] } {
  const trials = trialsBySide(record.trials);
  const reached = (wanted: number): boolean =>
    sidesShortOf(Math.min(wanted, rule.maxTrials), record, trials).length === 0;
  return {
    stepsChanged: reached(TRIALS_TO_CONFIRM_STEPS) && stepsDiffer(trials, record.source.filter),
    drift: reached(TRIALS_TO_CONFIRM_DRIFT) ? scoreDrift(trials, rule.threshold) : [],
  };
}
