import type { CaseReport, CaseStatus } from '../schema/case-report.js';
import type { Tally, Verdict } from '../schema/trial.js';
import type { GatePolicy } from '../suite/config.js';
import { fallChance } from './belief.js';
import { type CaseRecord, criticalMissOf } from './case-record.js';
import {
  type CaseTerms,
  type CheckId,
  judgedChecks,
  missesOf,
  talliesOf,
  watchedChecks,
} from './case-trials.js';
import { isWeak } from './new-skill.js';
import type { Rule } from './rule.js';
import { BASE_MISSES } from './steering.js';

/** What a case's trials showed. */
export interface Assessment extends Pick<CaseReport, 'status' | 'standing' | 'fallChance' | 'criticalMiss'> {
  /** The check that the status is about, when it is about one. */
  check?: CheckId;
}

/** A case that passes 95% of the time misses this often in about one run in two thousand. */
const MISSES_TO_BE_FLAKY = 4;

export function isUnsteady(head: Tally): boolean {
  return missesOf(head) >= MISSES_TO_BE_FLAKY || missesOf(head) >= head.passed;
}

/** The likeliest fall, if it is more likely than not, or the head mostly misses what the baseline never does. */
function likelyFall({ trials, source, finding, cutBy }: CaseRecord, rule: Rule): Assessment | undefined {
  if (finding.kind === 'none' && finding.sinceEdit) {
    return { status: 'flaky', fallChance: fallChance(finding.sinceEdit, rule.fallsOneIn) };
  }
  const checks = watchedChecks(trials, source.terms);
  // Where so many cases are proved to have fallen, one more is no surprise.
  const fallsOneIn = cutBy === 'verdict' ? 1 : rule.fallsOneIn;
  const falls = checks.flatMap((check) => {
    const { base, head } = talliesOf(trials, check);
    if (base.passed === 0 || missesOf(head) === 0) return [];
    const chance = fallChance({ base, head }, fallsOneIn * (check === undefined ? 1 : checks.length));
    const isLikely = chance >= 0.5 || (missesOf(base) === 0 && missesOf(head) > head.passed);
    return isLikely ? [{ status: 'flaky', fallChance: chance, check } as const] : [];
  });
  return falls.sort((a, b) => b.fallChance - a.fallChance)[0];
}

/** The status of a case whose head misses, when no fall is likely. Undefined when its misses are stray ones. */
function debtOf({ trials, source: { terms } }: CaseRecord, rule: Rule): Assessment | undefined {
  const rateOf = ({ passed, trials }: Tally): number => passed / trials;
  const unsteady = judgedChecks(trials, terms)
    .map((check) => ({ check, ...talliesOf(trials, check) }))
    .filter(({ head }) => isUnsteady(head))
    .sort((a, b) => rateOf(a.head) - rateOf(b.head));
  const standing = unsteady.find(({ base }) => missesOf(base) > 0);
  if (!standing) {
    const [worst] = terms.hasBase && terms.alreadyFlaky === 'ignore' ? [] : unsteady;
    return worst && { status: 'flaky', check: worst.check };
  }
  const { check, base, head } = standing;
  if (terms.alreadyFailing === 'ignore') {
    // Where all debt is ignored no trial is spent on naming it, so the counts alone do.
    const fails =
      terms.alreadyFlaky === 'ignore' && [base, head].every((side) => rateOf(side) < rule.minPassRate);
    return { status: fails ? 'already_failing' : 'flaky', standing: true, check };
  }
  // A case that never passes must not go through as a flaky one because its proof was cut short.
  return { status: 'flaky', standing: head.passed > 0 || undefined, check };
}

export function assess(record: CaseRecord, rule: Rule): Assessment {
  const { trials, finding, source, error } = record;
  const { terms } = source;
  const criticalMiss = criticalMissOf(record);
  if (criticalMiss !== undefined && finding.kind !== 'regressed') return { status: 'failing', criticalMiss };
  if (error) return { status: 'error' };
  if (finding.kind === 'already_failing')
    return { status: finding.kind, standing: true, check: finding.check };
  if (finding.kind !== 'none') return { status: finding.kind, check: finding.check, criticalMiss };

  const { base, head } = talliesOf(trials, undefined);
  if (terms.isKnownFailing && (isUnsteady(head) || missesOf(head) >= 2)) return { status: 'known_failing' };
  if (terms.isOfNewSkill) return { status: isWeak(record, rule) ? 'flaky' : 'passed' };
  const missing = likelyFall(record, rule) ?? debtOf(record, rule);
  if (missing) return missing;
  const hasFailed = base.passed === 0 && base.trials >= Math.min(BASE_MISSES, rule.maxTrials);
  return { status: hasFailed && missesOf(head) === 0 ? 'fixed' : 'passed' };
}

const VERDICT_BY_POLICY = { fail: 'FAIL', flag: 'FLAG', ignore: 'PASS' } as const;

export function verdictOf(
  { status, standing }: Pick<Assessment, 'status' | 'standing'>,
  policy: CaseTerms & Pick<GatePolicy, 'changedExpectations'>,
): Verdict {
  switch (status) {
    case 'passed':
    case 'fixed':
      return 'PASS';
    case 'flaky':
      return standing || policy.isOfNewSkill ? VERDICT_BY_POLICY[policy.alreadyFlaky] : 'FLAG';
    case 'known_failing':
      return 'FLAG';
    case 'expectation_changed':
      return VERDICT_BY_POLICY[policy.changedExpectations];
    case 'already_failing':
      return VERDICT_BY_POLICY[policy.alreadyFailing];
    case 'failing':
    case 'regressed':
      return 'FAIL';
    case 'error':
      return 'ERROR';
  }
}

export function isPassing(status: CaseStatus): boolean {
  return status === 'passed' || status === 'fixed';
}
