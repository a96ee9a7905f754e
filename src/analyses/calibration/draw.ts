import { groupBy } from '../../core/collections.js';
import { digest } from '../../core/json.js';
import type { Paper, PlannedSuite } from '../../plan/plan.js';
import type { CaseReport, TargetReport } from '../../schema/report.js';
import { benchOf, rulingOf } from './rejudge.js';
import type { Specimen } from './samples.js';

function specimensOfCase(
  { name, suite, trials }: CaseReport,
  planned: PlannedSuite,
  paper: Paper,
): Specimen[] {
  const { name: subjectName, type } = planned.head.subject;
  const bench = benchOf(planned, paper);
  // Mocks can be large, and what they answered is in the trace.
  const shared = {
    subject: { name: subjectName, type },
    settings: { ...paper.settings, mocks: {} },
    exam: { ...paper.case.exam, mocks: {} },
  };
  return [...trials.head, ...trials.base, ...trials.control].flatMap(({ trace, grade }) => {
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
        judge: rulingOf(result, bench, shared.exam),
        ...shared,
        trace,
      }));
  });
}

/** Every distinct judged check in the trials of cases that the suites still have. */
export function specimensOf(targets: readonly TargetReport[], suites: readonly PlannedSuite[]): Specimen[] {
  const keyOf = (suite: string, name: string): string => JSON.stringify([suite, name]);
  const papers = new Map(
    suites.flatMap((planned) =>
      planned.cases.map(
        ({ name, current }) => [keyOf(planned.suite.path, name), { planned, current }] as const,
      ),
    ),
  );
  const found = targets
    .flatMap(({ cases }) => cases)
    .filter(({ inBaselineForm }) => !inBaselineForm)
    .flatMap((item) => {
      const { planned, current } = papers.get(keyOf(item.suite, item.name)) ?? {};
      return planned && current ? specimensOfCase(item, planned, current) : [];
    });
  return [...new Map(found.map((specimen) => [specimen.id, specimen])).values()];
}

function wordingOf(value: unknown): string[] {
  if (typeof value === 'string') return value.trim() === '' ? [] : [value.trim()];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    key === 'kind' || key === 'mode' ? [] : wordingOf(item),
  );
}

/** False when the case was reworded after the report was written, so that judging it again would ask something else. */
export function isStillAsked({ check, exam }: Specimen): boolean {
  return wordingOf([exam.checks, exam.turns.map(({ checks }) => checks)]).some(
    (words) => check.label.includes(words) || check.label.includes(JSON.stringify(words).slice(1, -1)),
  );
}

/** One from each group in turn, until all are used. */
function inTurn<T>(groups: Iterable<readonly T[]>): T[] {
  const placed = [...groups].flatMap((group) => group.map((item, round) => ({ item, round })));
  return placed.sort((a, b) => a.round - b.round).map(({ item }) => item);
}

/** Half passes and half misses where there are enough, spread over the cases. Ids are hashes, so the order tells nothing. */
export function drawSample(specimens: readonly Specimen[], size: number): Specimen[] {
  const byId = (a: Specimen, b: Specimen): number => (a.id < b.id ? -1 : 1);
  const acrossCases = (passed: boolean): Specimen[] => {
    const alike = specimens.filter(({ judge }) => judge.passed === passed).sort(byId);
    return inTurn(groupBy(alike, (specimen) => `${specimen.suite}\n${specimen.case}`).values());
  };
  return inTurn([acrossCases(false), acrossCases(true)])
    .slice(0, size)
    .sort(byId);
}
