import pLimit from 'p-limit';
import type { BroadDrop } from '../schema/report.js';
import { runRounds } from './broad-drop.js';
import {
  type CaseRecord,
  failsRun,
  failureOf,
  openRecord,
  type Sitting,
  sample,
  together,
} from './case-record.js';
import {
  confirm,
  countTests,
  nextScreening,
  type Suspicion,
  suspicionOf,
  type TestCount,
} from './confirmation.js';
import { observe } from './observe.js';
import type { Rule } from './rule.js';

export interface ScheduleOptions {
  /** How many cases are screened at once. */
  window: number;
  onScreened?: (done: number, total: number) => void;
}

export interface Examined<S extends Sitting> {
  records: CaseRecord<S>[];
  broadDrops: BroadDrop[];
}

async function screen(record: CaseRecord, rule: Rule): Promise<void> {
  for (;;) {
    const sides = nextScreening(record.history, record.sitting.terms, rule);
    if (sides.length === 0) return;
    await sample(record, sides, 'screen');
  }
}

async function settle(record: CaseRecord, suspicion: Suspicion, rule: Rule, tests: TestCount): Promise<void> {
  const { history, sitting } = record;
  for (;;) {
    const step = confirm(history, suspicion, sitting.terms, rule, tests);
    if ('finding' in step) {
      record.finding = step.finding;
      return;
    }
    const slot = { series: 'confirm', index: history.fresh.length } as const;
    const [base, head] = await together([
      step.next === 'pair' ? sitting.run('base', slot) : undefined,
      sitting.run('head', slot),
    ]);
    history.fresh.push({ base, head });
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
    if (record.finding.kind !== 'already_failing' || !record.sitting.terms.blocksIfAlreadyFailing) continue;
    record.finding = { kind: 'none' };
    record.error = await failureOf(
      settle(record, { regressions: [] }, rule, { ...tests, provesAlreadyFailing: true }),
    );
    if (record.finding.kind !== 'none') return;
  }
}

/**
 * Screens every case, confirms the suspects and looks for a broad drop. The outcome depends only on
 * what each slot's trial gave, never on timing, so cached trials always give the same verdict.
 */
export async function examine<S extends Sitting>(
  sittings: readonly S[],
  rule: Rule,
  { window, onScreened }: ScheduleOptions,
): Promise<Examined<S>> {
  const records = sittings.map(openRecord);
  const admit = pLimit(window);
  let screened = 0;
  onScreened?.(screened, records.length);
  const suspicions = records.map((record) =>
    admit(async () => {
      record.error = await failureOf(screen(record, rule));
      onScreened?.(++screened, records.length);
      return record.error ? undefined : suspicionOf(record.history, record.sitting.terms);
    }),
  );
  const allTests = Promise.all(suspicions).then(countTests);

  // The bar of proof depends on how many suspects there are, which is known only when screening
  // ends. A suspect first works towards the bar that it would face alone, so that it need not wait.
  const decide = async (record: CaseRecord, suspicion: Suspicion): Promise<void> => {
    await settle(record, suspicion, rule, countTests([suspicion]));
    record.finding = { kind: 'none' };
    await settle(record, suspicion, rule, await allTests);
  };
  await together([
    allTests,
    ...records.map(async (record, index) => {
      const suspicion = await suspicions[index];
      if (suspicion) record.error = await failureOf(decide(record, suspicion));
      if (!record.error) record.error = await failureOf(observe(record, rule));
    }),
  ]);
  await proveOneAlreadyFailing(records, rule, await allTests);
  return { records, broadDrops: await runRounds(records, rule) };
}
