import { TrialError } from '../core/errors.js';
import { type MatchContext, matchersOf } from '../match/context.js';
import { describeMatcher } from '../match/describe.js';
import type { Matcher } from '../match/expectation.js';
import { matchSteps } from '../match/steps.js';
import { conditionsOf, valueMisses } from '../match/value.js';
import type { Check } from '../suite/check.js';
import { resultOf } from './check-result.js';
import type { CheckResult } from './grade.js';
import type { Scope } from './scope.js';

export function matchersIn(check: Check): Matcher[] {
  if (check.kind === 'steps') return check.patterns.flatMap(matchersOf);
  return check.kind === 'output' ? [check.matcher] : [];
}

export function unsupported(kind: string): never {
  throw new TrialError(`Judged checks are not supported: this case uses '${kind}'.`, false);
}

/** The results of one check. Their ids name only its kind, until `placeResults` numbers them. */
export function runCheck(check: Check, scope: Scope, context: MatchContext): CheckResult[] {
  switch (check.kind) {
    case 'steps':
      return matchSteps(check, scope.steps, context).map((finding) =>
        resultOf(`steps.${check.mode}`, 'toolCorrectness', finding),
      );
    case 'output':
      return conditionsOf(check.matcher).map((condition) => outputResult(condition, scope, context));
    default:
      return unsupported(check.kind);
  }
}

/** Gives a scope's results their final ids, as in `turns[1].steps.contains[0]`, and names their turn. */
export function placeResults(results: CheckResult[], { turn, reached }: Scope, turns: number): CheckResult[] {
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

function outputResult(condition: Matcher, { output, steps }: Scope, context: MatchContext): CheckResult {
  const name = Object.keys(condition)
    .join()
    .replace(/[A-Z]/, (letter) => `_${letter.toLowerCase()}`);
  const earlier = [...context.earlier, ...steps.flat()];
  // The line break that ends a program's output is no part of the answer, nor that of a YAML block.
  const trimmed = typeof condition.equals === 'string' ? { equals: condition.equals.trim() } : condition;
  return resultOf(`output.${name}`, 'taskCompletion', {
    label: `output ${describeMatcher(trimmed)}`,
    misses: valueMisses('the output', trimmed, output.trim(), { ...context, earlier }),
  });
}
