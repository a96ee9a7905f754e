import pLimit from 'p-limit';
import { allSettledOrThrow, failureOf } from '../core/async.js';
import type { BroadDrop } from '../schema/report.js';
import { runRounds } from './broad-drop.js';
import {
  type CaseRecord,
  failsRun,
  isPastRecording,
  openRecord,
  pairOf,
  sample,
  type TrialSource,
} from './case-record.js';
import {
  confirm,
  countTests,
  type Hypotheses,
  hypothesesOf,
  nextScreening,
  type TestCount,
} from './confirmation.js';
import { observe } from './observe.js';
import type { Rule } from './rule.js';

export interface ScheduleOptions {
  /** How many cases are screened at once. */
  window: number;
  onScreened?: (done: number, total: number) => void;
}

export interface Decisions<S extends TrialSource> {
  records: CaseRecord<S>[];
  broadDrops: BroadDrop[];
  tests: TestCount;
}

async function screen(record: CaseRecord, rule: Rule): Promise<void> {
  for (;;) {
    const sides = nextScreening(record.trials, record.source.terms, rule);
    if (sides.length === 0) return;
    await sample(record, sides, 'screen');
  }
}

async function settle(
  record: CaseRecord,
  hypotheses: Hypotheses,
  rule: Rule,
  tests: TestCount,
): Promise<void> {
  const { trials, source } = record;
  for (;;) {
    const step = confirm(trials, hypotheses, source.terms, rule, tests);
    if ('finding' in step) {
      record.finding = step.finding;
      return;
    }
    const slot = { series: 'confirm', index: trials.fresh.length } as const;
    const base = step.next === 'pair' ? source.run('base', slot) : undefined;
    trials.fresh.push(await pairOf(base, source.run('head', slot)));
  }
}

/** One full proof makes the run FAIL, so the other cases that fail on both sides are spared theirs. */
async function proveOneAlreadyFailing(
  records: readonly CaseRecord[],
  rule: Rule,
  tests: TestCount,
): Promise<void> {
  if (records.some(failsRun)) return;
  for (const record of records) {
    if (record.finding.kind !== 'already_failing' || !record.source.terms.blocksIfAlreadyFailing) continue;
    record.finding = { kind: 'none' };
    const error = await failureOf(
      settle(record, { regressions: [] }, rule, { ...tests, provesAlreadyFailing: true }),
    );
    if (isPastRecording(error, records)) record.finding = { kind: 'already_failing' };
    else record.error = error;
    if (record.finding.kind !== 'none') return;
  }
}

/**
 * Screens every case, confirms the suspects and looks for a broad drop. The outcome depends only on
 * what each slot's trial gave, never on timing, so cached trials always give the same verdict.
 */
export async function decideCases<S extends TrialSource>(
  sources: readonly S[],
  rule: Rule,
  { window, onScreened }: ScheduleOptions,
): Promise<Decisions<S>> {
  const records = sources.map(openRecord);
  const admit = pLimit(window);
  let screened = 0;
  onScreened?.(screened, records.length);
  const screenings = records.map((record) =>
    admit(async () => {
      record.error = await failureOf(screen(record, rule));
      onScreened?.(++screened, records.length);
      return record.error ? undefined : hypothesesOf(record.trials, record.source.terms);
    }),
  );
  const allTests = Promise.all(screenings).then(countTests);

  // The bar of proof depends on how many suspects there are, which is known only when screening
  // ends. A suspect first works towards the bar that it would face alone, so that it need not wait.
  const decide = async (record: CaseRecord, hypotheses: Hypotheses): Promise<void> => {
    await settle(record, hypotheses, rule, countTests([hypotheses]));
    record.finding = { kind: 'none' };
    await settle(record, hypotheses, rule, await allTests);
  };
  await allSettledOrThrow([
    allTests,
    ...records.map(async (record, index) => {
      const hypotheses = await screenings[index];
      if (hypotheses) record.error = await failureOf(decide(record, hypotheses));
      if (!record.error) record.error = await failureOf(observe(record, rule));
    }),
  ]);
  const tests = await allTests;
  await proveOneAlreadyFailing(records, rule, tests);
  return { records, tests, broadDrops: await runRounds(records, rule) };
}
