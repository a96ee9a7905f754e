import { assignBlame } from '../analyses/blame/blame.js';
import { checkCalibration } from '../analyses/calibration/check.js';
import { runControls } from '../analyses/control/control.js';
import { findEditedLines } from '../analyses/coverage/edited-lines.js';
import { unusedMocks } from '../analyses/mocks/unused-mocks.js';
import { planSmokeSets } from '../analyses/smoke/smoke-set.js';
import { warmCache } from '../analyses/warm/warm.js';
import { allSettledOrThrow } from '../core/async.js';
import { openContext } from '../plan/context.js';
import { makePlan } from '../plan/make-plan.js';
import type { GateOptions } from '../plan/options.js';
import { checkRunnable } from '../plan/refusals.js';
import { assembleReport, type Results, type Stages, scrubReport } from '../report/assemble/report.js';
import { withReachedCases } from '../run/bystanders.js';
import { runCases } from '../run/run-cases.js';
import { withRuntime } from '../run/runtime.js';
import { scrubberFor } from '../run/scrubber.js';
import type { Report } from '../schema/report.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import { requireFirstLook } from './first-look.js';
import { refuseLostCases } from './lost-cases.js';

/** The whole gate, stage by stage. Whatever goes wrong becomes an ERROR report, so this never rejects. */
export async function runGate(options: GateOptions): Promise<Scrubbed<Report>> {
  const { now = Date.now } = options;
  const started = now();
  let done: Stages = {};
  let scrubber = scrubberFor(options);
  try {
    const sides = await options.sides();
    done = { sides };
    const context = await openContext(options, sides);
    const { policy } = context.settings;
    scrubber = scrubberFor(options, policy);
    done = { sides, context };
    const plan = await makePlan(context);
    done = { sides, context, plan };
    await refuseLostCases(plan, context);

    if (plan.suites.length + plan.bystanders.length + plan.smoke.length > 0) {
      checkRunnable(plan, context, options);
      const results = await withRuntime(options, policy, scrubber, async (runtime): Promise<Results> => {
        await requireFirstLook(plan, context, runtime);
        const smoke = await planSmokeSets(plan.smoke, context, runtime);
        const reach = await withReachedCases(plan, policy.budget, runtime);
        const decisions = await runCases([...reach.suites, ...smoke.suites], policy.gate, plan, runtime);
        const [blames, controls] = await allSettledOrThrow([
          assignBlame(decisions.records, context, runtime),
          runControls(decisions.records, context, plan.rule, runtime),
        ]);
        const calibration = await checkCalibration(plan.suites, context, runtime);
        const warnings = await unusedMocks(decisions.records, scrubber);
        const editedLines = await findEditedLines(plan.suites, context);
        const analyses = { smoke, blames, controls, calibration, warnings, editedLines };
        return { ...decisions, ...analyses, reach, runtime: runtime.summary() };
      });
      const runtime = await warmCache(
        { plan, context, gate: results.runtime, elapsed: now() - started },
        options,
      );
      done = { sides, context, plan, results: { ...results, runtime } };
    }
  } catch (error) {
    done = { ...done, error };
  }
  return scrubReport(assembleReport(options, done, { started, ended: now() }), scrubber);
}
