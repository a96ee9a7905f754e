import { groupBy } from '../core/collections.js';
import { CrashError, RefusedError, SideError } from '../core/errors.js';
import type { DiffFilter } from '../diff/step-view.js';
import { NotRecordedError } from '../match/expectation.js';
import { debtPolicyFor, isNewSkill, type PlannedCase, type PlannedSuite, trialSpecOf } from '../plan/plan.js';
import type { Trial } from '../schema/trial.js';
import type { CaseRecord, Slot, TrialSource } from '../stats/case-record.js';
import type { CaseTerms, Side } from '../stats/case-trials.js';
import type { Rule } from '../stats/rule.js';
import type { History } from '../store/history.js';
import type { TrialSpec } from '../store/identity.js';
import type { GatePolicy } from '../suite/config.js';
import type { CaseVersion } from '../suite/suite.js';
import type { Runtime } from './runtime.js';

/** One version of a planned case, ready to give trials. */
export interface CaseRun extends TrialSource {
  planned: PlannedSuite;
  item: PlannedCase;
  version: CaseVersion;
  /** The head's version of the case, not the baseline's. */
  isCurrent: boolean;
  /** A trial of one side, from which the control's and blame's are derived. */
  trialSpec(side: Side, slot: Slot): TrialSpec;
  /** What stopped the base's trials, and whether any of them finished. */
  baseline: { fault?: unknown; hasRun: boolean };
}

/** One version of a case, with its trials and what they show. */
export type DecidedCase = CaseRecord<CaseRun>;

/** Why the baseline never got through this version, when running again would not help. */
export function lastingFault({ baseline: { fault, hasRun } }: CaseRun): string | undefined {
  const lasts =
    fault instanceof CrashError || fault instanceof RefusedError || fault instanceof NotRecordedError;
  return lasts && !hasRun ? fault.message : undefined;
}

/** A baseline that cannot run must not let a change drop cases that the policy holds it to. */
export function mustHoldAlone({ baselineFault }: PlannedSuite, policy: GatePolicy): boolean {
  return baselineFault !== undefined && policy.changedExpectations === 'fail';
}

/** What all the cases of a run are run with. */
export interface RunContext {
  runtime: Runtime;
  policy: GatePolicy;
  rule: Rule;
  history?: History;
}

function termsOf(
  planned: PlannedSuite,
  item: PlannedCase,
  version: CaseVersion,
  { policy, rule }: RunContext,
): CaseTerms {
  const isCurrent = version === item.current;
  const { alreadyFailing, alreadyFlaky } = debtPolicyFor(planned, item, policy, rule);
  const mayBlock = isCurrent && !planned.smoke;
  const terms: CaseTerms = {
    hasBase: planned.base !== null && !(isCurrent && item.baselineFault !== undefined),
    alreadyFailing: alreadyFailing === 'fail' && !mayBlock ? 'flag' : alreadyFailing,
    alreadyFlaky,
    isEdited: isCurrent && item.former !== undefined,
    isKnownFailing: version.case.knownFailing !== undefined,
  };
  // A version 1 recording keeps its exit code, so its cases are judged whole, and a new one must pass.
  if (rule.isVersion1) return { ...terms, mustPass: item.examChange === 'added' && !planned.isAdopted };
  return {
    ...terms,
    byAssertion: planned.suite.isBenchmark,
    isInferred: item.isInferred,
    isOfNewSkill: isCurrent && isNewSkill(planned),
    criticalTrials: version.case.isCritical ? policy.criticalTrials : undefined,
  };
}

/** With a simulated user, the turn in which a step comes matters only as far as the case checks its turns. */
function diffFilterOf({ case: { spec }, settings }: CaseVersion): DiffFilter {
  return {
    ignoreTools: spec.ignoreTools,
    ignoreArguments: settings.ignoreArguments,
    joinsTurnsFrom: spec.user && spec.turns.findLastIndex(({ checks }) => checks.length > 0) + 1,
  };
}

function caseRunOf(
  planned: PlannedSuite,
  item: PlannedCase,
  version: CaseVersion,
  context: RunContext,
  ofSuite: { headFault?: SideError },
): CaseRun {
  const { runtime, history } = context;
  const { suite, head, base } = planned;
  const isCurrent = version === item.current;
  const decides = isCurrent && !planned.smoke;
  const trialSpec = (side: Side, slot: Slot): TrialSpec => ({
    ...trialSpecOf(planned, version, side, slot),
    isFormer: !isCurrent,
  });
  const baseline: CaseRun['baseline'] = { hasRun: false };
  const runBase = async (slot: Slot): Promise<Trial> => {
    try {
      const trial = await runtime.trial(trialSpec('base', slot));
      baseline.hasRun = true;
      return trial;
    } catch (error) {
      baseline.fault ??= error;
      throw error;
    }
  };
  const run = async (side: Side, slot: Slot): Promise<Trial> => {
    // A head that cannot run at all leaves nothing to compare, so the baseline spends no more.
    if (side === 'base') return ofSuite.headFault ? Promise.reject(ofSuite.headFault) : runBase(slot);
    return runtime.trial(trialSpec(side, slot)).catch((error: unknown) => {
      if (error instanceof SideError && isCurrent) ofSuite.headFault ??= error;
      throw error;
    });
  };
  return {
    planned,
    item,
    version,
    trialSpec,
    baseline,
    isCurrent,
    suite: decides ? suite.path : null,
    terms: termsOf(planned, item, version, context),
    history: history?.recall({ suitePath: suite.path, version, base, head }) ?? [],
    filter: diffFilterOf(version),
    run,
  };
}

export function caseRunsOf(planned: PlannedSuite, context: RunContext): CaseRun[] {
  const { policy } = context;
  const ofSuite = {};
  return planned.cases.flatMap((item) => {
    // Without a base, a former version has nothing to have regressed from.
    const former = planned.base || !item.current || mustHoldAlone(planned, policy) ? item.former : undefined;
    return [item.current, former].flatMap((version) =>
      version ? caseRunOf(planned, item, version, context, ofSuite) : [],
    );
  });
}

/** By the label of their target. */
export function groupByTarget(records: readonly DecidedCase[]): Map<string, [DecidedCase, ...DecidedCase[]]> {
  return groupBy(records, ({ source }) => source.planned.head.target.label);
}
