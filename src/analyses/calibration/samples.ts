import type { GradeRequest } from '../../checks/check-kind.js';
import { count } from '../../core/wording.js';
import type { Trace } from '../../schema/trace.js';
import type { CaseSettings, CaseSpec } from '../../suite/suite.js';

export const CALIBRATION_FILE = 'stepgate.calibration.json';

export interface JudgeLabel {
  passed: boolean;
  score: number;
  reason: string;
  model: string;
  /** Covers the judge's model and the Testers of the case, so that a stale label can be told. */
  fingerprint: string;
}

/** One judged check of one trial, with all that it takes to judge it again. */
export interface CalibrationSample {
  id: string;
  suite: string;
  case: string;
  check: { id: string; label: string };
  judge: JudgeLabel;
  target: GradeRequest['target'];
  settings: CaseSettings;
  caseSpec: CaseSpec;
  trace: Trace;
}

export interface LabeledSample extends CalibrationSample {
  /** The reviewer's answer. */
  holds: boolean;
}

/** Whether one check held, as the reviewer and as the judge saw it. */
interface Labels {
  holds: boolean;
  judge: Pick<JudgeLabel, 'passed'>;
}

export const agrees = ({ holds, judge }: Labels): boolean => holds === judge.passed;

export interface Agreement {
  marks: number;
  agreed: number;
  /** From 0 to 1. Null with no marks. */
  rate: number | null;
  /** Cohen's kappa. Null when chance alone would agree on everything, as when both always say yes. */
  kappa: number | null;
}

export function agreementOn(labeled: readonly Labels[]): Agreement {
  const marks = labeled.length;
  const agreed = labeled.filter(agrees).length;
  const byReviewer = labeled.filter(({ holds }) => holds).length;
  const byJudge = labeled.filter(({ judge }) => judge.passed).length;
  // Scaled by marks², so that the undefined case is an exact zero.
  const byChance = byReviewer * byJudge + (marks - byReviewer) * (marks - byJudge);
  const room = marks * marks - byChance;
  return {
    marks,
    agreed,
    rate: marks === 0 ? null : agreed / marks,
    kappa: room === 0 ? null : (agreed * marks - byChance) / room,
  };
}

/** "9 of 10 marks (90%, kappa 0.80)". */
export function agreementText({ marks, agreed, rate, kappa }: Agreement): string {
  const percent = rate === null ? 'n/a' : `${Math.round(rate * 100)}%`;
  return `${agreed} of ${count(marks, 'mark')} (${percent}, kappa ${kappa?.toFixed(2) ?? 'n/a'})`;
}
