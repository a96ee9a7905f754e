import type { BlameResult } from '../../analyses/blame/blame.js';
import { groupBy } from '../../core/collections.js';
import { SideError, UnrecordedError } from '../../core/errors.js';
import { stableDiff } from '../../diff/step-stability.js';
import { type DecidedCase, lastingFault, mustHoldAlone } from '../../run/case-run.js';
import type { CaseReport, CaseStatus, MissedCheck, StepChange } from '../../schema/case-report.js';
import type { Trace } from '../../schema/trace.js';
import { ratio, severityOf, type Trial, worstOf } from '../../schema/trial.js';
import {
  type BySide,
  type CaseTerms,
  type CheckId,
  held,
  missesOf,
  tally,
  trialsBySide,
} from '../../stats/case-trials.js';
import { neededShare } from '../../stats/new-skill.js';
import { confirmedChanges } from '../../stats/observe.js';
import type { Rule } from '../../stats/rule.js';
import { scoresOf } from '../../stats/scores.js';
import { type Assessment, assess, isPassing, isUnsteady, verdictOf } from '../../stats/status.js';
import type { GatePolicy } from '../../suite/config.js';
import { describeCrashes } from './crashes.js';
import { CUT_NOTES } from './cuts.js';

interface CaseReportContext {
  policy: GatePolicy;
  rule: Rule;
  controls: ReadonlyMap<DecidedCase, Trial[]>;
  blames: ReadonlyMap<DecidedCase, BlameResult>;
}

function evidenceOf({ base, head }: BySide<Trial[]>, check: string | undefined): string {
  const counts = `${base.length > 0 ? `base ${ratio(tally(base, check))}, ` : ''}head ${ratio(tally(head, check))}`;
  const label = head.flatMap(({ grade }) => grade.checks).find(({ id }) => id === check)?.label;
  return label === undefined ? counts : `${counts} on "${label}"`;
}

/** The checks that the head missed. A benchmark has many, so there a stray miss or a regression's old debt is left out. */
function missedChecksOf(
  { base, head }: BySide<Trial[]>,
  { status, check }: Assessment,
  terms: CaseTerms,
): MissedCheck[] {
  const labels = new Map(
    head.flatMap(({ grade }) => grade.checks.map(({ id, label }) => [id, label] as const)),
  );
  const missed = [...labels]
    .map(([id, label]) => ({
      id,
      label,
      base: base.length > 0 ? tally(base, id) : null,
      head: tally(head, id),
    }))
    .filter((own) => missesOf(own.head) > 0);
  const telling = missed.filter(
    (own) =>
      own.id === check ||
      (isUnsteady(own.head) && !(status === 'regressed' && own.base && isUnsteady(own.base))),
  );
  return terms.byAssertion && telling.length > 0 && !terms.criticalTrials ? telling : missed;
}

/** One account of each of those: the one that the status is about first, then the most missed. */
function explanationsOf(head: readonly Trial[], missed: readonly MissedCheck[], first: CheckId): string[] {
  const misses = head.flatMap(({ grade }) => grade.checks.filter((check) => !check.passed));
  const ranked = [...groupBy(misses, ({ id }) => id)]
    .filter(([id]) => missed.some((check) => check.id === id))
    .sort(([a, ofA], [b, ofB]) => Number(b === first) - Number(a === first) || ofB.length - ofA.length);
  return [...new Set(ranked.flatMap(([, results]) => results[0]?.explanations ?? []))];
}

export function describeShare(share: number, rule: Rule): string {
  const [held, needed] = [Math.floor(share * 100), Math.round(neededShare(rule) * 100)];
  return `holds ${held}% of its assertions, and gate.threshold asks for ${needed}%`;
}

/** For a case that misses, how a missing head trial differs from a passing base trial. */
function diffOf(
  { base, head }: BySide<Trial[]>,
  { source }: DecidedCase,
  check: string | undefined,
): StepChange[] {
  const typical = (trials: Trial[], passes: boolean): Trace[] => {
    const matching = trials.filter((trial) => held(trial, check) === passes);
    return (matching.length > 0 ? matching : trials).map(({ trace }) => trace);
  };
  const sides = [typical(base, true), typical(head, false)] as const;
  const diff = stableDiff(...sides, source.filter);
  const missesAStep = head.some(({ grade }) =>
    grade.checks.some(({ passed, dimension }) => !passed && dimension === 'toolCorrectness'),
  );
  // What looks like noise, such as the time of a booking, may be just what the check is about.
  return missesAStep && diff.every(({ op }) => op === 'same')
    ? stableDiff(...sides, { ...source.filter, keepsNoise: true })
    : diff;
}

function reportVersion(
  record: DecidedCase,
  { policy, rule, controls, blames }: CaseReportContext,
): CaseReport {
  const { source, finding } = record;
  const { terms } = source;
  const { suite } = source.planned;
  const { knownFailing, line, origin } = source.version.case;
  const trials = trialsBySide(record.trials);
  const control = controls.get(record) ?? [];
  const { check, ...assessment } = assess(record, rule);
  const { status } = assessment;
  const passes = isPassing(status);
  const error = status === 'error' ? record.error : undefined;
  const { stepsChanged, drift } = confirmedChanges(record, rule);
  const flags = passes ? drift : [];
  if (passes && record.unconfirmed) {
    flags.push(
      `Its steps or scores seem to have changed, which could not be confirmed. ${record.unconfirmed.message}`,
    );
  }
  const { baselineFault } = source.item;
  if (passes && source.isCurrent && baselineFault !== undefined) {
    flags.push(`The baseline could not run it, so the head was graded alone. ${baselineFault}`);
  }
  const notes = new Set(trials.head.flatMap(({ grade }) => grade.notes));
  if (knownFailing !== undefined) {
    notes.add(passes ? 'It passes now, so its known_failing mark can go.' : `Known to fail: ${knownFailing}`);
  }
  if (record.cutBy && !passes) notes.add(CUT_NOTES[record.cutBy]);
  const crashes = describeCrashes(trials);
  if (crashes) notes.add(crashes);
  const { former: before, share } = finding.kind === 'failing' ? finding : {};
  const ofSkill = share === undefined ? [] : [`The new skill ${describeShare(share, rule)}.`];
  // A benchmark's cases need not pass, so an edit that makes one hard is the reviewer's to weigh.
  const isAdvisory =
    source.planned.smoke ||
    (before && suite.isBenchmark && assessment.criticalMiss === undefined && terms.alreadyFailing !== 'fail');
  const verdict = verdictOf(assessment, { ...policy, ...terms });
  const missed = passes || error ? undefined : missedChecksOf(trials, { status, check }, terms);
  const scores = scoresOf(trials, status === 'regressed');
  const blame = blames.get(record);
  return {
    name: source.item.name,
    suite: suite.path,
    line,
    format: suite.format,
    origin,
    ...assessment,
    verdict: flags.length > 0 || (isAdvisory && verdict !== 'PASS') ? 'FLAG' : verdict,
    cutBy: record.cutBy,
    byAssertion: terms.byAssertion || undefined,
    missedChecks: missed,
    base: terms.hasBase && !(terms.isInferred && trials.base.length === 0) ? tally(trials.base) : null,
    head: tally(trials.head),
    control: control.length > 0 ? tally(control) : null,
    evidence: before
      ? `base ${ratio(before)} before the case was edited, head ${ratio(tally(trials.head))}`
      : evidenceOf(trials, check),
    scores: error ? { ...scores, regression: null } : scores,
    explanations: error ? [error.message] : [...ofSkill, ...explanationsOf(trials.head, missed ?? [], check)],
    flags,
    notes: [...notes],
    stepsChanged,
    stepDiff: stepsChanged || (!passes && !error) ? diffOf(trials, record, check) : [],
    blame: blame?.blame ?? [],
    blameNote: blame?.note,
    examChange: source.planned.base ? source.item.examChange : undefined,
    trials: { ...trials, control },
  };
}

/** What the baseline's version of a case means for the run, now that the change has rewritten it. */
function statusOfFormer({ status, verdict, base, examChange }: CaseReport, policy: GatePolicy): CaseStatus {
  if (verdict === 'PASS') return status;
  if (base && (status === 'regressed' || status === 'failing')) {
    const isExcused = examChange === 'marked_known_failing' && policy.changedExpectations === 'flag';
    return isExcused ? 'known_failing' : 'expectation_changed';
  }
  return status === 'already_failing' || status === 'failing' ? 'known_failing' : status;
}

/** Why `changed_expectations: fail` cannot be applied to a former version, if it cannot. */
function whyUndecided(
  { source, error }: DecidedCase,
  { status }: CaseReport,
  policy: GatePolicy,
): string | undefined {
  if (policy.changedExpectations !== 'fail') return undefined;
  const needs = '"changed_expectations: fail" needs the case in its baseline form';
  if (error instanceof SideError && source.baseline.hasRun && !source.baseline.fault) {
    return `${needs}, which only the baseline can run. ${error.message}`;
  }
  if (!mustHoldAlone(source.planned, policy) || status !== 'failing') return undefined;
  return (
    `${needs}, which the head fails and the baseline cannot run. Mend the baseline first, and edit ` +
    `${source.planned.suite.path} in a separate change. ${source.planned.baselineFault}`
  );
}

/** One row for a case. The baseline's version takes the row when it is the graver of the two. */
export function reportCase(versions: readonly DecidedCase[], context: CaseReportContext): CaseReport {
  const [current, former] = [true, false].map((isCurrent) => {
    const record = versions.find(({ source }) => source.isCurrent === isCurrent);
    return record && { record, report: reportVersion(record, context) };
  });
  if (!former) return current?.report as CaseReport;

  const status = statusOfFormer(former.report, context.policy);
  const verdict = verdictOf(
    { ...former.report, status },
    { ...context.policy, ...former.record.source.terms },
  );
  const evidence = `${former.report.evidence} in its baseline form`;
  const asFormer = { ...former.report, status, verdict, evidence, flags: [], inBaselineForm: true };
  const undecided = whyUndecided(former.record, former.report, context.policy);
  if (undecided !== undefined && current?.report.verdict !== 'FAIL') {
    return { ...asFormer, status: 'error', verdict: 'ERROR', explanations: [undecided] };
  }
  const { error, source } = former.record;
  // Release 0.1.0 recorded no former version of an edited case without a baseline.
  if (current && !source.planned.base && error instanceof UnrecordedError) return current.report;
  // A version that cannot run must not block the change that mends or removes it.
  const fault = error instanceof SideError ? error.message : lastingFault(source);
  if (fault !== undefined) {
    const row = current?.report ?? ({ ...asFormer, status: 'known_failing', verdict: 'FLAG' } as const);
    const flags = [...row.flags, `Its baseline form could not run. ${fault}`];
    return { ...row, flags, verdict: worstOf([row.verdict, 'FLAG']) };
  }
  if (!current) return asFormer;

  const { report } = current;
  const wouldRegress = status !== former.report.status && former.report.status !== 'already_failing';
  const isGraver = severityOf(verdict) + Number(wouldRegress) > severityOf(report.verdict);
  // Mending a case that the baseline failed is no cause for a flag.
  if (!isGraver || (status === 'known_failing' && !wouldRegress)) return report;
  return { ...asFormer, line: report.line, notes: [...new Set([...report.notes, ...asFormer.notes])] };
}
