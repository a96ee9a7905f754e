// A case that the change edits, removes or marks runs in two versions, and gets one row.

import { SideError, UnrecordedError } from '../../core/errors.js';
import { type DecidedCase, lastingFault, mustHoldAlone } from '../../run/case-run.js';
import type { CaseReport, CaseStatus } from '../../schema/case-report.js';
import { severityOf, worstOf } from '../../schema/trial.js';
import { verdictOf } from '../../stats/status.js';
import type { GatePolicy } from '../../suite/config.js';
import { type CaseReportContext, reportVersion } from './version-report.js';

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
