import type { StandardCheck } from '../checks/standard/read.js';
import type { Problem } from '../core/errors.js';
import { conditionsOf } from '../match/value.js';
import { checkKindOf } from '../registry.js';
import { type CaseSpec, type Check, checksOf, type Suite } from '../suite/suite.js';

/** Whether it can miss with no judge's word. One that asks a judge may still name a tool or a text. */
function hasPlainPart(check: Check): boolean {
  const kind = checkKindOf(check);
  if (!kind.needsJudge(check) || check.kind === 'steps') return true;
  if (check.kind === 'standard') return (check as StandardCheck).tools.some(({ when }) => when === undefined);
  return (kind.matchers?.(check) ?? []).flatMap(conditionsOf).some(({ semantic }) => semantic === undefined);
}

function isAllJudged(spec: CaseSpec): boolean {
  return (
    (spec.shouldTrigger ?? spec.limits ?? spec.verify) === undefined && !checksOf(spec).some(hasPlainPart)
  );
}

/** For each critical case that could never have a critical miss. */
export function criticalWarnings({ path, cases }: Suite): Problem[] {
  return cases
    .filter(({ isCritical, spec }) => isCritical && isAllJudged(spec))
    .map(({ name, line }) => {
      const message = `The case "${name}" is critical, but a judge decides all of its checks, and a judged miss is never a critical one. Add a check on its steps or on the text of its answer.`;
      return { severity: 'warning', path, line, message };
    });
}
