import { allSettledOrThrow } from '../core/async.js';
import { type StepgateError, UnrecordedError } from '../core/errors.js';
import type { DiffFilter } from '../diff/step-view.js';
import type { Trial } from '../schema/trial.js';
import { allTrials, type CaseTerms, type CaseTrials, noTrials, type Side } from './case-trials.js';
import type { Finding, TestCount } from './confirmation.js';
import type { Rule } from './rule.js';

/**
 * Which of a case's trials this is. A `sample` depends on its own side alone, so a later run can
 * reuse it. The others are evidence about two variants and belong to that pair, because a hosted
 * model drifts between one day's trials and the next's.
 */
export interface Slot {
  series: 'sample' | 'confirm' | 'round' | 'blame';
  index: number;
}

/** How a baseline trial of an earlier run went. */
export interface PastOutcome {
  /** The ids of the checks that it missed. */
  missed: readonly string[];
  /** What it counts for, beside a trial of this run. */
  weight: number;
}

/** Gives the trials of one case, on either side. */
export interface TrialSource {
  /** Cases of one suite are tested together for a broad drop. Null for a case that only advises. */
  suite: string | null;
  terms: CaseTerms;
  filter: DiffFilter;
  history: readonly PastOutcome[];
  /** Rejects with a StepgateError when the trial cannot be evaluated. */
  run(side: Side, slot: Slot): Promise<Trial>;
}

/** A case and all that is known of it so far. */
export interface CaseRecord<S extends TrialSource = TrialSource> {
  source: S;
  trials: CaseTrials;
  finding: Finding;
  samples: Record<Side, number>;
  /** What its proofs were held to, if it was a suspect. */
  tests?: TestCount;
  /** Why it did not get all the trials that it was due: the run was FAIL many times over, or the budget was spent. */
  cutBy?: 'verdict' | 'budget';
  /** Why the case could not be decided. */
  error?: StepgateError;
  /** Why a change in the steps or scores of a passing case was left unconfirmed. */
  unconfirmed?: StepgateError;
}

export function openRecord<S extends TrialSource>(source: S): CaseRecord<S> {
  return { source, trials: noTrials(), finding: { kind: 'none' }, samples: { base: 0, head: 0 } };
}

/** A judge can be wrong once, so its checks are left to the rule. */
function missesDeterministicCheck({ grade }: Trial): boolean {
  return grade.checks.some(({ passed, judged, dimension }) => !passed && !judged && dimension !== 'scopeFit');
}

/** Which of a critical case's head trials first missed, if any did. */
export function criticalMissOf({ source: { suite, terms }, trials }: CaseRecord): number | undefined {
  if (terms.criticalTrials === undefined || terms.isKnownFailing) return undefined;
  // A former version that the baseline misses too must not block the change that mends it.
  if (suite === null && allTrials(trials, 'base').some(missesDeterministicCheck)) return undefined;
  const index = allTrials(trials, 'head').findIndex(missesDeterministicCheck);
  return index < 0 ? undefined : index;
}

export function failsRun(record: CaseRecord): boolean {
  const { kind } = record.finding;
  const fails = kind === 'regressed' || kind === 'failing' || criticalMissOf(record) !== undefined;
  return fails && record.source.suite !== null;
}

/** Whether this only says that a recording has no more, where the run may be decided from what it holds. */
export function isPastRecording(error: unknown, { isVersion1, isPartial }: Rule): boolean {
  return error instanceof UnrecordedError && Boolean(isVersion1 || isPartial);
}

/** When both sides end in an error, the head's is the one that the author can mend. */
export async function pairOf<Base>(
  onBase: Base,
  onHead: Promise<Trial>,
): Promise<{ base: Awaited<Base>; head: Trial }> {
  const [head, base] = await allSettledOrThrow([onHead, onBase]);
  return { base, head };
}

/** Runs the next sample of each side named, and files those that finish, in order. The head's error comes first. */
export async function sample(
  record: CaseRecord,
  sides: readonly Side[],
  into: 'screen' | 'later',
): Promise<void> {
  const started = sides.map((side) => ({
    side,
    trial: record.source.run(side, { series: 'sample', index: record.samples[side]++ }),
  }));
  const headFirst = started.toSorted((a, b) => Number(b.side === 'head') - Number(a.side === 'head'));
  const ends = await Promise.allSettled(
    headFirst.map(async ({ side, trial }) => ({ side, trial: await trial })),
  );
  for (const end of ends)
    if (end.status === 'fulfilled') record.trials[into][end.value.side].push(end.value.trial);
  for (const end of ends) if (end.status === 'rejected') throw end.reason;
}

/** Samples for as long as `next` names a side. */
export async function sampleWhile(
  record: CaseRecord,
  next: () => Side[],
  into: 'screen' | 'later',
  rule: Rule,
): Promise<void> {
  try {
    for (let sides = next(); sides.length > 0; sides = next()) await sample(record, sides, into);
  } catch (error) {
    if (!isPastRecording(error, rule)) throw error;
  }
}
