import { type JudgeConfig, judgeConfigOf, rejudge } from '../../analyses/calibration/rejudge.js';
import type { LabeledSample } from '../../analyses/calibration/samples.js';
import { StepgateError } from '../../core/errors.js';
import type { Repository } from '../../git/repository.js';
import type { Sides } from '../../git/revision.js';
import { reportedVersion } from '../../plan/cases.js';
import { openContext, type PlanContext } from '../../plan/context.js';
import { makePlan } from '../../plan/make-plan.js';
import type { GateOptions } from '../../plan/options.js';
import type { Plan } from '../../plan/plan.js';
import type { Scrubbed, Scrubber } from '../../scrub/scrubbed.js';
import { toModelSpec } from '../../suite/config.js';
import { withGateOptions } from '../gate-run.js';
import { type Io, scrubberOf } from '../io.js';
import { withJudge } from '../with-judge.js';

/** The suites of one revision, with no baseline. */
export interface Workplace {
  options: GateOptions;
  context: PlanContext;
  plan: Plan;
  scrubber: Scrubber;
}

/** At the commit when this clone has it, and otherwise in the working tree. */
export function withWorkplace<T>(
  commit: string | undefined,
  { model }: { model?: string },
  io: Io,
  use: (workplace: Workplace) => Promise<T>,
): Promise<T> {
  const sidesIn = async (repository: Repository): Promise<Sides> => {
    const sha = commit && (await repository.history.findCommit(commit));
    return repository.sides(null, await (sha ? repository.revision(sha) : repository.workingTree()));
  };
  return withGateOptions(sidesIn, { model, cache: true }, io, async (options) => {
    const context = await openContext(options);
    return use({
      options,
      context,
      plan: await makePlan(context),
      scrubber: scrubberOf(io, context.settings.policy),
    });
  });
}

/** The judge of the mark's suite, or the default one when that suite is gone. */
export function currentJudgeConfig({ suite }: LabeledSample, { plan, context }: Workplace): JudgeConfig {
  const planned = plan.suites.find((item) => item.suite.path === suite);
  if (planned?.cases[0]) return judgeConfigOf(planned, reportedVersion(planned.cases[0]));
  const { judge, model } = context.settings.head;
  return { spec: judge ?? model ?? toModelSpec(context.model), testers: {} };
}

export async function judgeAgain(
  marks: readonly LabeledSample[],
  workplace: Workplace,
  io: Io,
): Promise<Scrubbed<LabeledSample[]>> {
  const { context, scrubber } = workplace;
  try {
    const fresh = await withJudge(context.settings.policy, io, (judging) =>
      Promise.all(marks.map((mark) => rejudge(mark, currentJudgeConfig(mark, workplace), judging))),
    );
    return await scrubber.scrub(fresh);
  } catch (error) {
    if (!(error instanceof StepgateError)) throw error;
    throw new StepgateError(`The marks could not be judged again. ${await scrubber.scrub(error.message)}`);
  }
}
