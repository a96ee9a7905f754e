// What a run will spend, from the sizes of its texts and from how agents usually go about a case.

import { JUDGE_PROMPT } from '../checks/judge/prompts.js';
import { memoised, sum } from '../core/collections.js';
import { digest } from '../core/json.js';
import { catalogPrompt } from '../hosts/built-in/skill-catalog.js';
import { SIMULATOR_PROMPT } from '../hosts/user/protocol.js';
import { CHARACTERS_PER_TOKEN, LIMITS, type Limit, type SpendingLimits } from '../model/budget.js';
import { costOf } from '../model/cost.js';
import { checkKindOf, judgesOf, needsJudge } from '../registry.js';
import type { Usage } from '../schema/trace.js';
import { type Rule, usualHeadTrials } from '../stats/rule.js';
import { firstLook } from '../stats/schedule.js';
import { modelIdentity, type TrialSpec } from '../store/identity.js';
import type { GatePolicy, ModelSpec } from '../suite/config.js';
import { type CaseSpec, type Check, checksOf } from '../suite/suite.js';
import type { Target, Variant } from '../target/target.js';
import { stopsAtTrigger } from '../target/triggering.js';
import { controlledCases, type PlannedSuite, sampleOf, versionsOf } from './plan.js';

export interface Estimate {
  trials: number;
  requests: number;
  /** The sum of the next two. */
  tokens: number;
  inputTokens: number;
  outputTokens: number;
  /** Absent when no model has a price. It counts on no prompt cache. */
  cost?: number;
}

/** A trial that a run is expected to ask for, and how often on average. */
export interface Demand {
  spec: TrialSpec;
  times: number;
}

/** In tokens. A skill is given a task, and a prompt is mostly chatted with. */
const USUAL = {
  call: 30,
  result: 150,
  file: 2000,
  ownTools: 400,
  taskAnswer: 600,
  chatAnswer: 100,
  judgement: 50,
  userMessage: 30,
};
/** The messages that a simulated user adds to a case's own. */
const SIMULATED_TURNS = 4;
/** Of the trials of a skill that has files, those that read one. */
const READS_A_FILE = 0.5;
/** The trials that a case's stray misses and false suspects add: for each check, and at most. */
const FOLLOW_UP = { perCheck: 0.2, most: 1.5 };

/** One request, which `chance` of the trials make. */
interface Request extends Usage {
  chance: number;
}

const tokensIn = (...texts: string[]): number =>
  sum(texts.map(({ length }) => length)) / CHARACTERS_PER_TOKEN;

function expectedCalls({ turns, checks }: CaseSpec): number {
  const callsFor = (own: readonly Check[]): number =>
    Math.max(0, ...own.map((check) => checkKindOf(check).estimate?.(check) ?? 0));
  return Math.max(sum(turns.map((turn) => callsFor(turn.checks))), callsFor(checks));
}

/** What every request starts with, apart from the target's instructions. */
const openingOf = memoised(({ skills, spec, type }: Target): number => {
  const catalog = skills ? catalogPrompt([...skills.others, skills.own]) : '';
  return tokensIn(catalog, JSON.stringify(spec.tools)) + (type === 'prompt' ? 0 : USUAL.ownTools);
});

const answerOf = ({ type }: Target): number => (type === 'prompt' ? USUAL.chatAnswer : USUAL.taskAnswer);

function simulatedTurns({ user, turns }: CaseSpec): number {
  return user ? Math.max(0, Math.min(SIMULATED_TURNS, user.maxTurns - turns.length)) : 0;
}

function agentRequests({ variant: { target }, version, control }: TrialSpec): Request[] {
  const { spec } = version.case;
  const instructions = control ? 0 : tokensIn(target.instructions);
  const requests: Request[] = [];
  let inputTokens = openingOf(target) + tokensIn(...spec.history.map(({ content }) => content));
  const ask = (outputTokens: number, result: number, chance = 1): void => {
    requests.push({ inputTokens, outputTokens, chance });
    inputTokens += chance * (outputTokens + result);
  };

  inputTokens += tokensIn(...spec.turns.map(({ input }) => input)) + (target.skills ? 0 : instructions);
  if (target.skills && !control && spec.shouldTrigger !== false) {
    ask(USUAL.call, instructions);
    if (stopsAtTrigger(target, spec)) return requests;
    if (target.files.some((path) => path.endsWith('.md') && path !== target.label))
      ask(USUAL.call, USUAL.file, READS_A_FILE);
  }
  for (let call = expectedCalls(spec); call > 0; call--) ask(USUAL.call, USUAL.result);
  for (const _ of spec.turns) ask(answerOf(target), 0);
  for (let turn = simulatedTurns(spec); turn > 0; turn--) ask(answerOf(target), USUAL.userMessage);
  return requests;
}

/** One for each message, and one to end a conversation that has turns left. */
function simulatorRequests({ variant: { target }, version }: TrialSpec): Request[] {
  const { spec } = version.case;
  const { user, turns, history } = spec;
  if (!user || (spec.shouldTrigger && stopsAtTrigger(target, spec))) return [];
  const said = [...history.map(({ content }) => content), ...turns.map(({ input }) => input)];
  const opening = tokensIn(SIMULATOR_PROMPT, user.goal, ...said) + turns.length * answerOf(target);
  const length = Math.min(simulatedTurns(spec) + 1, user.maxTurns - turns.length);
  return Array.from({ length }, (_, turn) => ({
    inputTokens: opening + turn * (USUAL.userMessage + answerOf(target)),
    outputTokens: USUAL.userMessage,
    chance: 1,
  }));
}

function judgeRequests({ variant: { target }, version }: TrialSpec): Request[] {
  const { spec } = version.case;
  if (!needsJudge(spec) && judgesOf(spec).length === 0) return [];
  const checks = checksOf(spec);
  const material = tokensIn(JUDGE_PROMPT, JSON.stringify(checks), ...spec.turns.map(({ input }) => input));
  const inputTokens = material + (spec.turns.length + simulatedTurns(spec)) * answerOf(target);
  return [{ inputTokens, outputTokens: checks.length * USUAL.judgement, chance: 1 }];
}

export function estimateOf(demands: readonly Demand[]): Estimate {
  const requests = demands.flatMap(({ spec, times }) => {
    const to = (model: ModelSpec | undefined) => (request: Request) => ({
      ...request,
      model,
      chance: times * request.chance,
    });
    return [
      ...agentRequests(spec).map(to(spec.variant.model)),
      ...simulatorRequests(spec).map(to(spec.simulator)),
      ...judgeRequests(spec).map(to(spec.judge)),
    ];
  });
  const total = (amountOf: (request: Request) => number): number =>
    Math.ceil(sum(requests.map((request) => request.chance * amountOf(request))));
  const [inputTokens, outputTokens] = [total((own) => own.inputTokens), total((own) => own.outputTokens)];
  const costs = requests.flatMap(({ model, chance, ...usage }) =>
    model?.price ? chance * costOf(usage, model.price) : [],
  );
  return {
    trials: Math.ceil(sum(demands.map(({ times }) => times))),
    requests: total(() => 1),
    tokens: inputTokens + outputTokens,
    inputTokens,
    outputTokens,
    cost: costs.length > 0 ? sum(costs) : undefined,
  };
}

/** Whether the sides can differ only in a trial that reads an edited file, so that most trials serve both. */
function sharesTrials({ base, head }: PlannedSuite): boolean {
  if (!base || head.target.runsCode) return false;
  const firstSeen = ({ target, model }: Variant): string =>
    digest(target.triggerFingerprint, target.catalogFingerprint, target.instructions, modelIdentity(model));
  return firstSeen(base) === firstSeen(head);
}

/** The trials without which a suite has no verdict. */
export function firstLookDemands(planned: PlannedSuite, rule: Rule, policy: GatePolicy): Demand[] {
  const hasBase = planned.base !== null && !sharesTrials(planned);
  const versions = planned.cases.flatMap((item) => versionsOf(item).map((version) => ({ ...item, version })));
  return versions.flatMap(({ version, isInferred }) => {
    const criticalTrials = version.case.isCritical ? policy.criticalTrials : undefined;
    const taken = { base: 0, head: 0 };
    return firstLook({ hasBase, isInferred, criticalTrials }, rule).map((side) => ({
      spec: sampleOf(planned, version, side, taken[side]++),
      times: 1,
    }));
  });
}

/** All that a harmless change is expected to ask of a suite. */
export function usualDemands(planned: PlannedSuite, rule: Rule, policy: GatePolicy): Demand[] {
  const secondLooks = usualHeadTrials(rule) - rule.screenTrials;
  const controls = controlledCases(planned, rule);
  const later = planned.cases.flatMap(versionsOf).flatMap((version, index) => {
    const spec = sampleOf(planned, version, 'head');
    const checks = checksOf(version.case.spec).length;
    const followUp = Math.min(FOLLOW_UP.most, FOLLOW_UP.perCheck * Math.max(1, checks));
    return [
      { spec, times: Math.max(0, secondLooks) + followUp },
      { spec: { ...spec, control: true }, times: Number(index < controls && checks > 0) },
    ];
  });
  return [...firstLookDemands(planned, rule, policy), ...later];
}

export function exceededLimit(estimate: SpendingLimits, budget: SpendingLimits): Limit | undefined {
  return LIMITS.find((limit) => (estimate[limit] ?? 0) > (budget[limit] ?? Infinity));
}
