import type { Io } from '../core/environment.js';
import { InputError } from '../core/errors.js';
import { count, listOf } from '../core/wording.js';
import { type Runtime, withRuntime } from '../run/runtime.js';
import { goesBy, stepsOf, type Trace } from '../schema/trace.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import type { Case } from '../suite/suite.js';
import type { Target } from '../target/target.js';
import { withAgent } from './gateway-settings.js';
import { freePath } from './new-files.js';
import {
  chooseTarget,
  type Project,
  type Proposal,
  shownPath,
  type TriedSuite,
  trySuite,
} from './project.js';
import { starterDrafts } from './starter-suite.js';
import { isRedacted, sharedSteps } from './step-checks.js';
import { ANY_CHECK, caseNames, SUITE_ENDING, siteOf, suiteText, trySite } from './suite-site.js';

const DEFAULT_RUNS = 4;

/** Runs each case `runs` times, ungraded. The first error stops them all: fewer runs would overstate what holds. */
async function observe(
  { config: { policy }, directory, scrubber, access }: Project,
  { suite, variant: { target, model } }: TriedSuite,
  runs: number,
  { signal }: Io,
): Promise<Scrubbed<Trace[][]>> {
  if (!model && !target.spec.host.traits.ownsModel) {
    throw new InputError(
      '--draft runs the agent, so it needs a model. Give --model, or set "model" in stepgate.yaml.',
    );
  }
  const shared = { target, model, control: false, settings: suite.settings };
  const runCase = (runtime: Runtime, { spec: caseSpec }: Case): Promise<Trace[]> =>
    Promise.all(Array.from({ length: runs }, (_, trial) => runtime.trace({ ...shared, caseSpec, trial })));
  const traces = withRuntime({ ...access, directory, signal }, policy, scrubber, (runtime) =>
    Promise.all(suite.cases.map((item) => runCase(runtime, item))),
  );
  try {
    return await scrubber.scrub(await traces);
  } catch (error) {
    throw signal.aborted ? new InputError('Interrupted. Nothing was written.') : error;
  }
}

/** Undefined when the runs disagree, or when the host cannot tell. */
function sharedActivation({ skills }: Target, traces: readonly Trace[]): boolean | undefined {
  if (!skills) return undefined;
  const isOwn = (name: string): boolean => goesBy(name, skills.own.name);
  const [first, ...others] = new Set(traces.map((trace) => trace.skills?.some(isOwn)));
  return others.length === 0 ? first : undefined;
}

function sharedChecks(target: Target, input: string, traces: readonly Trace[]): object | undefined {
  const halt = traces.find((trace) => trace.halt)?.halt;
  if (halt) throw new InputError(`The agent did not finish ${JSON.stringify(input)}. ${halt.message}`);
  const runs = traces.map((trace) => stepsOf(trace).filter(({ fault }) => !fault || fault === 'no-mock'));
  const heldBack = target.spec.tools.length > 0 && traces.every((trace) => stepsOf(trace).length === 0);
  const steps = heldBack ? { equals: [] } : sharedSteps(runs, input);
  const fires = sharedActivation(target, traces);
  return steps || fires !== undefined ? { should_trigger: fires, steps } : undefined;
}

/** For `--draft`. */
export async function proposeDraft(project: Project, io: Io): Promise<Proposal> {
  const { runs = DEFAULT_RUNS, input: given } = project.flags;
  const chosen = await chooseTarget(project);
  const site = await withAgent(project, await siteOf(project, chosen), chosen);
  const { target } = (await trySite(project, site)).variant;
  // Scrubbed before it runs, so that the case which is written is the case which ran.
  const inputs = await project.scrubber.scrub([
    ...new Set(given ?? starterDrafts(target).map(({ input }) => input)),
  ]);
  if (inputs.length === 0) {
    throw new InputError(
      `${shownPath(project, chosen)} quotes no request to draft from. Give one with --input.`,
    );
  }
  const tried = await trySite(project, site, inputs);
  if (io.stderr.isTTY)
    io.stderr.write(`Running ${count(inputs.length, 'input')}, ${count(runs, 'time')} each.\n`);
  const traces = await observe(project, tried, runs, io);

  const names = caseNames(inputs);
  const checks = inputs.map((input, index) => sharedChecks(target, input, traces[index] ?? []));
  const cases = inputs.map((input, index) => ({
    name: names[index],
    input,
    ...(checks[index] ?? ANY_CHECK),
  }));
  const copied = site.source
    ? `\nThe settings are those of ${JSON.stringify(shownPath(project, site.source))}.`
    : '';
  const comment = `Drafted from ${count(runs, 'run')} of each input: what the agent did every time, right or wrong. Read it.${copied}`;
  const file = {
    path: freePath(project.repository.root, site.source ? `${site.stem}.draft` : site.stem, SUITE_ENDING),
    text: suiteText(project, site, comment, cases),
    about: `${count(cases.length, 'case')}, drafted from ${count(runs, 'run')} each`,
  };
  await trySuite(project, file);

  const unsteady = names.filter((_, index) => !checks[index]);
  const steps = traces.flat().flatMap(stepsOf);
  const unmocked = [...new Set(steps.filter(({ fault }) => fault === 'no-mock').map(({ tool }) => tool))];
  const notes: Proposal['notes'] = [
    site.note ?? false,
    unsteady.length > 0 &&
      `No step was common to every run of ${listOf(unsteady)}. A judged check stands in.`,
    unmocked.length > 0 &&
      `No mock answered ${listOf(unmocked)}, so the agent saw an error and may have stopped early. Add "tool_results" and draft again.`,
    isRedacted(inputs) &&
      'Private values in the inputs were replaced. List made-up ones under "scrub.allow" to keep them.',
  ];
  return { files: [file], notes };
}
