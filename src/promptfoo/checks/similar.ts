// The assertions that compare the output's embedding with that of a text.

import type { Ask, JudgeScore, OwnQuestion } from '../../checks/judge/question.js';
import { asText } from '../../core/json.js';
import type { Model } from '../../model/model.js';
import type { ModelSpec } from '../../suite/config.js';
import type { Assertion, Result, SimilarType } from './assertion.js';
import { DEFAULT_SIMILARITY, expectationOf } from './label.js';

/** Of the output with itself, of the output with the text, and of the text with itself. */
type Measure = (own: number, between: number, other: number) => number;

const MEASURES: Record<SimilarType, Measure> = {
  similar: (own, between, other) => between && between / Math.sqrt(own * other),
  'similar:dot': (_own, between) => between,
  'similar:euclidean': (own, between, other) => Math.sqrt(Math.max(0, own - 2 * between + other)),
};

/** Any one text may be similar. Under `not-`, none may. */
export function similarEvaluation(
  assertion: Assertion & { type: SimilarType },
  output: string,
  model: Model,
): (ask: Ask) => Result {
  // Endpoints refuse to embed nothing, and promptfoo then fails the assertion either way.
  if (output.trim() === '') return () => ({ holds: false, score: 0, misses: ['The output is empty.'] });
  const { type, value, isNegated, threshold = DEFAULT_SIMILARITY } = assertion;
  const grader = assertion.grader as ModelSpec;
  const isDistance = type === 'similar:euclidean';
  const questionFor = (text: string): OwnQuestion => ({
    kind: 'own',
    key: JSON.stringify([type, threshold, isNegated, grader, output, text]),
    async put(): Promise<JudgeScore> {
      const messages = [output, text].map((content) => ({ role: 'user' as const, content }));
      const { dotProducts = [] } = await model.complete({ model: grader, messages });
      const [own = 0, between = 0, , other = 0] = dotProducts.flat();
      const score = MEASURES[type](own, between, other);
      const margin = isDistance === isNegated ? score - threshold : threshold - score;
      return { score, holds: margin >= -Number.EPSILON, reason: '' };
    },
  });
  const questions = [value].flat().map(asText).map(questionFor);
  return (ask) => {
    const answers = questions.map((question) => ask(question));
    const closest = (isDistance ? Math.min : Math.max)(...answers.map(({ score }) => score));
    const closeness = isDistance ? 1 / (1 + closest) : closest;
    const found = `Its ${isDistance ? 'distance' : 'similarity'} is ${Number(closest.toFixed(3))}.`;
    return {
      holds: isNegated ? answers.every(({ holds }) => holds) : answers.some(({ holds }) => holds),
      score: isNegated ? 1 - closeness : closeness,
      misses: [`${found} The output ${expectationOf(assertion)}.`],
    };
  };
}
