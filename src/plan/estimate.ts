import { checkKindOf, needsJudge } from '../registry.js';
import { type Rule, usualHeadTrials } from '../stats/rule.js';
import { variantFingerprint } from '../store/identity.js';
import type { CaseSpec, Check } from '../suite/suite.js';
import type { PlannedSuite } from './plan.js';

/** What screening should take with an empty cache. Suspects cost more. */
export interface Estimate {
  trials: number;
  requests: number;
  tokens: number;
}

const CHARACTERS_PER_TOKEN = 4;
const TOKENS_PER_REPLY = 100;

function expectedCalls(checks: readonly Check[]): number {
  return Math.max(0, ...checks.map((check) => checkKindOf(check).estimate?.(check) ?? 0));
}

function requestsPerTrial(caseSpec: CaseSpec, isSkill: boolean): number {
  const inTurns = caseSpec.turns.reduce((sum, turn) => sum + expectedCalls(turn.checks), 0);
  const activations = isSkill && caseSpec.shouldTrigger !== false ? 1 : 0;
  return (
    caseSpec.turns.length +
    Math.max(inTurns, expectedCalls(caseSpec.checks)) +
    activations +
    Number(needsJudge(caseSpec))
  );
}

export function estimateSuite({ head, base, control, cases }: PlannedSuite, rule: Rule): Estimate {
  const { target } = head;
  const hasOwnBase =
    base !== null && (target.runsCode || variantFingerprint(base) !== variantFingerprint(head));
  const trialsPerVersion = usualHeadTrials(rule) + Number(hasOwnBase) + Number(control);
  const promptSize = target.instructions.length + JSON.stringify(target.spec.tools).length;
  return sumEstimates(
    cases
      .flatMap(({ current, former }) => [current ?? [], former ?? []].flat())
      .map(({ case: { spec } }) => {
        const requests = trialsPerVersion * requestsPerTrial(spec, target.type === 'skill');
        const said = [...spec.history.map(({ content }) => content), ...spec.turns.map(({ input }) => input)];
        const size = said.reduce((sum, text) => sum + text.length, promptSize);
        const tokens = requests * (Math.ceil(size / CHARACTERS_PER_TOKEN) + TOKENS_PER_REPLY);
        return { trials: trialsPerVersion, requests, tokens };
      }),
  );
}

export function sumEstimates(estimates: readonly Estimate[]): Estimate {
  const sum = (key: keyof Estimate): number =>
    estimates.reduce((total, estimate) => total + estimate[key], 0);
  return { trials: sum('trials'), requests: sum('requests'), tokens: sum('tokens') };
}
