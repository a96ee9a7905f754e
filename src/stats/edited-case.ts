import { failureOf } from '../core/async.js';
import { UnrecordedError } from '../core/errors.js';
import type { Tally } from '../schema/trial.js';
import { type CaseRecord, pairOf, type TrialSource } from './case-record.js';
import { allTrials, type Side } from './case-trials.js';
import { isWorthPursuing, LIGHT_PROOF } from './confirmation.js';
import { type PairOutcome, regressionEValue } from './e-values.js';
import type { Rule } from './rule.js';

async function compare(record: CaseRecord, former: TrialSource, rule: Rule, needed: number): Promise<void> {
  const { trials, source } = record;
  const pairs: PairOutcome[] = [];
  const hasRoom = (): boolean =>
    pairs.length < trials.fresh.length || allTrials(trials, 'head').length < rule.maxTrials;
  while (regressionEValue(pairs) < needed && isWorthPursuing(pairs) && hasRoom()) {
    // The head's fresh trials are read again from the first, so none is chosen for its outcome.
    const slot = { series: 'confirm', index: pairs.length } as const;
    const { base, head } = await pairOf(former.run('base', slot), source.run('head', slot));
    trials.fresh[slot.index] ??= { head };
    pairs.push({ base: base.grade.passed, head: head.grade.passed });
  }
  const evidence = regressionEValue(pairs);
  const of = (side: Side): Tally => ({
    passed: pairs.filter((pair) => pair[side]).length,
    trials: pairs.length,
  });
  if (evidence >= needed) record.finding = { kind: 'failing', former: of('base') };
  // A likely fall is not the baseline's debt, which the policy may ignore.
  else if (evidence >= LIGHT_PROOF && source.terms.alreadyFailing !== 'fail') {
    record.finding = { kind: 'none', sinceEdit: { base: of('base'), head: of('head') } };
  }
}

/**
 * Tests whether an edited case that both sides fail does worse than its former version did on the baseline.
 * It takes the case's share of the budget for failing cases, which nothing else has spent unless the run
 * is FAIL already.
 */
export async function compareWithFormer(record: CaseRecord, former: TrialSource, rule: Rule): Promise<void> {
  const needed = (record.tests?.failing ?? Infinity) / rule.falseAlarm.failing;
  const error = await failureOf(compare(record, former, rule, needed));
  // Release 0.1.0 made no such comparison, so its recordings keep their finding.
  if (error instanceof UnrecordedError) return;
  // A case that blocks as already failing does so whatever the comparison would have shown.
  if (record.source.terms.alreadyFailing !== 'fail') record.error = error;
}
