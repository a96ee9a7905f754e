import type { CaseReport } from '../../schema/case-report.js';
import type { PassRate } from '../../schema/report.js';
import { checksHeld } from '../../stats/case-trials.js';
import { mean } from '../../stats/scores.js';

export const Z_95 = 1.959964;

/** From 0 to 1. Null when the side has no trial. */
function firstOutcome({ trials, byAssertion }: CaseReport, side: 'base' | 'head'): number | null {
  const [first] = trials[side];
  if (!first) return null;
  const checks = checksHeld([first]);
  return byAssertion && checks.trials > 0 ? checks.passed / checks.trials : Number(first.grade.passed);
}

/**
 * Bonett and Price's interval for paired outcomes. It adds one case that was won and one that was lost,
 * so that a few cases, or sides that never disagree, do not pass for certainty.
 */
function intervalOf(differences: readonly number[]): PassRate['interval'] {
  const padded = [...differences, 1, -1];
  const centre = mean(padded) ?? 0;
  const variance = mean(padded.map((difference) => (difference - centre) ** 2)) ?? 0;
  const reach = Z_95 * Math.sqrt(variance / padded.length);
  return { low: Math.max(-1, centre - reach), high: Math.min(1, centre + reach) };
}

export function passRateOf(cases: readonly CaseReport[]): PassRate | undefined {
  const ran = cases.flatMap((result) => {
    const head = firstOutcome(result, 'head');
    return head === null ? [] : { head, base: firstOutcome(result, 'base'), byAssertion: result.byAssertion };
  });
  if (ran.length === 0) return undefined;
  const differences = ran.flatMap(({ base, head }) => (base === null ? [] : head - base));
  const isCompared = differences.length > 0;
  const counted = isCompared ? ran.filter(({ base }) => base !== null) : ran;
  return {
    cases: counted.length,
    byAssertion: counted.filter(({ byAssertion }) => byAssertion).length,
    base: mean(counted.map(({ base }) => base)),
    head: mean(counted.map(({ head }) => head)) ?? 0,
    interval: isCompared ? intervalOf(differences) : null,
  };
}
