import { TrialError } from '../core/errors.js';
import { stableDifferences } from '../diff/step-stability.js';
import type { DiffFilter } from '../diff/step-view.js';
import type { Trace } from '../schema/trace.js';
import type { Trial } from '../schema/trial.js';
import { type CaseRecord, sampleWhile } from './case-record.js';
import { type BySide, missesOf, type Side, talliesOf, trialsBySide } from './case-trials.js';
import { seemsToCrashMore, TRIALS_TO_CONFIRM_CRASHES } from './crashes.js';
import { scoreDrift, TRIALS_TO_CONFIRM_DRIFT } from './drift.js';
import type { Rule } from './rule.js';
import { assess, isPassing } from './status.js';
import { BASE_MISSES, withHistory } from './steering.js';

const TRIALS_TO_CONFIRM_STEPS = 4;
/** A change of steps blocks nothing, and in a large run this many cases show what it is. */
const STEP_CHANGES_IN_LARGE_RUN = 20;
/** Four misses against four passes happen by chance to at most one case in 256. */
const TRIALS_TO_CONFIRM_FIX = 4;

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

/** Beliefs about a poor check give up on it early, so a fix shows only in trials that are run for that. */
function seemsFixed(record: CaseRecord, rule: Rule): boolean {
  const { base, head } = talliesOf(record.trials, undefined);
  const past = withHistory(record, undefined).base;
  // A large run has too many cases that missed once by chance.
  const isKnown = !rule.isLarge || past.trials >= BASE_MISSES;
  const hasFailed = isKnown && base.trials > 0 && base.passed === 0 && past.passed * 5 < past.trials;
  return hasFailed && missesOf(head) === 0 && !rule.isVersion1;
}

function nextObservation(record: CaseRecord, rule: Rule, skipsSteps: boolean): Side[] {
  if (!isPassing(assess(record, rule).status)) return [];
  const trials = trialsBySide(record.trials);
  const shortOf = (wanted: number): Side[] => sidesShortOf(Math.min(wanted, rule.maxTrials), record, trials);
  if (scoreDrift(trials, rule.threshold).length > 0) return shortOf(TRIALS_TO_CONFIRM_DRIFT);
  if (seemsToCrashMore(trials)) return shortOf(TRIALS_TO_CONFIRM_CRASHES);
  if (!skipsSteps && stepsDiffer(trials, record.source.filter)) return shortOf(TRIALS_TO_CONFIRM_STEPS);
  // One trial at a time, since a single pass on the baseline ends it.
  return seemsFixed(record, rule) ? shortOf(TRIALS_TO_CONFIRM_FIX).slice(0, 1) : [];
}

/** Gives the stage that samples a passing case while it seems fixed, or its steps, scores or crashes seem to have changed. */
export function observerOf(
  records: readonly CaseRecord[],
  rule: Rule,
): (record: CaseRecord) => Promise<void> {
  const seemsChanged = ({ trials, source }: CaseRecord): boolean =>
    stepsDiffer(trialsBySide(trials), source.filter);
  const skipped = new Set(
    rule.isLarge && !rule.isVersion1 ? records.filter(seemsChanged).slice(STEP_CHANGES_IN_LARGE_RUN) : [],
  );
  return async (record) => {
    try {
      await sampleWhile(record, () => nextObservation(record, rule, skipped.has(record)), 'later', rule);
    } catch (error) {
      if (!(error instanceof TrialError)) throw error;
      // These trials can FLAG at worst, and so can the lack of them.
      record.unconfirmed = error;
    }
  };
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
