import { loadEngines, NotRecordedError } from '../match/context.js';
import { faultResults } from './agent-faults.js';
import type { CheckResult, Grade, GradeRequest } from './grade.js';
import { Hearing } from './judge/hearing.js';
import type { Ask } from './judge/question.js';
import { scopeFitResults } from './judged-checks.js';
import { mockNotes } from './mock-notes.js';
import { scopesOf } from './scope.js';
import { matchersIn, placeResults, runCheck } from './scope-checks.js';
import { limitResults, triggerResults, verifyResults } from './trial-checks.js';

/** Grades one trial. Throws a non-retryable TrialError when a check cannot be evaluated. */
export async function gradeTrial(request: GradeRequest): Promise<Grade> {
  const { exam, trace } = request;
  const scopes = scopesOf(exam, trace);
  const engines = await loadEngines(scopes.flatMap(({ checks }) => checks.flatMap(matchersIn)));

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
    ...scopes.flatMap((scope) =>
      evaluate(() => {
        const results = scope.checks.flatMap((check) => runCheck(check, { request, scope, engines, ask }));
        return placeResults(results, scope, exam.turns.length);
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
  const hearing = new Hearing();
  const unjudged = checksWith(hearing.note);
  if (hearing.isEmpty) return gradeOf(unjudged, null);
  if (trace.halt) return gradeOf(decidedAlike(unjudged, checksWith(refuse)), null);
  const { ask, scopeFit } = await hearing.hold(request, scopes);
  return gradeOf([...checksWith(ask), ...scopeFitResults(scopeFit)], scopeFit?.score ?? null);
}

const refuse: Ask = () => ({ score: 0, reason: '', holds: false });

/** The results that no judge could change: the same whether it grants everything or nothing. */
function decidedAlike(granted: readonly CheckResult[], refused: readonly CheckResult[]): CheckResult[] {
  return granted.filter(
    ({ passed, judged }, index) => !judged && !refused[index]?.judged && passed === refused[index]?.passed,
  );
}
