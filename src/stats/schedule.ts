import pLimit from 'p-limit';
import { allSettledOrThrow, failureOf } from '../core/async.js';
import { groupBy } from '../core/collections.js';
import type { BroadDrop } from '../schema/report.js';
import { runRounds } from './broad-drop.js';
import {
  type CaseRecord,
  failsRun,
  isPastRecording,
  openRecord,
  pairOf,
  sample,
  sampleWhile,
  type TrialSource,
} from './case-record.js';
import type { CaseTerms, Side } from './case-trials.js';
import { confirm, countTests, type Hypotheses, type TestCount } from './confirmation.js';
import { holdToThreshold, type Shortfall } from './new-skill.js';
import { observe } from './observe.js';
import type { Rule } from './rule.js';
import { type Steering, steerByBelief } from './steering.js';
import { steerAsVersion1 } from './version-1.js';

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
  tests: TestCount;
}

/** The trials that a case gets whatever they show. */
export function firstLook(
  { hasBase, criticalTrials = 0 }: Pick<CaseTerms, 'hasBase' | 'criticalTrials'>,
  rule: Rule,
): Side[] {
  const onHead = Array<Side>(Math.max(rule.screenTrials, criticalTrials)).fill('head');
  return hasBase ? ['base', ...onHead] : onHead;
}

async function settle(
  record: CaseRecord,
  hypotheses: Hypotheses,
  { steering, rule, tests }: { steering: Steering; rule: Rule; tests: TestCount },
): Promise<void> {
  const { trials, source } = record;
  const suspectsFall = steering.suspectsFall.bind(steering, record);
  // A critical case's own trials come on top, or they could leave no room to prove a judged check's fall.
  const withRoom = { ...rule, maxTrials: rule.maxTrials + (source.terms.criticalTrials ?? 0) };
  for (;;) {
    const step = confirm({ trials, terms: source.terms, hypotheses, suspectsFall }, withRoom, tests);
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
  proof: Parameters<typeof settle>[2],
): Promise<void> {
  if (records.some(failsRun)) return;
  const tests = { ...proof.tests, provesAlreadyFailing: true };
  for (const record of records) {
    const { finding, source } = record;
    if (finding.kind !== 'already_failing' || source.terms.alreadyFailing !== 'fail') continue;
    record.finding = { kind: 'none' };
    const hypotheses = { regressions: [], failing: { check: finding.check } };
    const error = await failureOf(settle(record, hypotheses, { ...proof, tests }));
    if (isPastRecording(error, proof.rule)) record.finding = finding;
    else record.error = error;
    if (record.finding.kind !== 'none') return;
  }
}

/**
 * Gives every case a first look, screens it, confirms the suspects and looks for a broad drop. The outcome
 * depends only on what each slot's trial gave, never on timing, so cached trials always give the same verdict.
 */
export async function decideCases<S extends TrialSource>(
  sources: readonly S[],
  rule: Rule,
  { window, onScreened }: ScheduleOptions,
): Promise<Decisions<S>> {
  const records = sources.map(openRecord);
  const admit = pLimit(window);
  /** Does one stage for each case that has met no error. */
  const forEach = (
    cases: readonly CaseRecord[],
    stage: (record: CaseRecord) => Promise<void>,
  ): Promise<unknown> =>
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
  const ofNewSkills = records.filter(({ source }) => source.terms.isOfNewSkill);
  const newSkills = [...groupBy(ofNewSkills, ({ source }) => source.suite).values()];
  const suspects = new Map<CaseRecord, Hypotheses>();
  await forEach(
    records.filter(({ source }) => !source.terms.isOfNewSkill),
    async (record) => {
      await sampleWhile(record, () => steering.nextScreening(record), 'screen', rule);
      const hypotheses = steering.hypothesesOf(record);
      if (hypotheses) suspects.set(record, hypotheses);
    },
  );

  const ofSuspects = countTests([...suspects.values()]);
  const tests = { ...ofSuspects, failing: ofSuspects.failing + newSkills.length };
  const proof = { steering, rule, tests };
  const shortfalls = await allSettledOrThrow(newSkills.map((cases) => holdToThreshold(cases, rule, tests)));
  await forEach(records, async (record) => {
    const hypotheses = suspects.get(record);
    if (hypotheses) {
      // Version 1 first worked towards the bar that a suspect would face alone.
      if (rule.isVersion1) await settle(record, hypotheses, { ...proof, tests: countTests([hypotheses]) });
      await settle(record, hypotheses, proof);
    }
    await observe(record, rule);
  });
  await proveOneAlreadyFailing(records, proof);
  const broadDrops = await runRounds(records, steering, rule);
  return { records, tests, broadDrops, shortfalls: shortfalls.flatMap((shortfall) => shortfall ?? []) };
}
