import { ruleFor } from '../compare/rule.js';
import type { Scrubbed, Scrubber } from '../scrub/scrubbed.js';
import { emptyReport, scrubReport, stoppedBy } from './assemble/envelope.js';
import { reportIdleTarget } from './assemble/target-report.js';
import { conclude } from './assemble/verdict.js';
import type { GateOptions } from './options.js';
import { ChangeSet } from './plan/change-set.js';
import type { PlanContext } from './plan/context.js';
import { makePlan } from './plan/make-plan.js';
import { loadSettings } from './plan/settings.js';
import type { Report } from './report.js';
import { scrubberFor } from './run-scrubber.js';
import { runIdentity, takeShard } from './shards/split.js';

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

function withoutKeyIn(context: PlanContext | undefined): 'FLAG' | 'ERROR' {
  return context?.settings.policy.gate.withoutKey === 'flag' ? 'FLAG' : 'ERROR';
}

/** Adds to the report as it goes, so that whatever is known when a run stops is kept. */
async function fillReport(
  report: Report,
  context: PlanContext,
  scrubber: Scrubber,
  options: GateOptions,
): Promise<void> {
  const { sides, settings } = context;
  report.base = sides.base?.sha ?? null;
  report.head = sides.head.sha;
  report.headIsWorkingTree = sides.head.isWorkingTree;
  report.failOn = settings.policy.gate.failOn;
  report.flags.push(...settings.flags);
  report.notes.push(...settings.notes);

  const whole = await makePlan(context);
  const plan = report.shard ? takeShard(whole, report.shard) : whole;
  const rule = ruleFor(settings.policy.gate, whole.size, report.shard?.count);
  if (report.shard) {
    report.shard.run = runIdentity(whole, context);
    report.shard.broadDropFalseAlarm = rule.falseAlarm.broadDrop;
    report.shard.withoutKey = withoutKeyIn(context);
  }
  report.problems = plan.problems;
  report.targets = plan.idle.map(reportIdleTarget);
  if (plan.suites.length + plan.smoke.length === 0) return;

  const { runSession } = await import('./session.js');
  const session = await runSession(plan, rule, context, scrubber, options);
  report.targets.unshift(...session.targets);
  report.broadDrops = session.broadDrops;
  report.flags.push(...session.flags);
  report.notes.push(...session.notes);
  report.usage = { ...report.usage, ...session.usage };
  report.stop = session.stop;
  if (report.shard) report.shard.targets = session.bases;
}

/** The whole gate. Whatever goes wrong becomes an ERROR report, so this never rejects. */
export async function runGate(options: GateOptions): Promise<Scrubbed<Report>> {
  const { directory, command, fork, shard, now = Date.now } = options;
  const startedAt = now();
  const report: Report = {
    ...emptyReport(directory, startedAt),
    command,
    fromFork: fork && true,
    shard: shard && { ...shard, run: null, broadDropFalseAlarm: 0, withoutKey: 'ERROR', targets: [] },
  };
  let context: PlanContext | undefined;
  let scrubber: Scrubber | undefined;
  try {
    context = await openContext(options);
    scrubber = scrubberFor(options, context.settings.policy);
    await fillReport(report, context, scrubber, options);
  } catch (error) {
    Object.assign(report, stoppedBy(error));
  }
  report.usage.seconds = (now() - startedAt) / 1000;
  return scrubReport(
    { ...report, ...conclude(report, withoutKeyIn(context)) },
    scrubber ?? scrubberFor(options),
  );
}
