import { TrialError } from '../../core/errors.js';
import type { Json } from '../../core/json.js';
import type { Tester } from '../../suite/suite.js';
import type { GradeRequest } from '../grade.js';
import { numberedSteps, type Scope } from '../scope.js';
import { askForChoice } from './choice-tester.js';
import { closedObject, consult } from './consult.js';
import { quoted, showHistory, showInput, showStep } from './material.js';
import { TESTER_PROMPT } from './prompts.js';
import { type TesterQuestion, TOP_SCORE, type Verdict } from './question.js';
import { readTesterReply } from './read-reply.js';

const PLACEHOLDER = /\{(input|output|tool_steps|expected_output|rubric)\}/g;
const SCHEMA = closedObject({ reason: { type: 'string' }, score: { type: 'number' } });

export function testerNamed({ settings: { testers } }: GradeRequest, name: string): Tester {
  const tester = Object.hasOwn(testers, name) ? testers[name] : undefined;
  if (tester) return tester;
  throw new TrialError(`There is no Tester '${name}'. Define it under the suite's \`testers\`.`, false);
}

/** Asks one of the suite's own Testers, and gives its score out of 5. */
export async function askTester(
  request: GradeRequest,
  question: TesterQuestion,
  scope: Scope,
): Promise<Verdict> {
  const tester = testerNamed(request, question.tester);
  if (tester.choices) return askForChoice(request, question.tester, tester, scope.output);
  const { prompt, model, scale } = tester;
  const evidence = {
    input: inputOf(request, scope),
    output: scope.output,
    tool_steps: numberedSteps(scope).map(({ step, number }) => showStep(step, number)),
  };
  const written = { rubric: question.rubric, expected_output: expectedOutputOf(request, scope) };
  const filled = prompt.replace(PLACEHOLDER, (_all, name: keyof typeof evidence | keyof typeof written) =>
    name === 'rubric' || name === 'expected_output' ? written[name] : quoted(evidence[name]),
  );
  const unplacedRubric =
    question.rubric && !prompt.includes('{rubric}') ? [`Rubric: ${question.rubric}`] : [];
  const { score, reason } = await consult(request.judge.model, {
    who: `Tester '${question.tester}'`,
    spec: model ?? request.judge.spec,
    system: TESTER_PROMPT,
    user: [filled, ...unplacedRubric, `Score from 0 (worst) to ${scale} (best).`].join('\n\n'),
    schema: { name: 'tester_verdict', schema: SCHEMA },
    evidence: Object.entries(evidence).flatMap(([name, value]) =>
      prompt.includes(`{${name}}`) ? [value] : [],
    ),
    read: (found) => readTesterReply(found, scale),
  });
  // Rounded, or a score that is exactly at the threshold could miss it by a floating-point error.
  return { score: Number(((score * TOP_SCORE) / scale).toFixed(9)), reason };
}

/** The user's message or, when something was said before it, the conversation up to it. */
function inputOf({ exam, trace }: GradeRequest, { turn = exam.turns.length - 1 }: Scope): Json {
  const user = showInput(exam, turn);
  const before = [
    ...showHistory(exam, false),
    ...exam.turns
      .slice(0, turn)
      .flatMap((_turn, index): Json[] => [
        { user: showInput(exam, index) },
        { answer: trace.turns[index]?.output ?? '' },
      ]),
  ];
  return before.length > 0 ? [...before, { user }] : user;
}

/** The last turn and the whole case have the same output, so each may use the other's description of it. */
function expectedOutputOf({ exam }: GradeRequest, scope: Scope): string {
  const isLast = scope.turn === undefined || scope.turn === exam.turns.length - 1;
  const checks = [...scope.checks, ...(isLast ? [...exam.checks, ...(exam.turns.at(-1)?.checks ?? [])] : [])];
  return checks.find((check) => check.kind === 'expected-output')?.description ?? '(none given)';
}
