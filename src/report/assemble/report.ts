import type { BlameResult } from '../../analyses/blame/blame.js';
import type { CalibrationFindings } from '../../analyses/calibration/check.js';
import type { Controls } from '../../analyses/control/control.js';
import type { SmokeSets } from '../../analyses/smoke/smoke-set.js';
import { groupBy } from '../../core/collections.js';
import {
  formatProblem,
  InputError,
  isError,
  messageOf,
  type Problem,
  StepgateError,
  StopError,
} from '../../core/errors.js';
import { count } from '../../core/wording.js';
import type { Sides } from '../../git/revision.js';
import type { PlanContext } from '../../plan/context.js';
import type { GateOptions } from '../../plan/options.js';
import type { Plan } from '../../plan/plan.js';
import type { Reach } from '../../run/bystanders.js';
import { type CaseRun, type DecidedCase, groupByTarget } from '../../run/case-run.js';
import type { RuntimeSummary } from '../../run/runtime.js';
import type { EditedLines, Report, TargetBasis, TargetReport } from '../../schema/report.js';
import { type Scrubbed, type Scrubber, trusted } from '../../scrub/scrubbed.js';
import type { Decisions } from '../../stats/schedule.js';
import { reportCase } from './case-report.js';
import { stoppedShort, withCuts } from './cuts.js';
import { joinModels, modelsOf, overriddenModel } from './models.js';
import { basisOf, reportIdleTarget, reportTarget } from './target-report.js';
import { withUnnoticed } from './unnoticed.js';
import { editOf, filesRead } from './unseen.js';
import { conclude, withoutKeyUnder } from './verdict.js';
import { describeShare } from './version-report.js';

/** What running a plan found. */
export interface Results extends Decisions<CaseRun> {
  reach: Reach;
  smoke: SmokeSets;
  blames: Map<DecidedCase, BlameResult>;
  controls: Controls;
  calibration: CalibrationFindings;
  /** What the trials showed to be wrong with a suite. */
  warnings: Problem[];
  /** By the label of their target. */
  editedLines: Map<string, EditedLines[]>;
  runtime: RuntimeSummary;
}

/** What each stage of a run gave. Those after an `error` gave nothing. */
export interface Stages {
  sides?: Sides;
  context?: PlanContext;
  plan?: Plan;
  results?: Results;
  error?: unknown;
}

const NO_USAGE = { requests: 0, inputTokens: 0, outputTokens: 0, trials: 0, cachedTrials: 0 };

function reportTargets(stages: Stages, stop: Report['stop']): { basis: TargetBasis; target: TargetReport }[] {
  const { context, plan, results } = stages;
  if (!context || !plan) return [];
  const {
    records = [],
    broadDrops = [],
    blames = new Map<DecidedCase, BlameResult>(),
    controls,
  } = results ?? {};
  const { rule } = plan;
  const policy = context.settings.policy.gate;
  const ofCases = { policy, rule, controls: controls?.trials ?? new Map(), blames };
  const isStopped = 'error' in stages || stoppedShort({ stop });
  const read = filesRead(records);
  const byTarget = groupByTarget(records);
  const planned = new Set([...records.map(({ source }) => source.planned), ...plan.unreached]);
  const targets = [...groupBy(planned, ({ head }) => head.target.label)].map(([label, suites]) => {
    const own = byTarget.get(label) ?? [];
    const edit = isStopped ? undefined : editOf(suites, own, read, policy);
    const basis = { ...basisOf(suites, context, edit), editedLines: results?.editedLines.get(label) };
    const cases = [...groupBy(own, ({ source }) => source.item).values()].map((versions) =>
      reportCase(versions, ofCases),
    );
    const diffs = own.flatMap((record) => blames.get(record)?.diffs ?? []);
    return { basis, target: reportTarget(basis, { cases, diffs, broadDrops, isWhole: !rule.isShard }) };
  });
  return targets.filter(({ basis, target }) => target.cases.length > 0 || basis.edit);
}

function shortfallFlags({ plan, results }: Stages): { flags: string[] } | undefined {
  if (!plan || !results) return undefined;
  const flags = results.shortfalls.map(
    ({ suite, share }) =>
      `On ${suite}, the new skill ${describeShare(share, plan.rule)}. Chance could explain that.`,
  );
  return { flags };
}

/** The report of a run, however far it came. Times are in milliseconds since 1970. */
export function assembleReport(
  options: Pick<GateOptions, 'directory' | 'command' | 'model' | 'fork' | 'shard'>,
  stages: Stages,
  time: { started: number; ended: number },
): Report {
  const { directory, command, model, fork, shard } = options;
  const { sides, context, plan, results } = stages;
  const settings = context?.settings;
  const stopped = 'error' in stages ? stoppedBy(stages.error) : {};
  const stop = stopped.stop ?? (results && withCuts(results.runtime.stop, results.records, results.controls));
  const evaluated = reportTargets(stages, stop);
  const targets = stop || shard ? evaluated.map(({ target }) => target) : withUnnoticed(evaluated);
  const withoutKey = withoutKeyUnder(settings?.policy);
  const overridden = context && plan ? overriddenModel(plan.suites, context) : {};
  const flagging = [
    settings,
    plan,
    results?.reach,
    results?.smoke,
    results?.calibration,
    shortfallFlags(stages),
  ];
  const noting = [
    settings,
    // A plan's notes are about cases that ran.
    results && plan,
    overridden,
    results?.reach,
    results?.controls,
    results?.calibration,
    results?.runtime,
    stopped,
  ];
  const findings = {
    base: sides?.base?.sha ?? null,
    head: sides?.head.sha ?? '',
    headIsWorkingTree: sides?.head.isWorkingTree ?? false,
    directory,
    createdAt: new Date(time.started).toISOString(),
    failOn: settings?.policy.gate.failOn ?? 'fail',
    usage: { ...(results?.runtime.usage ?? NO_USAGE), seconds: (time.ended - time.started) / 1000 },
    targets: [...targets, ...(plan?.idle.map(reportIdleTarget) ?? [])],
    reformatted: plan?.reformatted.length ? plan.reformatted : undefined,
    broadDrops: results?.broadDrops ?? [],
    problems:
      stopped.problems ??
      [plan?.problems, overridden.problems, results?.warnings].flatMap((part) => part ?? []),
    flags: flagging.flatMap((part) => part?.flags ?? []),
    notes: noting.flatMap((part) => part?.notes ?? []),
    command,
    model,
    models: results && joinModels(results.records.map(({ source }) => modelsOf(source))),
    fromFork: fork && true,
    shard: shard && {
      ...shard,
      run: plan?.runId ?? null,
      broadDropFalseAlarm: plan?.rule.falseAlarm.broadDrop ?? 0,
      withoutKey: plan ? withoutKey : 'ERROR',
      targets: evaluated.map(({ basis }) => basis),
    },
    stop,
  };
  return { schemaVersion: 1, ...conclude(findings, withoutKey), ...findings };
}

/** The report of a run that came to nothing but this error. */
export function errorReport(error: unknown, at: number): Report {
  return assembleReport({ directory: '' }, { error }, { started: at, ended: at });
}

function stoppedBy(error: unknown): Partial<Pick<Report, 'stop' | 'problems' | 'notes'>> {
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

/** When scrubbing fails, nothing is left of the report but that error. */
export async function scrubReport(report: Report, scrubber: Scrubber): Promise<Scrubbed<Report>> {
  try {
    return await scrubber.scrub(report);
  } catch (error) {
    const cause = error instanceof StepgateError ? ` ${error.message}` : '';
    const message = `The results could not be scrubbed of secrets, so they are withheld.${cause}`;
    const { base, head, createdAt, shard } = report;
    const withheld = {
      ...errorReport(new StepgateError(message), Date.parse(createdAt)),
      base,
      head,
      shard: shard && { ...shard, targets: [] },
    };
    return trusted({ ...withheld, stop: { kind: 'bug', message } });
  }
}
