import { type Matcher, matchersOf } from '../match/expectation.js';
import { conditionsOf } from '../match/value.js';
import type { CheckResult } from '../schema/trial.js';
import type { Check } from '../suite/suite.js';
import { spanNeeds, turnNeeds } from '../timbal/checks/rules.js';
import { spanResults } from '../timbal/checks/span-check.js';
import { turnResults } from '../timbal/checks/turn-check.js';
import { judgedCheck } from './judged-checks.js';
import { outputResult, stepResults } from './matcher-checks.js';
import type { Grading, Scope } from './scope.js';
import { standardResults } from './standard/grade.js';

export function matchersIn(check: Check): Matcher[] {
  if (check.kind === 'timbal-turn') return turnNeeds(check.validators);
  if (check.kind === 'timbal-spans') return spanNeeds(check.validators);
  if (check.kind === 'steps') return check.patterns.flatMap(matchersOf);
  return check.kind === 'output' ? [check.matcher] : [];
}

/** The results of one check. Their ids name only its kind, until `placeResults` numbers them. */
export function runCheck(check: Check, grading: Grading): CheckResult[] {
  switch (check.kind) {
    case 'steps':
      return stepResults(check, grading);
    case 'output':
      return conditionsOf(check.matcher).map((condition) => outputResult(condition, grading));
    case 'standard':
      return standardResults(check, grading);
    case 'timbal-turn':
      return turnResults(check.validators, grading);
    case 'timbal-spans':
      return spanResults(check.validators, grading);
    default:
      return [judgedCheck(check, grading)];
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
