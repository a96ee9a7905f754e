import pLimit from 'p-limit';
import { allSettledOrThrow, failureOf } from '../core/async.js';
import { StopError } from '../core/errors.js';
import type { BroadDrop } from '../schema/report.js';
import { runRounds } from './broad-drop.js';
import { type CaseRecord, failsRun, openRecord, sample, type TrialSource } from './case-record.js';
import type { CaseTerms, Side } from './case-trials.js';
import type { Shortfall } from './new-skill.js';
import { observerOf } from './observe.js';
import type { Rule } from './rule.js';
import { steerByBelief } from './steering.js';
import { steerAsVersion1 } from './version-1.js';
import { proveOneAlreadyFailing, runWaves, type Schedule } from './waves.js';

export interface ScheduleOptions {
  /** How many cases are screened at once. */
  window: number;
  /** Called as cases get their first look. */
  onScreened?: (done: number, total: number) => void;
}

export interface Decisions<S extends TrialSource> {
  records: CaseRecord<S>[];
  broadDrops: BroadDrop[];
  shortfalls: Shortfall[];
}

/** The trials that a case gets whatever they show. */
export function firstLook(
  { hasBase, isInferred, criticalTrials = 0 }: Pick<CaseTerms, 'hasBase' | 'isInferred' | 'criticalTrials'>,
  rule: Rule,
): Side[] {
  const onHead = Array<Side>(Math.max(rule.screenTrials, criticalTrials)).fill('head');
  const onBase = Array<Side>(hasBase ? (rule.baseTrials ?? Number(!isInferred)) : 0).fill('base');
  return [...onBase, ...onHead];
}

/** A case that has had its first look is no error when the budget runs out: it stands on the trials that it has. */
export function keepVerdictsSoFar(records: readonly CaseRecord[], rule: Rule): void {
  for (const record of records) {
    const { error, source, trials } = record;
    if (!(error instanceof StopError && error.kind === 'budget')) continue;
    const due = firstLook(source.terms, rule);
    const isShort = (side: Side): boolean =>
      trials.screen[side].length < due.filter((own) => own === side).length;
    if (isShort('base') || isShort('head')) continue;
    record.error = undefined;
    record.cutBy = 'budget';
  }
}

/**
 * Spends in the order that serves the verdict best: a first look at every case, the suspects, second looks, and then
 * changed steps and a broad drop. The outcome depends only on what each slot's trial gave, never on timing, so
 * cached trials always give the same verdict.
 */
export async function decideCases<S extends TrialSource>(
  sources: readonly S[],
  rule: Rule,
  { window, onScreened }: ScheduleOptions,
): Promise<Decisions<S>> {
  const records = sources.map(openRecord);
  const admit = pLimit(window);
  const forEach: Schedule['forEach'] = (cases, stage) =>
    allSettledOrThrow(
      cases.map((record) =>
        admit(async () => {
          record.error ??= await failureOf(stage(record));
        }),
      ),
    );

  let seen = 0;
  onScreened?.(seen, records.length);
  await forEach(records, (record) =>
    sample(record, firstLook(record.source.terms, rule), 'screen').finally(() =>
      onScreened?.(++seen, records.length),
    ),
  );

  const steering = rule.isVersion1 ? steerAsVersion1(rule) : steerByBelief(records, rule);
  const proofsLeft = (): number => rule.mostProofs - records.filter(failsRun).length;
  const schedule = { steering, rule, forEach, proofsLeft };
  const shortfalls = await runWaves(records, schedule);
  await proveOneAlreadyFailing(records, schedule);
  if (proofsLeft() > 0) await forEach(records, observerOf(records, rule));
  return { records, shortfalls, broadDrops: await runRounds(records, steering, rule) };
}
