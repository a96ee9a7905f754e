// The kinds of check that are one question to a judge.

import { z } from 'zod';
import { stepsOf } from '../schema/trace.js';
import { suggest } from '../suite/likely-name.js';
import { requireKeys } from '../suite/matchers.js';
import { oneOrMore, toList, words } from '../suite/schema/values.js';
import { type CaseSpec, checksOf, type Tester } from '../suite/suite.js';
import { type CheckKind, type Grading, judgedResult, stepNumbers } from './check-kind.js';
import { isUnrunCommand } from './judge/material.js';
import type { ExpectedOutputCheck, Question } from './judge/question.js';
import { testerNamed } from './judge/tester.js';

export type AssertionCheck = { kind: 'assertion'; statement: string };
export type StepsSemanticCheck = { kind: 'steps-semantic'; statement: string };
export type TesterCheck = { kind: 'tester'; tester: string; rubric: string };

/** The steps that a question is about, and whether any command among or before them never ran. */
function stepsAsked({ request, scope }: Grading): Pick<Question, 'turn' | 'steps' | 'commandsNotRun'> {
  const steps = stepNumbers(scope);
  const soFar = stepsOf(request.trace).slice(0, scope.offset + steps.length);
  return { turn: scope.turn, steps, commandsNotRun: soFar.some(isUnrunCommand) };
}

const expectedOutput = {
  expected_output: words.optional().describe('What a good answer says, for the judge.'),
};

export const EXPECTED_OUTPUT_CHECK: CheckKind<ExpectedOutputCheck, typeof expectedOutput> = {
  kind: 'expected-output',
  schema: expectedOutput,
  read: (written) =>
    toList(written.expected_output).map((description) => ({ kind: 'expected-output', description })),
  takesVariables: true,
  needsJudge: () => true,
  grade({ description: statement }, grading) {
    const about = stepsAsked(grading);
    // An answer that rests on a command can be told from a wrong one only by seeing that it never ran.
    const shown = about.commandsNotRun ? about : { turn: about.turn };
    const score = grading.ask({ kind: 'expected_output', statement, ...shown });
    const misses = [`The output is not what was expected: ${statement}`];
    const label = `output: ${statement}`;
    return [judgedResult('expected_output', 'taskCompletion', { label, misses }, score)];
  },
};

const assertions = {
  assertions: oneOrMore(words).optional().describe('Statements that are judged one by one.'),
};

export const ASSERTION_CHECK: CheckKind<AssertionCheck, typeof assertions> = {
  kind: 'assertion',
  schema: assertions,
  read: (written) => toList(written.assertions).map((statement) => ({ kind: 'assertion', statement })),
  takesVariables: true,
  needsJudge: () => true,
  grade({ statement }, grading) {
    const score = grading.ask({ kind: 'assertion', statement, ...stepsAsked(grading) });
    const misses = [`The assertion does not hold: ${statement}`];
    return [judgedResult('assertions', 'taskCompletion', { label: statement, misses }, score)];
  },
};

/** Written under `steps`, and so read with them. */
export const STEPS_SEMANTIC_CHECK: CheckKind<StepsSemanticCheck> = {
  kind: 'steps-semantic',
  takesVariables: true,
  needsJudge: () => true,
  grade({ statement }, grading) {
    const score = grading.ask({ kind: 'steps', statement, ...stepsAsked(grading) });
    const finding = { label: `steps: ${statement}`, misses: [`The steps do not satisfy: ${statement}`] };
    return [judgedResult('steps.semantic', 'toolCorrectness', { ...finding, fault: 'choice' }, score)];
  },
};

const testers = {
  testers: z.record(z.string(), words).optional().describe('A rubric for each named Tester.'),
};

export const TESTER_CHECK: CheckKind<TesterCheck, typeof testers> = {
  kind: 'tester',
  schema: testers,
  read(written, at, { file, testers: defined }): TesterCheck[] {
    requireKeys(file, [...at, 'testers'], written.testers);
    // Sorted, so that reordering keys does not change the case.
    const rubrics = Object.entries(written.testers ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
    return rubrics.map(([tester, rubric]) => {
      if (defined && !defined.includes(tester)) {
        const advice =
          defined.length > 0 ? suggest(tester, defined) : 'Define it under the suite\'s "testers".';
        file.error([...at, 'testers', tester], `Unknown tester "${tester}". ${advice}`);
      }
      return { kind: 'tester', tester, rubric };
    });
  },
  takesVariables: true,
  needsJudge: () => true,
  grade({ tester, rubric }, { request, scope, ask }) {
    const { prompt, purpose } = testerNamed(request, tester);
    const dimension = prompt.includes('{tool_steps}') ? 'toolCorrectness' : 'taskCompletion';
    const about = rubric || purpose;
    const finding = {
      label: about ? `${tester}: ${about}` : `passes Tester ${tester}`,
      misses: [`Tester '${tester}' is not satisfied${about ? `: ${about}` : '.'}`],
    };
    const score = ask({ kind: 'tester', tester, rubric, turn: scope.turn });
    return [judgedResult(`testers.${tester}`, dimension, finding, score)];
  },
};

/** The Testers that a case asks, in the order of its checks. */
export function testersOf(spec: CaseSpec, defined: Record<string, Tester>): Tester[] {
  const asked = checksOf(spec).filter((check): check is TesterCheck => check.kind === TESTER_CHECK.kind);
  return asked.flatMap(({ tester }) => defined[tester] ?? []);
}
