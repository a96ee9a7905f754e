import { type CheckKind, resultOf } from '../../checks/check-kind.js';
import { asText } from '../../core/json.js';
import type { Keys } from '../../suite/schema/settings.js';
import { startOf } from '../sandbox/script.js';
import { assertionsIn, isJudged, type PromptfooCheck } from './assertion.js';
import type { Evaluation } from './evaluate.js';
import { labelOf } from './label.js';

export const PROMPTFOO_CHECK: CheckKind<PromptfooCheck, Keys, PromptfooCheck & { evaluation: Evaluation }> = {
  kind: 'promptfoo',
  needsJudge: ({ assertion }) =>
    assertionsIn(assertion).some(({ type, grader }) => isJudged(type) && !grader),
  judges: ({ assertion }) => assertionsIn(assertion).flatMap(({ grader }) => grader ?? []),
  async prepare(check, trial) {
    const { evaluate } = await import('./evaluate.js');
    return { ...check, evaluation: await evaluate(check.assertion, trial) };
  },
  grade({ assertion, evaluation }, { ask }) {
    const { holds, misses, judged } = evaluation(ask);
    const label = labelOf(assertion);
    // What a script gave does not say which of a test's scripts it was.
    const which =
      'type' in assertion && assertion.type === 'javascript'
        ? ` (${assertion.metric ?? 'output'}: ${startOf(asText(assertion.value))})`
        : '';
    const finding = { label, misses: holds ? [] : misses.map((miss) => miss + which), judged };
    if ('members' in assertion) return [resultOf('assert.set', 'taskCompletion', finding)];
    const { type } = assertion;
    return [resultOf(`assert.${type}`, type === 'latency' ? 'efficiency' : 'taskCompletion', finding)];
  },
};
