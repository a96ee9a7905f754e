import { TrialError } from '../../core/errors.js';
import type { Json } from '../../core/json.js';
import { fillLiterally } from '../../hosts/variables.js';
import type { Message } from '../../schema/trace.js';
import { TOP_SCORE } from '../../schema/trial.js';
import type { Tester } from '../../suite/suite.js';
import { type GradeRequest, numberedSteps, type Scope } from '../check-kind.js';
import { choiceIn } from './choice.js';
import { ATTEMPTS, closedObject, consult } from './consult.js';
import { quoted, showHistory, showInput, showStep } from './material.js';
import { TESTER_PROMPT } from './prompts.js';
import type { ExpectedOutputCheck, JudgeAnswer, TesterQuestion } from './question.js';
import { readTesterReply } from './read-reply.js';

const PLACEHOLDER = /\{(input|output|tool_steps|expected_output|rubric)\}/g;
const SCHEMA = closedObject({ reason: { type: 'string' }, score: { type: 'number' } });

/** Asks a Tester that answers with one of its choices. Any choice that scores above 0 passes in full. */
async function askForChoice(
  { judge, caseSpec }: GradeRequest,
  name: string,
  { prompt, system, model, choices = [] }: Tester,
  completion: string,
): Promise<JudgeAnswer> {
  const spec = model ?? judge.spec;
  if (!spec)
    throw new TrialError(
      `No model is named for the evaluator '${name}'. Set \`judge:\` in stepgate.yaml.`,
      false,
    );
  const vars = { input: caseSpec.turns[0]?.input ?? '', ...caseSpec.vars, completion };
  const opening: Message[] = system ? [{ role: 'system', content: fillLiterally(system, vars) }] : [];
  const listed = choices.map(({ choice }) => JSON.stringify(choice)).join(', ');
  let reply = '';
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const content =
      fillLiterally(prompt, vars) + (attempt > 0 ? `\n\nReply with exactly one of: ${listed}.` : '');
    const { message, cutOff } = await judge.model.complete({
      model: spec,
      messages: [...opening, { role: 'user', content }],
    });
    reply = message.content.trim();
    const chosen = cutOff ? undefined : choiceIn(reply, choices);
    if (chosen) {
      return {
        score: chosen.score > 0 ? TOP_SCORE : 0,
        reason: `It chose "${chosen.choice}", which scores ${chosen.score}.`,
      };
    }
  }
  throw new TrialError(
    `The evaluator '${name}' (${spec.name}) chose none of ${listed} in ${ATTEMPTS} tries. ` +
      `Ask for one of them in its prompt. Its last reply was: ${reply || '(empty)'}`,
    false,
  );
}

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
): Promise<JudgeAnswer> {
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

/** A simulated user goes on past the case's own turns. */
function lastTurnOf({ caseSpec, trace }: GradeRequest): number {
  return Math.max(caseSpec.turns.length, trace.turns.length) - 1;
}

/** The user's message or, when something was said before it, the conversation up to it. */
function inputOf(request: GradeRequest, { turn = lastTurnOf(request) }: Scope): Json {
  const { caseSpec, trace } = request;
  const user = showInput(request, turn);
  const before = [
    ...showHistory(caseSpec, false),
    ...Array.from({ length: turn }, (_, index): Json[] => [
      { user: showInput(request, index) },
      { answer: trace.turns[index]?.output ?? '' },
    ]).flat(),
  ];
  return before.length > 0 ? [...before, { user }] : user;
}

/** The last turn and the whole case have the same output, so each may use the other's description of it. */
function expectedOutputOf(request: GradeRequest, scope: Scope): string {
  const { caseSpec } = request;
  const last = lastTurnOf(request);
  const isLast = scope.turn === undefined || scope.turn === last;
  const checks = [
    ...scope.checks,
    ...(isLast ? [...caseSpec.checks, ...(caseSpec.turns[last]?.checks ?? [])] : []),
  ];
  const expected = checks.find((check): check is ExpectedOutputCheck => check.kind === 'expected-output');
  return expected?.description ?? '(none given)';
}
