import type { Grade } from './grade.js';
import type { Trace } from './trace.js';

export type Verdict = 'PASS' | 'FLAG' | 'FAIL' | 'ERROR';

export type CaseStatus =
  | 'passed'
  | 'fixed'
  | 'flaky'
  | 'known_failing'
  | 'expectation_changed'
  | 'failing'
  | 'already_failing'
  | 'regressed'
  | 'error';

/** One finished trial. */
export interface Trial {
  trace: Trace;
  grade: Grade;
}

export interface Tally {
  passed: number;
  trials: number;
}

/** Null is a dimension that was not measured. ScopeFit runs from -2 to 2, the rest from 0 to 5. */
export interface Scores {
  triggering: number | null;
  taskCompletion: number | null;
  toolCorrectness: number | null;
  efficiency: number | null;
  scopeFit: number | null;
  regression: number | null;
}

const SEVERITY: readonly Verdict[] = ['PASS', 'FLAG', 'ERROR', 'FAIL'];

/** FAIL outranks ERROR, which outranks FLAG. */
export function severityOf(verdict: Verdict): number {
  return SEVERITY.indexOf(verdict);
}

export function worstOf(verdicts: readonly Verdict[]): Verdict {
  return verdicts.reduce((worst, next) => (severityOf(next) > severityOf(worst) ? next : worst), 'PASS');
}

export function ratio({ passed, trials }: Tally): string {
  return `${passed}/${trials}`;
}
