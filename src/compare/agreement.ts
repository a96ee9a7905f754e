import { count } from '../core/wording.js';

/** Whether one check held, as a reviewer and as the judge saw it. */
export interface VerdictPair {
  reviewer: boolean;
  judge: boolean;
}

export interface Agreement {
  marks: number;
  agreed: number;
  /** From 0 to 1. Null with no marks. */
  rate: number | null;
  /** Cohen's kappa. Null when chance alone would agree on everything, as when both always say yes. */
  kappa: number | null;
}

export function agreementOf(pairs: readonly VerdictPair[]): Agreement {
  const marks = pairs.length;
  const agreed = pairs.filter(({ reviewer, judge }) => reviewer === judge).length;
  const byReviewer = pairs.filter(({ reviewer }) => reviewer).length;
  const byJudge = pairs.filter(({ judge }) => judge).length;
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
