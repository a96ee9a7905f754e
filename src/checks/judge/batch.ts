import { TrialError } from '../../core/errors.js';
import type { GradeRequest, Scope } from '../check-kind.js';
import { closedObject, consult } from './consult.js';
import { materialFor, quoted } from './material.js';
import { JUDGE_PROMPT } from './prompts.js';
import type { AnyQuestion, Ask, JudgeAnswer, JudgeScore, Question } from './question.js';
import { type Answers, questionId, readJudgeReply } from './read-reply.js';
import { askTester } from './tester.js';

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
async function askBuiltInJudge(request: GradeRequest, questions: readonly Question[]): Promise<Answers> {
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

/** Stands in for a score while the questions are being collected. */
const PENDING: JudgeScore = { score: 0, reason: '', holds: true };

/** Collects the distinct questions that a trial's checks ask, so that they can be put together. */
export class JudgeBatch {
  private readonly questions = new Map<string, AnyQuestion>();

  readonly note: Ask = (question) => {
    this.questions.set(JSON.stringify(question), question);
    return PENDING;
  };

  get isEmpty(): boolean {
    return this.questions.size === 0;
  }

  /** Calls the judges. The `ask` that it gives answers every question that was noted. */
  async put(
    request: GradeRequest,
    scopes: readonly Scope[],
  ): Promise<{ ask: Ask; scopeFit: JudgeAnswer | null }> {
    const noted = [...this.questions.values()];
    const builtIn = noted.filter((question) => question.kind !== 'tester' && question.kind !== 'own');
    const own = noted.filter((question) => question.kind === 'own');
    const custom = scopes.flatMap((scope) =>
      noted.flatMap((question) =>
        question.kind === 'tester' && question.turn === scope.turn ? [{ question, scope }] : [],
      ),
    );
    const [reply, tested, scored] = await Promise.all([
      builtIn.length > 0 ? askBuiltInJudge(request, builtIn) : { answers: [], scopeFit: null },
      Promise.all(custom.map(({ question, scope }) => askTester(request, question, scope))),
      Promise.all(own.map((question) => question.put())),
    ]);
    const answers = new Map<string, (JudgeAnswer & Partial<JudgeScore>) | undefined>([
      ...builtIn.map((question, index) => [JSON.stringify(question), reply.answers[index]] as const),
      ...custom.map(({ question }, index) => [JSON.stringify(question), tested[index]] as const),
      ...own.map((question, index) => [JSON.stringify(question), scored[index]] as const),
    ]);
    const ask: Ask = (question) => {
      const answer = answers.get(JSON.stringify(question));
      if (!answer) throw new Error('A check asked a question that was not put to the judge.');
      const { score, reason, holds = score >= request.threshold } = answer;
      return { score, reason, holds };
    };
    return { ask, scopeFit: reply.scopeFit };
  }
}
