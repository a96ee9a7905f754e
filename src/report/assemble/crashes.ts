import type { CaseReport } from '../../schema/case-report.js';
import type { Trial } from '../../schema/trial.js';
import type { BySide } from '../../stats/case-trials.js';
import { crashesRose, startsOf } from '../../stats/crashes.js';

/** Undefined when every start on the head finished. */
export function describeCrashes(trials: BySide<Trial[]>): string | undefined {
  const [base, head] = [startsOf(trials.base), startsOf(trials.head)];
  if (head.crashes === 0) return undefined;
  const onBase = base.starts > 0 ? `, and ${base.crashes} of ${base.starts} on the baseline` : '';
  const [cause] = trials.head.flatMap(({ crashes = [] }) => crashes);
  return `The agent crashed or timed out in ${head.crashes} of ${head.starts} starts on the head${onBase}. ${cause}`;
}

/** A rise may show only across a target's cases, or only in one of them. */
export function crashFlag(cases: readonly CaseReport[]): string | undefined {
  const compared = cases.filter(({ base }) => base).map(({ trials }) => trials);
  const pooled = { base: compared.flatMap(({ base }) => base), head: compared.flatMap(({ head }) => head) };
  if (crashesRose(pooled)) return describeCrashes(pooled);
  const risen = cases.find(({ trials }) => crashesRose(trials, cases.length));
  return risen && `In ${risen.name}: ${describeCrashes(risen.trials)}`;
}
