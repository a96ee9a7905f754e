import { InputError, StopError } from '../core/errors.js';
import { listOf } from '../core/wording.js';
import { unpricedText } from '../model/budget.js';
import { judgesOf, needsJudge } from '../registry.js';
import type { Budget, ModelSpec } from '../suite/config.js';
import type { PlanContext } from './context.js';
import type { GateOptions } from './options.js';
import { judgeConfigOf, type Plan, type PlannedSuite, simulatorOf, versionsOf } from './plan.js';

/** The baseline's code counts too: it runs the head's cases, whose files can replace it. */
export function runsCode(planned: PlannedSuite): boolean {
  const { head, base } = planned;
  return (
    head.target.runsCode ||
    base?.target.runsCode ||
    planned.cases.flatMap(versionsOf).some((version) => version.case.spec.verify !== undefined)
  );
}

/** Stops the run before anything from the head is executed. */
function refuseToRunCode(suites: readonly PlannedSuite[]): void {
  const paths = suites.filter(runsCode).map(({ suite }) => suite.path);
  if (paths.length === 0) return;
  throw new StopError(
    'refused',
    `${listOf(paths)} would run a fork's code in a job that holds secrets, through a host, a render or MCP ` +
      'target, or "verify". Nothing was run.',
  );
}

/** Undefined when every suite that needs a model has one. */
export function missingModel(
  suites: readonly PlannedSuite[],
  { hasEndpoint }: PlanContext,
): string | undefined {
  const unnamed = suites.filter(({ head }) => !head.model && !head.target.spec.host.traits.ownsModel);
  if (unnamed.length === 0) return undefined;
  return (
    `No model is named for ${listOf(unnamed.map(({ suite }) => suite.path))}. Set "model" in stepgate.yaml or in ` +
    `the suite, or give the "model" input or --model.${hasEndpoint() ? '' : ' There is no API key either.'}`
  );
}

/** An agent that brings its own model leaves none to fall back on. */
function requireSimulators(suites: readonly PlannedSuite[]): void {
  const unnamed = suites.filter((planned) =>
    planned.cases
      .flatMap(versionsOf)
      .some((version) => version.case.spec.user && !simulatorOf(planned, version)),
  );
  if (unnamed.length === 0) return;
  throw new InputError(
    `No model is named to play the user in ${listOf(unnamed.map(({ suite }) => suite.path))}. Set "simulator" in stepgate.yaml.`,
  );
}

/** Every model that a suite may call. Undefined stands for an agent's own that has no name. */
function modelsOf(planned: PlannedSuite): (ModelSpec | undefined)[] {
  const { head, base } = planned;
  const versions = planned.cases.flatMap(versionsOf);
  const simulators = versions.flatMap((version) => simulatorOf(planned, version) ?? []);
  const judges = versions
    .filter((version) => needsJudge(version.case.spec))
    .flatMap((version) => {
      const { spec, testers } = judgeConfigOf(planned, version);
      return [spec, ...Object.values(testers).map(({ model }) => model)];
    });
  const graders = versions.flatMap((version) => judgesOf(version.case.spec));
  return [
    head.model,
    (base ?? head).model,
    ...judges.filter((judge) => judge !== undefined),
    ...graders,
    ...simulators,
  ];
}

/** A model with no price would spend without `budget.cost` seeing it. */
export function requirePrices({ suites, bystanders, smoke }: Plan, { cost }: Budget): void {
  if (cost === undefined) return;
  const unpriced = [
    ...[...suites, ...bystanders.map(({ planned }) => planned)].flatMap(modelsOf),
    ...smoke.flatMap(({ head, base = head }) => [head.model ?? [], base.model ?? []].flat()),
  ].filter((model) => !model?.price);
  if (unpriced.length > 0) throw new InputError(unpricedText(unpriced));
}

/** Throws, before anything is spent or executed, when the plan may not or cannot be run. */
export function checkRunnable(plan: Plan, context: PlanContext, options: GateOptions): void {
  const { suites } = plan;
  if (options.fork?.mayRunCode === false) refuseToRunCode(suites);
  const missing = missingModel(suites, context);
  if (missing) throw new InputError(missing);
  requireSimulators(suites);
  if (options.replayDir === undefined) requirePrices(plan, context.settings.policy.budget);
}
