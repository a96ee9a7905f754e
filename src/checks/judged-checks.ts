import { stepsOf } from '../schema/trace.js';
import type { CheckResult } from '../schema/trial.js';
import type { Check } from '../suite/suite.js';
import { judgedResult, resultOf } from './check-result.js';
import { isUnrunCommand } from './judge/material.js';
import type { JudgeAnswer, Question } from './judge/question.js';
import { testerNamed } from './judge/tester.js';
import { type Grading, stepNumbers } from './scope.js';

type Judged = Extract<Check, { kind: 'expected-output' | 'assertion' | 'steps-semantic' | 'tester' }>;

/** A check that is one question to a judge. */
export function judgedCheck(check: Judged, { request, scope, ask }: Grading): CheckResult {
  const { turn } = scope;
  const steps = stepNumbers(scope);
  const commandsNotRun = stepsOf(request.trace)
    .slice(0, scope.offset + steps.length)
    .some(isUnrunCommand);
  switch (check.kind) {
    case 'expected-output': {
      const statement = check.description;
      // An answer that rests on a command can be told from a wrong one only by seeing that it never ran.
      const question: Question = { kind: 'expected_output', statement, turn };
      const judgement = ask(commandsNotRun ? { ...question, steps, commandsNotRun } : question);
      const miss = `The output is not what was expected: ${statement}`;
      return judgedResult(
        'expected_output',
        'taskCompletion',
        { label: `output: ${statement}`, miss },
        judgement,
      );
    }
    case 'assertion': {
      const { statement } = check;
      const judgement = ask({ kind: 'assertion', statement, turn, steps, commandsNotRun });
      const miss = `The assertion does not hold: ${statement}`;
      return judgedResult('assertions', 'taskCompletion', { label: statement, miss }, judgement);
    }
    case 'steps-semantic': {
      const { statement } = check;
      const judgement = ask({ kind: 'steps', statement, turn, steps, commandsNotRun });
      const finding = { label: `steps: ${statement}`, miss: `The steps do not satisfy: ${statement}` };
      return judgedResult('steps.semantic', 'toolCorrectness', { ...finding, fault: 'choice' }, judgement);
    }
    case 'tester': {
      const { tester, rubric } = check;
      const { prompt, purpose } = testerNamed(request, tester);
      const dimension = prompt.includes('{tool_steps}') ? 'toolCorrectness' : 'taskCompletion';
      const about = rubric || purpose;
      const finding = {
        label: about ? `${tester}: ${about}` : `passes Tester ${tester}`,
        miss: `Tester '${tester}' is not satisfied${about ? `: ${about}` : '.'}`,
      };
      return judgedResult(
        `testers.${tester}`,
        dimension,
        finding,
        ask({ kind: 'tester', tester, rubric, turn }),
      );
    }
  }
}

/** Like the agent's other faults, it is in a grade only when it failed. */
export function scopeFitResults(fit: JudgeAnswer | null): CheckResult[] {
  if (!fit || Math.abs(fit.score) < 2) return [];
  const miss =
    fit.score > 0
      ? 'The agent did much more than was asked (ScopeFit +2).'
      : 'The agent did much less than was asked (ScopeFit -2).';
  const misses = [miss, ...(fit.reason ? [`The judge said: ${fit.reason}`] : [])];
  return [resultOf('scope_fit', 'scopeFit', { label: 'does as much as was asked', misses })];
}
