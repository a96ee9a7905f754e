import { InputError, messageOf, StepgateError, StopError } from '../core/errors.js';
import { formatProblem, isError } from '../core/problem.js';
import { count } from '../core/wording.js';
import { ownWords, type Scrubbed, type Scrubber } from '../scrub/scrubbed.js';
import { reportIdleTarget } from './assemble/target-report.js';
import { conclude } from './assemble/verdict.js';
import type { GateOptions } from './options.js';
import { ChangeSet } from './plan/change-set.js';
import type { PlanContext } from './plan/context.js';
import { makePlan } from './plan/make-plan.js';
import { loadSettings, type Settings } from './plan/settings.js';
import type { Report } from './report.js';
import { scrubberFor } from './run-scrubber.js';

function emptyReport(directory: string, startedAt: number): Report {
  return {
    schemaVersion: 1,
    verdict: 'ERROR',
    reasons: [],
    base: null,
    head: '',
    headIsWorkingTree: false,
    directory,
    createdAt: new Date(startedAt).toISOString(),
    failOn: 'fail',
    usage: { requests: 0, inputTokens: 0, outputTokens: 0, trials: 0, cachedTrials: 0, seconds: 0 },
    targets: [],
    broadDrops: [],
    problems: [],
    flags: [],
    notes: [],
  };
}

function stoppedBy(error: unknown): Partial<Report> {
  if (error instanceof StopError) return { stop: { kind: error.kind, message: error.message } };
  if (!(error instanceof StepgateError)) {
    const message = `stepgate failed unexpectedly: ${messageOf(error)}`;
    return { stop: { kind: 'bug', message }, notes: [String((error as Error)?.stack ?? error)] };
  }
  const problems = error instanceof InputError ? error.problems : [];
  const [first, ...rest] = problems.filter(isError);
  const more = rest.length > 0 ? ` (and ${count(rest.length, 'more error')})` : '';
  return {
    stop: { kind: 'input', message: first ? `${formatProblem(first)}${more}` : error.message },
    problems,
  };
}

/** Reads both sides' settings and what differs between them. */
export async function openContext(options: GateOptions): Promise<PlanContext> {
  const { directory, model, all, caseGlob } = options;
  const sides = await options.sides();
  const settings = await loadSettings(sides, directory);
  return {
    directory,
    model,
    all,
    caseGlob,
    sides,
    settings,
    changed: new ChangeSet(sides.changes, settings.policy.ignore, directory),
    hasEndpoint: Boolean(options.endpoint.apiKey || options.endpoint.baseUrl || options.replayDir),
  };
}

/** The whole gate. Whatever goes wrong becomes an ERROR report, so this never rejects. */
export async function runGate(options: GateOptions): Promise<Scrubbed<Report>> {
  const now = options.now ?? Date.now;
  const startedAt = now();
  const report: Report = {
    ...emptyReport(options.directory, startedAt),
    command: options.command,
    fromFork: options.fork && true,
  };
  let settings: Settings | undefined;
  let scrubber: Scrubber | undefined;
  try {
    const context = await openContext(options);
    const { base, head } = context.sides;
    settings = context.settings;
    scrubber = scrubberFor(options, settings.policy);
    Object.assign(report, { base: base?.sha ?? null, head: head.sha, headIsWorkingTree: head.isWorkingTree });
    Object.assign(report, {
      failOn: settings.policy.gate.failOn,
      flags: settings.flags,
      notes: settings.notes,
    });

    const plan = await makePlan(context);
    report.problems = plan.problems;
    report.targets = plan.idle.map(reportIdleTarget);
    if (plan.suites.length + plan.smoke.length > 0) {
      const { runSession } = await import('./session.js');
      const { targets, notes, flags, usage, ...rest } = await runSession(plan, context, scrubber, options);
      Object.assign(report, rest);
      Object.assign(report.usage, usage);
      report.targets.unshift(...targets);
      report.flags = [...report.flags, ...flags];
      report.notes = [...report.notes, ...notes];
    }
  } catch (error) {
    Object.assign(report, stoppedBy(error));
  }
  report.usage.seconds = (now() - startedAt) / 1000;
  Object.assign(report, conclude(report, settings?.policy.gate.withoutKey === 'flag' ? 'FLAG' : 'ERROR'));

  try {
    return await (scrubber ?? scrubberFor(options)).scrub(report);
  } catch (error) {
    const cause = error instanceof StepgateError ? ` ${error.message}` : '';
    const message = `The results could not be scrubbed of secrets, so they are withheld.${cause}`;
    const withheld = { ...emptyReport('', startedAt), base: report.base, head: report.head };
    return ownWords({ ...withheld, reasons: [message], stop: { kind: 'bug', message } });
  }
}
