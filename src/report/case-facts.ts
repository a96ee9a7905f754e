// What assembling and rendering must say of a case in the same way.

import type { CaseReport } from '../schema/case-report.js';
import type { Report, TargetReport } from '../schema/report.js';
import type { Tally, Trial } from '../schema/trial.js';
import { isPassing } from '../stats/status.js';

export interface Entry {
  target: TargetReport;
  result: CaseReport;
}

export function entriesOf({ targets }: Pick<Report, 'targets'>): Entry[] {
  return targets.flatMap((target) => target.cases.map((result) => ({ target, result })));
}

/** It does not pass, and either the baseline is as bad or the policy lets it be. */
export function isDebt({ status, standing, verdict }: CaseReport): boolean {
  return !isPassing(status) && (standing === true || verdict === 'PASS');
}

/** A skill's case is `pdf/3`, after the skill's folder, since most skills number their cases from 1. */
export function caseName({ target, result }: Entry): string {
  const skill = target.type === 'skill' && target.tool.split('/').at(-2);
  return skill ? `${skill}/${result.name}` : result.name;
}

export function checksHeld(trials: readonly Trial[]): Tally {
  const checks = trials.flatMap(({ grade }) => grade.checks);
  return { passed: checks.filter(({ passed }) => passed).length, trials: checks.length };
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** What was not proved is never said to be certain. */
export function fallText(chance: number): string {
  return `about ${percent(Math.min(chance, 0.99))} likely to have got worse; not proved`;
}
