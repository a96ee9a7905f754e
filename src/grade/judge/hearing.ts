import type { GradeRequest } from '../grade.js';
import type { Scope } from '../scope.js';
import { askBuiltInJudge } from './built-in.js';
import type { Ask, Question, Ruling, TesterQuestion, Verdict } from './question.js';
import { askTester } from './tester.js';

/** Stands in for a ruling while the questions are being collected. */
const PENDING: Ruling = { score: 0, reason: '', holds: true };

/** Collects the distinct questions that a trial's checks ask, so that they can be put together. */
export class Hearing {
  private readonly questions = new Map<string, Question | TesterQuestion>();

  readonly note: Ask = (question) => {
    this.questions.set(JSON.stringify(question), question);
    return PENDING;
  };

  get isEmpty(): boolean {
    return this.questions.size === 0;
  }

  /** Calls the judges. The `ask` that it gives answers every question that was noted. */
  async hold(
    request: GradeRequest,
    scopes: readonly Scope[],
  ): Promise<{ ask: Ask; scopeFit: Verdict | null }> {
    const noted = [...this.questions.values()];
    const builtIn = noted.filter((question) => question.kind !== 'tester');
    const custom = scopes.flatMap((scope) =>
      noted.flatMap((question) =>
        question.kind === 'tester' && question.turn === scope.turn ? [{ question, scope }] : [],
      ),
    );
    const [reply, tested] = await Promise.all([
      builtIn.length > 0 ? askBuiltInJudge(request, builtIn) : { answers: [], scopeFit: null },
      Promise.all(custom.map(({ question, scope }) => askTester(request, question, scope))),
    ]);
    const verdicts = new Map<string, Verdict | undefined>([
      ...builtIn.map((question, index) => [JSON.stringify(question), reply.answers[index]] as const),
      ...custom.map(({ question }, index) => [JSON.stringify(question), tested[index]] as const),
    ]);
    const ask: Ask = (question) => {
      const verdict = verdicts.get(JSON.stringify(question));
      if (!verdict) throw new Error('A check asked a question that was not put to the judge.');
      return { score: verdict.score, reason: verdict.reason, holds: verdict.score >= request.threshold };
    };
    return { ask, scopeFit: reply.scopeFit };
  }
}
