import { memoised } from '../core/collections.js';
import { loadEngines, NotRecordedError } from '../match/expectation.js';
import type { CheckResult, Grade } from '../schema/trial.js';
import type { CaseSpec } from '../suite/suite.js';
import { resultOf } from './check-result.js';
import { JudgeBatch } from './judge/batch.js';
import type { Ask } from './judge/question.js';
import { scopeFitResults } from './judged-checks.js';
import { type GradeRequest, scopesOf } from './scope.js';
import { matchersIn, placeResults, runCheck } from './scope-checks.js';
import { faultResults, limitResults, mockNotes, triggerResults, verifyResults } from './trial-checks.js';

const enginesFor = memoised(({ checks, turns }: CaseSpec) =>
  loadEngines([...checks, ...turns.flatMap((turn) => turn.checks)].flatMap(matchersIn)),
);

/** Grades one trial. Throws a non-retryable TrialError when a check cannot be evaluated. */
export async function gradeTrial(request: GradeRequest): Promise<Grade> {
  const { caseSpec, trace } = request;
  const scopes = scopesOf(caseSpec, trace);
  const checked = scopes.filter(({ checks }) => checks.length > 0);
  const engines = await enginesFor(caseSpec);

  // An agent that halts leaves gaps in its trace. It has failed, and the gaps must not turn that into an error.
  const evaluate = (results: () => CheckResult[]): CheckResult[] => {
    try {
      return results();
    } catch (error) {
      if (trace.halt && error instanceof NotRecordedError) return [];
      throw error;
    }
  };
  const checksWith = (ask: Ask): CheckResult[] => [
    ...faultResults(trace),
    ...evaluate(() => triggerResults(request)),
    ...checked.flatMap((scope) =>
      evaluate(() => {
        const results = scope.checks.flatMap((check) => runCheck(check, { request, scope, engines, ask }));
        return placeResults(results, scope, caseSpec.turns.length);
      }),
    ),
    ...evaluate(() => verifyResults(request)),
    ...evaluate(() => limitResults(request)),
  ];
  const gradeOf = (checks: CheckResult[], scopeFit: number | null): Grade => ({
    passed: checks.every(({ passed }) => passed),
    checks,
    scopeFit,
    notes: mockNotes(trace),
  });

  // The checks run once to learn what they ask, and again with the answers.
  const batch = new JudgeBatch();
  const unjudged = checksWith(batch.note);
  if (batch.isEmpty) return gradeOf(unjudged, null);
  if (trace.halt) return gradeOf(withoutJudge(unjudged, checksWith(refuse)), null);
  const { ask, scopeFit } = await batch.hold(request, scopes);
  return gradeOf([...checksWith(ask), ...scopeFitResults(scopeFit)], scopeFit?.score ?? null);
}

const refuse: Ask = () => ({ score: 0, reason: '', holds: false });

/**
 * Keeps the results that are the same whether a judge grants everything or nothing, and misses the rest.
 * Left out, they would count as held, and a head that finishes could regress against a baseline that never does.
 */
function withoutJudge(granted: readonly CheckResult[], refused: readonly CheckResult[]): CheckResult[] {
  return granted.map((result, index) => {
    if (!result.judged && result.passed === refused[index]?.passed) return result;
    const { id, dimension, label } = result;
    return resultOf(id, dimension, {
      label,
      misses: ['Nothing was judged, since the agent did not finish.'],
    });
  });
}
