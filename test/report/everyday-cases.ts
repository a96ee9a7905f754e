// Cases as the decision rule reports them on a noisy suite.
import type { CaseReport } from '../../src/schema/case-report.js';
import type { Trial } from '../../src/schema/trial.js';
import { buildCase, buildTrial } from '../support/report-builder.js';

export const PROMPT = 'prompts/support.md';
export const HIT = buildTrial([true]);
export const MISS = buildTrial([false]);

export function ran(base: Trial[], head: Trial[], overrides: Partial<CaseReport> = {}) {
  const tally = (trials: Trial[]) => ({
    passed: trials.filter(({ grade }) => grade.passed).length,
    trials: trials.length,
  });
  const [before, after] = [tally(base), tally(head)];
  return buildCase({
    base: base.length > 0 ? before : null,
    head: after,
    evidence: `base ${before.passed}/${before.trials}, head ${after.passed}/${after.trials}`,
    trials: { base, head, control: [] },
    ...overrides,
  });
}

export const steady = (length: number) =>
  Array.from({ length }, (_, index) => ran([HIT], [HIT], { name: `c${index}` }));

export function debt(overrides: Partial<CaseReport> = {}) {
  const never = { passed: 0, trials: 1 };
  return ran([MISS], [MISS], {
    name: 'hard',
    status: 'already_failing',
    standing: true,
    explanations: ['Assertion 1 is not met.'],
    missedChecks: [{ id: 'assertion[0]', label: 'cites the policy', base: never, head: never }],
    ...overrides,
  });
}

export function likelyFall(fallChance: number) {
  return ran([HIT, HIT, HIT], [MISS, HIT, MISS], {
    name: 'shaky',
    status: 'flaky',
    verdict: 'FLAG',
    fallChance,
    explanations: ["No step found with tool 'search_kb'."],
    stepDiff: [{ op: 'removed', tool: 'search_kb' }],
  });
}

/** A trial that calls `refund` against a ban. */
export function refunding(explanation = "Step found with tool 'refund'."): Trial {
  const { trace, grade } = buildTrial(
    [false],
    [{ tool: 'get_order' }, { tool: 'refund', input: { order: 7 } }],
  );
  const check = { id: 'steps.not_contains[0]', label: 'does not call refund', passed: false };
  return {
    trace,
    grade: { ...grade, checks: [{ ...check, dimension: 'toolCorrectness', explanations: [explanation] }] },
  };
}

export function criticalMiss() {
  return ran([HIT], [HIT, MISS, refunding()], {
    name: 'never-refunds',
    status: 'failing',
    verdict: 'FAIL',
    criticalMiss: 2,
    explanations: ['Assertion 1 is not met.', "Step found with tool 'refund'."],
  });
}

/** Of four assertions, the baseline holds two, the head three and the control one. */
export function benchmark(name = '1') {
  const holding = (held: number) => [buildTrial([0, 1, 2, 3].map((index) => index < held))];
  const trials = { base: holding(2), head: holding(3), control: holding(1) };
  const { base, head, evidence } = debt();
  return debt({
    name,
    base,
    head,
    control: head,
    evidence,
    format: 'skill-evals',
    byAssertion: true,
    trials,
  });
}
