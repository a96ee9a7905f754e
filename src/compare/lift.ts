import type { Trial } from './outcome.js';
import { mean } from './scores.js';

export interface ControlledCase {
  head: readonly Trial[];
  control: readonly Trial[];
}

export interface Lift {
  /** Pass rates, each case counting once. */
  head: number;
  control: number;
  /** The target raises the pass rate, or at least the share of checks that hold. */
  helps: boolean;
}

/** The control cannot trigger, so triggering is left out of both. */
function outcomes({ grade }: Trial): number[] {
  return grade.checks
    .filter((check) => check.dimension !== 'triggering')
    .map((check) => Number(check.passed));
}

const passes = (trial: Trial): number => Number(outcomes(trial).every(Boolean));
const shareHeld = (trial: Trial): number => mean(outcomes(trial)) ?? 1;

export function liftOf(cases: readonly ControlledCase[]): Lift | null {
  const compared = cases.filter(({ head, control }) => head.length > 0 && control.length > 0);
  if (compared.length === 0) return null;
  const rate = (side: keyof ControlledCase, measure: (trial: Trial) => number): number =>
    mean(compared.map((trials) => mean(trials[side].map(measure)))) ?? 0;
  const head = rate('head', passes);
  const control = rate('control', passes);
  const holdsMore = rate('head', shareHeld) > rate('control', shareHeld);
  return { head, control, helps: head > control || (head === control && holdsMore) };
}
