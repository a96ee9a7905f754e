import { type Agreement, agreementOf } from '../../compare/agreement.js';
import type { GradeRequest } from '../../grade/grade.js';
import type { CaseExam, ExamSettings } from '../../suite/suite.js';
import type { Trace } from '../../trace/trace.js';

export const CALIBRATION_FILE = 'stepgate.calibration.json';

export interface Ruling {
  passed: boolean;
  score: number;
  reason: string;
  model: string;
  /** Covers the judge's model and the Testers of the case, so that a stale ruling can be told. */
  fingerprint: string;
}

/** One judged check of one trial, with all that it takes to judge it again. */
export interface Specimen {
  id: string;
  suite: string;
  case: string;
  check: { id: string; label: string };
  judge: Ruling;
  subject: GradeRequest['subject'];
  settings: ExamSettings;
  exam: CaseExam;
  trace: Trace;
}

export interface Mark extends Specimen {
  /** The reviewer's answer. */
  holds: boolean;
}

export const agrees = ({ holds, judge }: Mark): boolean => holds === judge.passed;

export function agreementOn(marks: readonly Mark[]): Agreement {
  return agreementOf(marks.map(({ holds, judge }) => ({ reviewer: holds, judge: judge.passed })));
}
