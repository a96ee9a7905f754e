import { memoised } from '../core/collections.js';
import type { CaseSpec, Check } from '../suite/suite.js';
import { matchersIn } from './scope-checks.js';

function isJudged(check: Check): boolean {
  if (check.kind === 'standard') {
    const { tools, parameters, results, answer, other } = check;
    return (
      tools.some(({ when }) => when !== undefined) || [parameters, results, answer, other].flat().length > 0
    );
  }
  if (!['steps', 'output', 'timbal-turn', 'timbal-spans'].includes(check.kind)) return true;
  return matchersIn(check).some(({ semantic }) => semantic !== undefined);
}

/** Whether grading a trial of this case may call a judge. */
export const needsJudge = memoised(
  ({ checks, turns }: CaseSpec): boolean =>
    checks.some(isJudged) || turns.some((turn) => turn.checks.some(isJudged)),
);
