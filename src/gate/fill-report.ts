import { catalogFlags, sizeNotes, verifierFlags } from '../plan/advisories.js';
import type { PlanContext } from '../plan/context.js';
import { makePlan } from '../plan/make-plan.js';
import type { GateOptions } from '../plan/options.js';
import { runIdentity, takeShard } from '../plan/shard.js';
import { reportIdleTarget } from '../report/assemble/target-report.js';
import { withoutKeyUnder } from '../report/assemble/verdict.js';
import type { Report } from '../schema/report.js';
import type { Scrubber } from '../scrub/scrubbed.js';
import { ruleFor } from '../stats/rule.js';

/** Adds to the report as it goes, so that whatever is known when a run stops is kept. */
export async function fillReport(
  report: Report,
  context: PlanContext,
  scrubber: Scrubber,
  options: GateOptions,
): Promise<void> {
  const { settings } = context;
  report.failOn = settings.policy.gate.failOn;
  report.flags.push(...settings.flags);
  report.notes.push(...settings.notes);

  const whole = await makePlan(context);
  const plan = report.shard ? takeShard(whole, report.shard) : whole;
  const rule = ruleFor(settings.policy.gate, whole.size, report.shard?.count);
  if (report.shard) {
    report.shard.run = runIdentity(whole, context);
    report.shard.broadDropFalseAlarm = rule.falseAlarm.broadDrop;
    report.shard.withoutKey = withoutKeyUnder(settings.policy);
  }
  report.problems = plan.problems;
  report.flags.push(...verifierFlags(plan.suites, context), ...catalogFlags(plan.suites, context));
  report.targets = plan.idle.map(reportIdleTarget);
  if (plan.suites.length + plan.smoke.length === 0) return;

  const { runSession } = await import('./session.js');
  const session = await runSession(plan, rule, context, scrubber, options);
  report.targets.unshift(...session.targets);
  report.broadDrops = session.broadDrops;
  report.flags.push(...session.flags);
  report.notes.push(...sizeNotes(whole.suites), ...session.notes);
  report.usage = { ...report.usage, ...session.usage };
  report.stop = session.stop;
  if (report.shard) report.shard.targets = session.bases;
}
