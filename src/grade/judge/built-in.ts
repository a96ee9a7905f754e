import { TrialError } from '../../core/errors.js';
import type { GradeRequest } from '../grade.js';
import { closedObject, consult } from './consult.js';
import { materialFor, quoted } from './material.js';
import { JUDGE_PROMPT } from './prompts.js';
import type { Question } from './question.js';
import { type Answers, questionId, readJudgeReply } from './read-reply.js';

// The same for every case, since endpoints put the schema at the start of the prompt that they cache.
// Each reason precedes its score, so that the score follows from it.
const SCHEMA = closedObject({
  answers: {
    type: 'array',
    items: closedObject({
      id: { type: 'string' },
      reason: { type: 'string' },
      needs_running: { type: 'boolean' },
      score: { type: 'integer', enum: [0, 1, 2, 3, 4, 5] },
    }),
  },
  scope_reason: { type: 'string' },
  scope_fit: { type: 'integer', enum: [-2, -1, 0, 1, 2] },
});

/** Puts all of a trial's questions, and ScopeFit, to the judge in one call. */
export async function askBuiltInJudge(
  request: GradeRequest,
  questions: readonly Question[],
): Promise<Answers> {
  const material = materialFor(request, questions);
  const mayNeedRunning = questions.map(({ commandsNotRun }) => commandsNotRun === true);
  const reply = await consult(request.judge.model, {
    who: 'The judge',
    spec: request.judge.spec,
    system: JUDGE_PROMPT,
    user: quoted({ material, questions: questions.map(showQuestion) }),
    schema: { name: 'judge_verdicts', schema: SCHEMA },
    evidence: material,
    read: (found) => readJudgeReply(found, mayNeedRunning),
  });
  const untold = questions.find((_question, index) => reply.answers[index]?.needsRunning);
  if (!untold) return reply;
  throw new TrialError(
    `This case needs a real host: '${untold.statement}' cannot be told without running the agent's commands, ` +
      "and the built-in host's shell runs nothing. Set `host:` to an agent that runs them, or mock `shell`.",
    false,
  );
}

function showQuestion(question: Question, index: number): object {
  const { kind, statement, turn, steps, value, tool, optionalTools, commandsNotRun } = question;
  return {
    id: questionId(index),
    kind,
    statement,
    turn: turn === undefined ? undefined : turn + 1,
    steps,
    value: value && `v${index + 1}`,
    tool,
    optional_tools: optionalTools?.length ? optionalTools : undefined,
    commands_not_run: commandsNotRun || undefined,
  };
}
