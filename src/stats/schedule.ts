import pLimit from 'p-limit';
import { allSettledOrThrow, failureOf } from '../core/async.js';
import { groupBy } from '../core/collections.js';
import { StopError } from '../core/errors.js';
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
import { observerOf } from './observe.js';
import type { Rule } from './rule.js';
import { hasMissed, type Steering, steerByBelief } from './steering.js';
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
}

/** The trials that a case gets whatever they show. */
export function firstLook(
  { hasBase, isInferred, criticalTrials = 0 }: Pick<CaseTerms, 'hasBase' | 'isInferred' | 'criticalTrials'>,
  rule: Rule,
): Side[] {
  const onHead = Array<Side>(Math.max(rule.screenTrials, criticalTrials)).fill('head');
  return hasBase && !isInferred ? ['base', ...onHead] : onHead;
}

/** A case that has had its first look is no error when the budget runs out: it stands on the trials that it has. */
export function keepVerdictsSoFar(records: readonly CaseRecord[], rule: Rule): void {
  for (const record of records) {
    const { error, source, trials } = record;
    if (!(error instanceof StopError && error.kind === 'budget')) continue;
    const due = firstLook(source.terms, rule);
    if (!due.every((side) => trials.screen[side].length >= due.filter((own) => own === side).length))
      continue;
    record.error = undefined;
    record.cutBy = 'budget';
  }
}

/** What the stages of one schedule work with. */
interface Schedule {
  steering: Steering;
  rule: Rule;
  /** Does one stage for each case that has met no error. */
  forEach(cases: readonly CaseRecord[], stage: (record: CaseRecord) => Promise<void>): Promise<unknown>;
  /** How many more cases may FAIL the run before further proofs would tell the reviewer nothing. */
  proofsLeft(): number;
}

async function settle(
  record: CaseRecord,
  hypotheses: Hypotheses,
  tests: TestCount,
  { steering, rule }: Schedule,
): Promise<void> {
  const { trials, source } = record;
  const suspectsFall = steering.suspectsFall.bind(steering, record);
  // A critical case's own trials come on top, or they could leave no room to prove a judged check's fall.
  const withRoom = { ...rule, maxTrials: rule.maxTrials + (source.terms.criticalTrials ?? 0) };
  record.tests = tests;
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

async function findSuspects(
  wave: readonly CaseRecord[],
  schedule: Schedule,
): Promise<Map<CaseRecord, Hypotheses>> {
  const { steering, rule, forEach } = schedule;
  await forEach(wave, (record) => sampleWhile(record, () => steering.nextScreening(record), 'screen', rule));
  return new Map(
    wave.flatMap((record) => {
      const hypotheses = !record.error && steering.hypothesesOf(record);
      return hypotheses ? [[record, hypotheses] as const] : [];
    }),
  );
}

function spare(records: readonly CaseRecord[]): void {
  for (const record of records.filter(hasMissed)) record.cutBy = 'verdict';
}

async function confirmSuspects(
  suspects: ReadonlyMap<CaseRecord, Hypotheses>,
  tests: TestCount,
  schedule: Schedule,
): Promise<void> {
  const waiting = [...suspects.keys()];
  // The batches start small, so that a tight budget finishes one proof.
  for (let size = 1; waiting.length > 0 && schedule.proofsLeft() > 0; size *= 3) {
    await schedule.forEach(waiting.splice(0, Math.min(size, schedule.proofsLeft())), async (record) => {
      const hypotheses = suspects.get(record) as Hypotheses;
      // Version 1 first worked towards the bar that a suspect would face alone.
      if (schedule.rule.isVersion1) await settle(record, hypotheses, countTests([hypotheses]), schedule);
      await settle(record, hypotheses, tests, schedule);
    });
  }
  spare(waiting);
}

/**
 * Screens and confirms one wave after another. Each is given its share of the false alarms before its first fresh
 * trial, so what it proves stands however early the run ends. New skills are tested with the first.
 */
async function runWaves(records: readonly CaseRecord[], schedule: Schedule): Promise<Shortfall[]> {
  const { steering, rule } = schedule;
  const ofNewSkills = records.filter(({ source }) => source.terms.isOfNewSkill);
  const newSkills = [...groupBy(ofNewSkills, ({ source }) => source.suite).values()];
  const others = records.filter(({ source, error }) => !source.terms.isOfNewSkill && !error);
  const [first = { records: [], share: 1 }, ...later] = steering
    .wavesOf(others)
    .filter((wave) => wave.records.length > 0);
  const left = { regression: 1, failing: 1 };
  const shortfalls: Shortfall[] = [];
  const unproved = new Map<CaseRecord, Hypotheses>();
  for (const [index, wave] of [first, ...later].entries()) {
    if (schedule.proofsLeft() <= 0) {
      spare(wave.records);
      continue;
    }
    const suspects = await findSuspects(wave.records, schedule);
    const skills = index === 0 ? newSkills : [];
    const tests = countTests([...suspects.values()]);
    tests.failing += skills.length;
    for (const kind of ['regression', 'failing'] as const) {
      if (tests[kind] === 0) continue;
      const share = left[kind] * (index < later.length ? wave.share : 1);
      tests[kind] /= share;
      left[kind] -= share;
    }
    await confirmSuspects(suspects, tests, schedule);
    for (const [record, hypotheses] of suspects)
      if (record.finding.kind === 'none') unproved.set(record, hypotheses);
    const found = await allSettledOrThrow(skills.map((cases) => holdToThreshold(cases, rule, tests)));
    shortfalls.push(...found.flatMap((shortfall) => shortfall ?? []));
  }

  // What the later waves did not need goes back to the earlier ones. Only a run that screened them all can tell.
  if (schedule.proofsLeft() <= 0 || others.some(({ error }) => error)) return shortfalls;
  await schedule.forEach([...unproved.keys()], (record) => {
    const { regression, failing } = record.tests as TestCount;
    const tests = { regression: regression * (1 - left.regression), failing: failing * (1 - left.failing) };
    return settle(record, unproved.get(record) as Hypotheses, tests, schedule);
  });
  return shortfalls;
}

/** One full proof makes the run FAIL, so the other cases that fail on both sides are spared theirs. */
async function proveOneAlreadyFailing(records: readonly CaseRecord[], schedule: Schedule): Promise<void> {
  if (records.some(failsRun)) return;
  for (const record of records) {
    const { finding, source, tests } = record;
    if (finding.kind !== 'already_failing' || source.terms.alreadyFailing !== 'fail' || !tests) continue;
    record.finding = { kind: 'none' };
    const hypotheses = { regressions: [], failing: { check: finding.check } };
    const error = await failureOf(
      settle(record, hypotheses, { ...tests, provesAlreadyFailing: true }, schedule),
    );
    if (isPastRecording(error, schedule.rule)) record.finding = finding;
    else record.error = error;
    if (record.finding.kind !== 'none') return;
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
