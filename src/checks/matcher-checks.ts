import { describeMatcher } from '../match/describe.js';
import {
  type Matcher,
  matchersOf,
  type SemanticJudge,
  type StepExpectation,
  type StepPattern,
} from '../match/expectation.js';
import { matchSteps } from '../match/steps.js';
import { valueMisses } from '../match/value.js';
import { type CheckResult, TOP_SCORE } from '../schema/trial.js';
import { describeScore, judgedResult, resultOf } from './check-result.js';
import type { JudgeScore } from './judge/question.js';
import type { Grading } from './scope.js';

export function stepResults(expectation: StepExpectation, { scope, engines, ask }: Grading): CheckResult[] {
  const { mode, patterns } = expectation;
  const best = new Map<string, JudgeScore>();
  const judge: SemanticJudge = (statement, value, of) => {
    const judgement = ask({ kind: 'value', statement, turn: scope.turn, value: { of, value } });
    if (judgement.score > (best.get(statement)?.score ?? -1)) best.set(statement, judgement);
    return judgement.holds;
  };
  /** One call need only fit, but it must fit every statement. */
  const decisive = (expected: StepPattern[]): JudgeScore | undefined =>
    expected
      .flatMap(matchersOf)
      .flatMap(({ semantic }) => (semantic === undefined ? [] : (best.get(semantic) ?? [])))
      .sort((a, b) => a.score - b.score)[0];

  const findings = matchSteps(expectation, scope.steps, { engines, judge, earlier: scope.earlier });
  return findings.map((finding, index) => {
    const result = resultOf(`steps.${mode}`, 'toolCorrectness', finding);
    const judgement = decisive(
      findings.length === patterns.length ? patterns.slice(index, index + 1) : patterns,
    );
    const isBan = mode === 'not_contains';
    // When the two disagree, something else decided the check, such as the order of the steps.
    if (!judgement || (judgement.holds !== isBan) !== result.passed) return result;
    return {
      ...result,
      explanations: result.passed ? [] : [...result.explanations, describeScore(judgement)],
      // A higher score is always the better one.
      judged: { score: isBan ? TOP_SCORE - judgement.score : judgement.score, reason: judgement.reason },
    };
  });
}

export function outputResult(condition: Matcher, { scope, engines, ask }: Grading): CheckResult {
  const name = Object.keys(condition)
    .join()
    .replace(/[A-Z]/, (letter) => `_${letter.toLowerCase()}`);
  const id = `output.${name}`;
  // The line break that ends a program's output is no part of the answer, nor that of a YAML block.
  const trimmed = typeof condition.equals === 'string' ? { equals: condition.equals.trim() } : condition;
  const label = `output ${describeMatcher(trimmed)}`;
  const rule = (statement: string): JudgeScore => ask({ kind: 'answer', statement, turn: scope.turn });
  if (condition.semantic !== undefined) {
    const miss = `The output does not satisfy: ${condition.semantic}`;
    return judgedResult(id, 'taskCompletion', { label, miss }, rule(condition.semantic));
  }
  const misses = valueMisses('the output', trimmed, scope.output.trim(), {
    engines,
    judge: (statement) => rule(statement).holds,
    earlier: [...scope.earlier, ...scope.steps.flat()],
  });
  return resultOf(id, 'taskCompletion', { label, misses });
}
