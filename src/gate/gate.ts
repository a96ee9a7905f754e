import type { GateOptions } from '../plan/options.js';
import { shortlistOf } from '../plan/shortlist.js';
import { emptyReport, scrubReport, stoppedBy } from '../report/assemble/envelope.js';
import { conclude, withoutKeyUnder } from '../report/assemble/verdict.js';
import type { Report } from '../schema/report.js';
import { type Scrubbed, type Scrubber, trusted } from '../scrub/scrubbed.js';
import type { Policy } from '../suite/config.js';

/** The whole gate. Whatever goes wrong becomes an ERROR report, so this never rejects. */
export async function runGate(options: GateOptions): Promise<Scrubbed<Report>> {
  const { directory, command, fork, shard, now = Date.now } = options;
  const startedAt = now();
  const report: Report = {
    ...emptyReport(directory, startedAt),
    command,
    model: options.model,
    fromFork: fork && true,
    shard: shard && { ...shard, run: null, broadDropFalseAlarm: 0, withoutKey: 'ERROR', targets: [] },
  };
  let policy: Policy | undefined;
  let scrubber: Scrubber | undefined;
  try {
    const sides = await options.sides();
    report.base = sides.base?.sha ?? null;
    report.head = sides.head.sha;
    report.headIsWorkingTree = sides.head.isWorkingTree;
    const shortlist = options.all || shard ? 'all' : await shortlistOf(sides, directory);
    if (shortlist === 'all' || shortlist.size > 0) {
      const [{ openContext }, { fillReport }, { scrubberFor }] = await Promise.all([
        import('../plan/context.js'),
        import('./fill-report.js'),
        import('../run/scrubber.js'),
      ]);
      const context = await openContext(options, sides);
      policy = context.settings.policy;
      scrubber = scrubberFor(options, policy);
      await fillReport(report, context, scrubber, options);
    }
  } catch (error) {
    Object.assign(report, stoppedBy(error));
  }
  report.usage.seconds = (now() - startedAt) / 1000;
  const concluded = { ...report, ...conclude(report, withoutKeyUnder(policy)) };
  // When no file was loaded and nothing went wrong, only these can hold text from outside.
  if (!scrubber && !report.stop && !directory && !command && !options.model) return trusted(concluded);
  return scrubReport(concluded, scrubber ?? (await import('../run/scrubber.js')).scrubberFor(options));
}
