import { groupBy } from '../../core/collections.js';
import { digest } from '../../core/json.js';
import { judgeConfigOf, type PlannedSuite } from '../../plan/plan.js';
import type { CaseReport } from '../../schema/case-report.js';
import type { CaseVersion } from '../../suite/suite.js';
import { judgeLabelOf } from './rejudge.js';
import type { CalibrationSample } from './samples.js';

/** A case's trials, from a report or from a run of our own. */
export type CaseTraces = Pick<CaseReport, 'name' | 'suite' | 'trials' | 'inBaselineForm'>;

function samplesOfCase(
  { name, suite, trials }: CaseTraces,
  planned: PlannedSuite,
  version: CaseVersion,
): CalibrationSample[] {
  const { name: targetName, type } = planned.head.target;
  const judgeConfig = judgeConfigOf(planned, version);
  // Mocks can be large, and what they answered is in the trace.
  const shared = {
    target: { name: targetName, type },
    settings: { ...version.settings, mocks: {} },
    caseSpec: { ...version.case.spec, mocks: {} },
  };
  // The judge saw more than is left of a shortened trial.
  const whole = [...trials.head, ...trials.base, ...trials.control].filter(({ shortened }) => !shortened);
  return whole.flatMap(({ trace, grade }) => {
    const conduct = trace.turns.map(({ input, steps, output }) => [
      input,
      steps.map((step) => [step.tool, step.input]),
      output,
    ]);
    return grade.checks
      .filter(({ judged }) => judged)
      .map((result) => ({
        id: digest(suite, name, result.id, result.label, conduct, trace.files ?? null).slice(0, 12),
        suite,
        case: name,
        check: { id: result.id, label: result.label },
        judge: judgeLabelOf(result, judgeConfig, shared.caseSpec),
        ...shared,
        trace,
      }));
  });
}

/** Every distinct judged check in the trials of cases that the suites still have. */
export function samplesOf(
  cases: readonly CaseTraces[],
  suites: readonly PlannedSuite[],
): CalibrationSample[] {
  const keyOf = (suite: string, name: string): string => JSON.stringify([suite, name]);
  const versions = new Map(
    suites.flatMap((planned) =>
      planned.cases.map(
        ({ name, current }) => [keyOf(planned.suite.path, name), { planned, current }] as const,
      ),
    ),
  );
  const found = cases
    .filter(({ inBaselineForm }) => !inBaselineForm)
    .flatMap((item) => {
      const { planned, current } = versions.get(keyOf(item.suite, item.name)) ?? {};
      return planned && current ? samplesOfCase(item, planned, current) : [];
    });
  return [...new Map(found.map((sample) => [sample.id, sample])).values()];
}

function wordingOf(value: unknown): string[] {
  if (typeof value === 'string') return value.trim() === '' ? [] : [value.trim()];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    key === 'kind' || key === 'mode' ? [] : wordingOf(item),
  );
}

/** False when the case was reworded after the report was written, so that judging it again would ask something else. */
export function isStillAsked({ check, caseSpec }: CalibrationSample): boolean {
  return wordingOf([caseSpec.checks, caseSpec.turns.map(({ checks }) => checks)]).some(
    (words) => check.label.includes(words) || check.label.includes(JSON.stringify(words).slice(1, -1)),
  );
}

/** One from each group in turn, until all are used. */
function inTurn<T>(groups: Iterable<readonly T[]>): T[] {
  const placed = [...groups].flatMap((group) => group.map((item, round) => ({ item, round })));
  return placed.sort((a, b) => a.round - b.round).map(({ item }) => item);
}

/** Half passes and half misses where there are enough, spread over the cases. Ids are hashes, so the order tells nothing. */
export function drawSample(samples: readonly CalibrationSample[], size: number): CalibrationSample[] {
  const byId = (a: CalibrationSample, b: CalibrationSample): number => (a.id < b.id ? -1 : 1);
  const acrossCases = (passed: boolean): CalibrationSample[] => {
    const alike = samples.filter(({ judge }) => judge.passed === passed).sort(byId);
    return inTurn(groupBy(alike, (sample) => `${sample.suite}\n${sample.case}`).values());
  };
  return inTurn([acrossCases(false), acrossCases(true)])
    .slice(0, size)
    .sort(byId);
}
