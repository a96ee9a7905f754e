// After the first look, cases are screened and their suspects confirmed in waves, likeliest first.

import { allSettledOrThrow, failureOf } from '../core/async.js';
import { groupBy } from '../core/collections.js';
import { type CaseRecord, failsRun, isPastRecording, pairOf, sampleWhile } from './case-record.js';
import { confirm, countTests, type Hypotheses, type TestCount } from './confirmation.js';
import { holdToThreshold, type Shortfall } from './new-skill.js';
import type { Rule } from './rule.js';
import { hasMissed, type Steering } from './steering.js';

/** What the stages of one schedule work with. */
export interface Schedule {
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
export async function runWaves(records: readonly CaseRecord[], schedule: Schedule): Promise<Shortfall[]> {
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
export async function proveOneAlreadyFailing(
  records: readonly CaseRecord[],
  schedule: Schedule,
): Promise<void> {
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
