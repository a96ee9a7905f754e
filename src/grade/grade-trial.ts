import { loadEngines, NotRecordedError, type Oracle } from '../match/context.js';
import { faultResults } from './agent-faults.js';
import type { CheckResult, Grade, GradeRequest } from './grade.js';
import { mockNotes } from './mock-notes.js';
import { scopesOf } from './scope.js';
import { matchersIn, placeResults, runCheck, unsupported } from './scope-checks.js';
import { limitResults, triggerResults, verifyResults } from './trial-checks.js';

/** Grades one trial. Throws a non-retryable TrialError when a check cannot be evaluated. */
export async function gradeTrial(request: GradeRequest): Promise<Grade> {
  const { exam, trace } = request;
  const scopes = scopesOf(exam, trace);
  const matchers = scopes.flatMap(({ checks }) => checks.flatMap(matchersIn));
  const oracle: Oracle = () => unsupported('semantic');
  if (matchers.some(({ semantic }) => semantic !== undefined)) unsupported('semantic');
  const engines = await loadEngines(matchers);

  // An agent that halts leaves gaps in its trace. It has failed, and the gaps must not turn that into an error.
  const evaluate = (results: () => CheckResult[]): CheckResult[] => {
    try {
      return results();
    } catch (error) {
      if (trace.halt && error instanceof NotRecordedError) return [];
      throw error;
    }
  };

  const checks = [
    ...faultResults(trace),
    ...evaluate(() => triggerResults(request)),
    ...scopes.flatMap((scope) =>
      evaluate(() => {
        const context = { engines, oracle, earlier: scope.earlier };
        const results = scope.checks.flatMap((check) => runCheck(check, scope, context));
        return placeResults(results, scope, exam.turns.length);
      }),
    ),
    ...evaluate(() => verifyResults(request)),
    ...evaluate(() => limitResults(request)),
  ];
  return { passed: checks.every(({ passed }) => passed), checks, scopeFit: null, notes: mockNotes(trace) };
}
