// A test double: a scripted judge. Its scores are whatever the test decides, and say nothing of any model.
import { JUDGE_PROMPT, TESTER_PROMPT } from '../../src/checks/judge/prompts.js';
import type { Asked, Scripted } from './model-server.js';

export const isTesterRequest = (asked: Asked): boolean => asked.system === TESTER_PROMPT;

/** A request to the built-in judge or to a suite's own Tester. */
export const isJudgeRequest = (asked: Asked): boolean =>
  asked.system === JUDGE_PROMPT || isTesterRequest(asked);

/** What the built-in judge was sent. */
export const judgeDocument = (asked: Asked): { material: any; questions: any[] } =>
  JSON.parse(asked.input.split('\n')[0]!);

/** As JSON, the part of the material that the prompt lets one question use. */
function materialOf({ values = [], turns, ...rest }: any, question: any): string {
  if (question.value) return JSON.stringify(values.find(({ name }: any) => name === question.value));
  const shown = turns
    .filter(({ turn }: any) => turn === (question.turn ?? turn))
    .map(({ steps, ...turn }: any) => ({
      ...turn,
      steps: question.steps && steps.filter(({ step }: any) => question.steps.includes(step)),
    }));
  return JSON.stringify({ ...rest, turns: shown });
}

/**
 * Scores each question with `decide`, which gets its statement as the suite wrote it. For a conditional tool
 * that was not called, that is the condition, and 5 means that it did not apply. For a suite's own Tester,
 * both arguments are its filled prompt.
 */
export function judgeReply(
  asked: Asked,
  decide: (question: string, material: string) => number,
  scopeFit = 0,
): Scripted {
  const verdict = (score: number) => ({ reason: `Scripted score ${score}.`, score });
  if (isTesterRequest(asked)) return JSON.stringify(verdict(decide(asked.input, asked.input)));
  const { material, questions } = judgeDocument(asked);
  const answers = questions.map((question) => ({
    id: question.id,
    needs_running: false,
    ...verdict(decide(question.statement, materialOf(material, question))),
  }));
  return JSON.stringify({ answers, scope_reason: 'Scripted scope.', scope_fit: scopeFit });
}
