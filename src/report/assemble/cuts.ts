// What a run left undone, because its budget was spent or its verdict was settled.

import { StopError } from '../../core/errors.js';
import { count, listOf } from '../../core/wording.js';
import type { DecidedCase } from '../../run/case-run.js';
import type { Report } from '../../schema/report.js';
import type { Verdict } from '../../schema/trial.js';
import { hasMissed } from '../../stats/steering.js';

export const CUT_NOTES: Record<NonNullable<DecidedCase['cutBy']>, string> = {
  budget: 'The budget ran out before this case was decided.',
  verdict: 'Not decided, since the run was FAIL already and proofs stop at ten. --case decides any one.',
};

/** The run's stop, with what was cut when the budget had paid for the first look. */
export function withCuts(
  stop: Report['stop'],
  records: readonly DecidedCase[],
  controls: { isCut: boolean },
): Report['stop'] {
  if (stop?.kind !== 'budget' || records.some(({ error }) => error instanceof StopError)) return stop;
  const cut = records.filter(({ cutBy }) => cutBy === 'budget');
  const missed = cut.filter(hasMissed).length;
  const hasRegressed = records.some(({ finding }) => finding.kind === 'regressed');
  const undone = [
    ...(missed > 0 ? [`deciding ${count(missed, 'case')} that missed`] : []),
    ...(cut.length > missed ? [`further trials of ${count(cut.length - missed, 'case')} that passed`] : []),
    ...(controls.isCut ? ['the control'] : []),
    ...(hasRegressed ? ['any blame that is not shown'] : []),
  ];
  const cuts = undone.length > 0 ? `, but this was cut: ${listOf(undone, Infinity)}` : '';
  return { ...stop, afterFirstLook: true, message: `${stop.message} Every case had its first look${cuts}.` };
}

/** The run stopped before every case had its first look. */
export function stoppedShort({ stop }: Pick<Report, 'stop'>): boolean {
  return stop !== undefined && !stop.afterFirstLook;
}

/** A missing key may only flag, and so does a budget that paid for the first look. */
export function verdictOfStop(
  { kind, afterFirstLook }: NonNullable<Report['stop']>,
  withoutKey: Verdict,
): Verdict {
  if (kind === 'no-key') return withoutKey;
  return afterFirstLook ? 'FLAG' : 'ERROR';
}
