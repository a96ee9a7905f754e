// Which removed or rewritten instructions made no difference to any case.

import type { CaseReport } from '../../schema/case-report.js';
import type { TargetBasis, TargetReport } from '../../schema/report.js';

/** A target's report, and what it was made from if it has suites. */
export interface Reported {
  target: TargetReport;
  basis?: TargetBasis;
}

/** It ran in full on both sides, with the same result and the same steps. */
function isUnmoved({ verdict, status, standing, base, head, cutBy, stepsChanged }: CaseReport): boolean {
  if (verdict !== 'PASS' || cutBy || stepsChanged || !base?.trials) return false;
  return (
    status === 'passed' || (status !== 'fixed' && (standing === true || base.passed + head.passed === 0))
  );
}

function isQuiet({ verdict, untested, bannedCalls, cases }: TargetReport): boolean {
  return verdict === 'PASS' && !untested && !bannedCalls && cases.every(isUnmoved);
}

/** Targets may share a file, and one skill's agent may read another's. */
function filesThatMayMatter({ target, basis }: Reported): string[] {
  if (isQuiet(target)) return [];
  const trials = target.cases
    .filter((item) => !isUnmoved(item))
    .flatMap((item) => [...item.trials.base, ...item.trials.head]);
  return [
    ...(basis?.editedLines ?? []).map(({ path }) => path),
    ...trials.flatMap(({ trace }) => trace.seen ?? []),
  ];
}

/** `reported` must be every target of a run that finished, with the cases of all its shards. */
export function withUnnoticed(reported: readonly Reported[]): TargetReport[] {
  const mayMatter = new Set(reported.flatMap(filesThatMayMatter));
  return reported.map(({ target, basis }) => {
    // Cases that miss on both sides could not have shown a loss.
    if (!target.cases.some(({ head }) => head.passed > 0) && !target.passRate?.head) return target;
    const isTold = (path: string): boolean => mayMatter.has(path) || target.unseen?.includes(path) === true;
    const unnoticed = (basis?.editedLines ?? [])
      .filter(({ path, headPath }) => !isTold(path) && !isTold(headPath))
      .map(({ headPath, ...lines }) => lines);
    return unnoticed.length > 0 ? { ...target, unnoticed } : target;
  });
}
