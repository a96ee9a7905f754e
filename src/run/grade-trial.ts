import { type GradeRequest, resultOf, type Scope } from '../checks/check-kind.js';
import { JudgeBatch } from '../checks/judge/batch.js';
import type { Ask } from '../checks/judge/question.js';
import {
  faultResults,
  limitResults,
  mockNotes,
  scopeFitResults,
  triggerResults,
  turnLimitNotes,
  verifyResults,
} from '../checks/trial-checks.js';
import { memoised } from '../core/collections.js';
import { stepsInHistory } from '../hosts/history.js';
import { withVariables } from '../hosts/variables.js';
import { loadEngines, NotRecordedError } from '../match/expectation.js';
import { checkKindOf } from '../registry.js';
import { outputOf, type Trace } from '../schema/trace.js';
import type { CheckResult, Grade } from '../schema/trial.js';
import { type CaseSpec, type Check, checksOf } from '../suite/suite.js';

const enginesFor = memoised((spec: CaseSpec) =>
  loadEngines(checksOf(spec).flatMap((check) => checkKindOf(check).matchers?.(check) ?? [])),
);

/** Filled here and not when loading, since stored trials are found by the checks as they were written. */
const withFilledChecks = memoised((spec: CaseSpec): CaseSpec => {
  if (spec.matchesAsWritten || Object.keys(spec.vars).length === 0) return spec;
  const fill = (checks: Check[]): Check[] =>
    checks.map((check) => (checkKindOf(check).takesVariables ? withVariables(check, spec.vars) : check));
  const turns = spec.turns.map((turn) => ({ ...turn, checks: fill(turn.checks) }));
  return { ...spec, turns, checks: fill(spec.checks) };
});

async function withPreparedChecks(request: GradeRequest, scope: Scope): Promise<Scope> {
  const checks = scope.checks.map(
    (check) => checkKindOf(check).prepare?.(check, { request, scope }) ?? check,
  );
  return { ...scope, checks: await Promise.all(checks) };
}

/** Grades one trial. Throws a non-retryable TrialError when a check cannot be evaluated. */
export async function gradeTrial(given: GradeRequest): Promise<Grade> {
  const request = { ...given, caseSpec: withFilledChecks(given.caseSpec) };
  const { caseSpec, trace } = request;
  const scopes = scopesOf(caseSpec, trace);
  const checked = await Promise.all(
    scopes.filter(({ checks }) => checks.length > 0).map((scope) => withPreparedChecks(request, scope)),
  );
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
        const results = scope.checks.flatMap((check) =>
          checkKindOf(check).grade(check, { request, scope, engines, ask }),
        );
        return placeResults(results, scope, caseSpec.user?.maxTurns ?? caseSpec.turns.length);
      }),
    ),
    ...evaluate(() => verifyResults(request)),
    ...evaluate(() => limitResults(request)),
  ];
  const gradeOf = (checks: CheckResult[], scopeFit: number | null): Grade => ({
    passed: checks.every(({ passed }) => passed),
    checks,
    scopeFit,
    notes: [...mockNotes(request), ...turnLimitNotes(request, checks)],
  });

  // The checks run once to learn what they ask, and again with the answers.
  const batch = new JudgeBatch();
  const unjudged = checksWith(batch.note);
  if (batch.isEmpty) return gradeOf(unjudged, null);
  if (trace.halt) return gradeOf(withoutJudge(unjudged, checksWith(refuse)), null);
  const { ask, scopeFit } = await batch.put(request, scopes);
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

/** Gives a scope's results their final ids, as in `turns[1].steps.contains[0]`, and names their turn. */
function placeResults(results: CheckResult[], { turn, reached }: Scope, turns: number): CheckResult[] {
  const seen = new Map<string, number>();
  return results.map((result) => {
    const index = seen.get(result.id) ?? 0;
    seen.set(result.id, index + 1);
    if (turn === undefined) return { ...result, id: `${result.id}[${index}]` };
    const id = `turns[${turn}].${result.id}[${index}]`;
    const label = turns > 1 ? `turn ${turn + 1}: ${result.label}` : result.label;
    if (!reached) {
      return {
        ...result,
        id,
        label,
        passed: false,
        explanations: [`The agent stopped before turn ${turn + 1}.`],
      };
    }
    const place = turns > 1 && !result.passed ? [`That was in turn ${turn + 1}.`] : [];
    return { ...result, id, label, explanations: [...result.explanations, ...place] };
  });
}

/** Each turn in order, and then the whole case. */
export function scopesOf(caseSpec: CaseSpec, trace: Trace): Scope[] {
  const history = stepsInHistory(caseSpec.history);
  const steps = trace.turns.map((turn) => turn.steps);
  const turns = caseSpec.turns.map(
    ({ checks }, turn): Scope => ({
      checks,
      turn,
      reached: turn < trace.turns.length,
      steps: steps.slice(turn, turn + 1),
      offset: steps.slice(0, turn).flat().length,
      output: trace.turns[turn]?.output ?? '',
      earlier: [...history, ...steps.slice(0, turn).flat()],
    }),
  );
  return [
    ...turns,
    { checks: caseSpec.checks, reached: true, steps, offset: 0, output: outputOf(trace), earlier: history },
  ];
}
