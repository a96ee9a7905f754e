import { needsJudge } from '../checks/needs-judge.js';
import { StopError } from '../core/errors.js';
import { count, figure } from '../core/wording.js';
import type { Rule } from '../stats/rule.js';
import type { Budget } from '../suite/config.js';
import type { CaseSpec, Check } from '../suite/suite.js';
import type { PlannedSuite } from './plan.js';
import { identityOf } from './variants.js';

/** What screening should take with an empty cache. Suspects cost more. */
export interface Estimate {
  trials: number;
  requests: number;
  tokens: number;
}

const CHARACTERS_PER_TOKEN = 4;
const TOKENS_PER_REPLY = 100;

function expectedCalls(checks: readonly Check[]): number {
  return Math.max(0, ...checks.flatMap(callCounts));
}

/** How many tool calls each list of steps in a check expects. */
function callCounts(check: Check): number[] {
  if (check.kind === 'timbal-turn') {
    return check.validators.map(({ rule }) =>
      'items' in rule && rule.name !== 'not_contains' ? rule.items.length : 0,
    );
  }
  if (check.kind === 'timbal-spans') {
    // A sequence lists the model's calls too, between its tools.
    return check.validators.map(({ test }) => (test.name === 'seq' ? Math.floor(test.items.length / 2) : 0));
  }
  return check.kind === 'steps' && check.mode !== 'not_contains' ? [check.patterns.length] : [];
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
  const hasOwnBase = base !== null && (target.runsCode || identityOf(base) !== identityOf(head));
  const trialsPerVersion = rule.screenTrials + Number(hasOwnBase) + Number(control);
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

export function refuseOverBudget(estimate: Estimate, budget: Budget): void {
  for (const key of ['requests', 'tokens'] as const) {
    if (estimate[key] <= budget[key]) continue;
    throw new StopError(
      'budget',
      `This run would take about ${count(estimate[key], key.slice(0, -1))}, and budget.${key} allows ` +
        `${figure(budget[key])}. Nothing was spent.`,
    );
  }
}
