// What `stepgate calibrate` does with the suites of one revision, apart from asking and printing.

import { InputError, StepgateError } from '../../core/errors.js';
import { digest } from '../../core/json.js';
import { reportedVersion } from '../../plan/cases.js';
import { openContext, type PlanContext } from '../../plan/context.js';
import { makePlan } from '../../plan/make-plan.js';
import type { GateOptions } from '../../plan/options.js';
import { type JudgeConfig, judgeConfigOf, type Plan, type PlannedSuite } from '../../plan/plan.js';
import { checkRunnable } from '../../plan/refusals.js';
import { needsJudge } from '../../registry.js';
import { runCases } from '../../run/run-cases.js';
import { withRuntime } from '../../run/runtime.js';
import { scrubberFor } from '../../run/scrubber.js';
import type { Report } from '../../schema/report.js';
import type { Scrubbed, Scrubber } from '../../scrub/scrubbed.js';
import { trialsBySide } from '../../stats/case-trials.js';
import { toModelSpec } from '../../suite/config.js';
import { runControls } from '../control/control.js';
import { type CaseTraces, drawSample, isStillAsked, samplesOf } from './draw.js';
import { isJudgedBy, rejudge } from './rejudge.js';
import type { CalibrationSample, LabeledSample } from './samples.js';

/** A sample needs answers, not a verdict, so no case is run until it is proved. */
const TRIALS = { screenTrials: 2, maxTrials: 2 };

interface Suites {
  options: GateOptions;
  context: PlanContext;
  plan: Plan;
  scrubber: Scrubber;
}

async function openSuites(options: GateOptions): Promise<Suites> {
  const context = await openContext(options, await options.sides());
  return {
    options,
    context,
    plan: await makePlan(context),
    scrubber: scrubberFor(options, context.settings.policy),
  };
}

/** Up to `most` of the judged cases, taking last those that have a mark already. */
function chooseCases({ suites }: Plan, marks: readonly LabeledSample[], most: number): PlannedSuite[] {
  const isMarked = (suite: string, name: string): boolean =>
    marks.some((mark) => mark.suite === suite && mark.case === name);
  const judged = suites.flatMap(({ suite: { path }, cases }) =>
    cases
      .filter((item) => needsJudge(reportedVersion(item).case.spec))
      .map((item) => ({ item, rank: `${Number(isMarked(path, item.name))}${digest(path, item.name)}` })),
  );
  if (judged.length === 0) {
    throw new InputError(
      'No case has a judged check, so there is no judge to calibrate. Those are expected_output, assertions, semantic, standard and testers. ' +
        'A grader that a promptfoo config names does not count: set "judge" in its entry to replace it.',
    );
  }
  const ranked = judged.sort((a, b) => (a.rank < b.rank ? -1 : 1));
  const chosen = new Set(ranked.slice(0, most).map(({ item }) => item));
  return suites
    .map((planned) => ({ ...planned, cases: planned.cases.filter((item) => chosen.has(item)) }))
    .filter(({ cases }) => cases.length > 0);
}

/** Their controls run too, since most misses come from there. */
async function runJudged(
  suites: PlannedSuite[],
  { options, context, plan, scrubber }: Suites,
): Promise<CaseTraces[]> {
  const { policy } = context.settings;
  const rule = { ...plan.rule, ...TRIALS };
  checkRunnable({ ...plan, suites, rule }, context, options);
  return withRuntime(options, policy, scrubber, async (runtime) => {
    const { records } = await runCases(suites, policy.gate, { rule }, runtime);
    const controls = await runControls(records, context, rule, runtime);
    const fault =
      runtime.summary().stop ?? (records.every(({ error }) => error) ? records[0]?.error : undefined);
    if (fault) throw new StepgateError(`No sample could be drawn. ${await scrubber.scrub(fault.message)}`);
    return records.map((record) => ({
      name: record.source.item.name,
      suite: record.source.planned.suite.path,
      trials: { ...trialsBySide(record.trials), control: controls.trials.get(record) ?? [] },
    }));
  });
}

interface Draw {
  /** Undefined when the trials hold no judged check of a case that the suites have. */
  samples?: CalibrationSample[];
  /** How many more were drawn, whose checks have changed since the report. */
  outdated: number;
  scrubber: Scrubber;
}

/** Draws checks that have no mark yet, from a report's trials or else from fresh ones. */
export async function drawUnmarked(
  options: GateOptions,
  marks: readonly LabeledSample[],
  size: number,
  report: Report | undefined,
): Promise<Draw> {
  const loaded = await openSuites(options);
  const { plan, scrubber } = loaded;
  const cases =
    report?.targets.flatMap((target) => target.cases) ??
    (await runJudged(chooseCases(plan, marks, size), loaded));
  const all = samplesOf(cases, plan.suites);
  if (all.length === 0) return { outdated: 0, scrubber };
  const known = new Set(marks.map(({ id }) => id));
  const unmarked = all.filter(({ id }) => !known.has(id));
  const drawn = await scrubber.scrub(drawSample(unmarked, size));
  const samples = report ? drawn.filter(isStillAsked) : drawn;
  return { samples, outdated: drawn.length - samples.length, scrubber };
}

/** The judge of the mark's suite, or the default one when that suite is gone. */
function currentJudge({ suite }: LabeledSample, { plan, context }: Suites): JudgeConfig {
  const planned = plan.suites.find((item) => item.suite.path === suite);
  if (planned?.cases[0]) return judgeConfigOf(planned, reportedVersion(planned.cases[0]));
  const { judge, model } = context.settings.head;
  return { spec: judge ?? model ?? toModelSpec(context.model), testers: {} };
}

/** The marks with today's judge's labels: all of them, or only those that an earlier judge labelled. */
export async function judgeAgain(
  options: GateOptions,
  marks: readonly LabeledSample[],
  which: 'all' | 'stale',
): Promise<Scrubbed<LabeledSample[]>> {
  const loaded = await openSuites(options);
  const { context, scrubber } = loaded;
  const chosen = marks.filter((mark) => which === 'all' || !isJudgedBy(mark, currentJudge(mark, loaded)));
  try {
    const fresh = await withRuntime(
      { ...options, cache: undefined },
      context.settings.policy,
      scrubber,
      (runtime) => Promise.all(chosen.map((mark) => rejudge(mark, currentJudge(mark, loaded), runtime))),
    );
    return await scrubber.scrub(fresh);
  } catch (error) {
    if (!(error instanceof StepgateError)) throw error;
    throw new StepgateError(`The marks could not be judged again. ${await scrubber.scrub(error.message)}`);
  }
}
