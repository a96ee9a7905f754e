import type { CaseStatus } from '../schema/case-report.js';
import type { Verdict } from '../schema/trial.js';
import type { GatePolicy } from '../suite/config.js';
import { allTrials, type CaseTerms, type CaseTrials, missesOf, tally } from './case-trials.js';
import { type Finding, isSuspect } from './confirmation.js';

/** A case that passes 95% of the time misses this often in about one run in two thousand. */
const MISSES_TO_BE_FLAKY = 4;

export function statusOf(trials: CaseTrials, terms: CaseTerms, finding: Finding): CaseStatus {
  if (finding.kind !== 'none') return finding.kind;
  const head = tally(allTrials(trials, 'head'));
  const isUnsteady = missesOf(head) >= MISSES_TO_BE_FLAKY || missesOf(head) >= head.passed;
  if (terms.isKnownFailing && (isUnsteady || isSuspect(trials))) return 'known_failing';
  if (isUnsteady) return 'flaky';
  const base = tally(allTrials(trials, 'base'));
  return base.trials > 0 && base.passed === 0 && missesOf(head) === 0 ? 'fixed' : 'passed';
}

export function alreadyFailingPolicy(policy: GatePolicy, isBenchmark: boolean): 'fail' | 'flag' | 'ignore' {
  return policy.alreadyFailing ?? (isBenchmark ? 'flag' : 'fail');
}

const VERDICT_BY_POLICY = { fail: 'FAIL', flag: 'FLAG', ignore: 'PASS' } as const;

export function verdictOf(status: CaseStatus, policy: GatePolicy, isBenchmark: boolean): Verdict {
  switch (status) {
    case 'passed':
    case 'fixed':
      return 'PASS';
    case 'flaky':
    case 'known_failing':
      return 'FLAG';
    case 'expectation_changed':
      return VERDICT_BY_POLICY[policy.changedExpectations];
    case 'already_failing':
      return VERDICT_BY_POLICY[alreadyFailingPolicy(policy, isBenchmark)];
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
