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

/** The closest of the texts decides, also under `not-`. */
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
  const texts = [output, ...[value].flat().map(asText)];
  const question: OwnQuestion = {
    kind: 'own',
    key: JSON.stringify([type, threshold, isNegated, grader, texts]),
    async put(): Promise<JudgeScore> {
      const messages = texts.map((content) => ({ role: 'user' as const, content }));
      const { dotProducts = [] } = await model.complete({ model: grader, messages });
      const [[own = 0] = [], ...others] = dotProducts;
      const measures = others.map((row, index) => MEASURES[type](own, row[0] ?? 0, row[index + 1] ?? 0));
      const score = (isDistance ? Math.min : Math.max)(...measures);
      const margin = isDistance === isNegated ? score - threshold : threshold - score;
      return { score, holds: margin >= -Number.EPSILON, reason: '' };
    },
  };
  return (ask) => {
    const { score, holds } = ask(question);
    const closeness = isDistance ? 1 / (1 + score) : score;
    const found = `Its ${isDistance ? 'distance' : 'similarity'} is ${Number(score.toFixed(3))}.`;
    return {
      holds,
      score: isNegated ? 1 - closeness : closeness,
      misses: [`${found} The output ${expectationOf(assertion)}.`],
    };
  };
}
