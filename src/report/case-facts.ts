// What assembling and rendering must say of a case in the same way.

import { casePrefix } from '../plan/cases.js';
import type { CaseReport } from '../schema/case-report.js';
import type { Report, TargetReport } from '../schema/report.js';
import type { Trial } from '../schema/trial.js';
import { isPassing } from '../stats/status.js';

export interface Entry {
  target: TargetReport;
  result: CaseReport;
}

export function entriesOf({ targets }: Pick<Report, 'targets'>): Entry[] {
  return targets.flatMap((target) => target.cases.map((result) => ({ target, result })));
}

export function casesOf({ targets }: Pick<Report, 'targets'>): CaseReport[] {
  return targets.flatMap(({ cases }) => cases);
}

/** The head's trial that missed a critical check, if one did. */
export function criticalTrial({ criticalMiss, trials }: CaseReport): Trial | undefined {
  return criticalMiss === undefined ? undefined : trials.head[criticalMiss];
}

/** It does not pass, and either the baseline is as bad or the policy lets it be. */
export function isDebt({ status, standing, verdict }: CaseReport): boolean {
  return !isPassing(status) && (standing === true || verdict === 'PASS');
}

export function caseName({ target, result }: Entry): string {
  return casePrefix(target.type, target.tool) + result.name;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** What was not proved is never said to be certain. */
export function fallText(chance: number): string {
  return `about ${percent(Math.min(chance, 0.99))} likely to have got worse; not proved`;
}
