import { TrialError } from '../../core/errors.js';
import type { CheckResult } from '../../grade/grade.js';
import { gradeTrial } from '../../grade/grade-trial.js';
import type { Model } from '../../model/model.js';
import type { CaseExam } from '../../suite/suite.js';
import { type Bench, benchFingerprint } from './bench.js';
import type { Mark, Ruling } from './marks.js';

export interface Judging {
  model: Model;
  threshold: number;
}

export function rulingOf({ passed, judged }: CheckResult, bench: Bench, exam: CaseExam): Ruling {
  // A `semantic` matcher can miss before the judge is asked, and then there is no score.
  const { score = passed ? 5 : 0, reason = '' } = judged ?? {};
  return { passed, score, reason, model: bench.spec?.name ?? '', fingerprint: benchFingerprint(bench, exam) };
}

/** A Tester that the suite no longer has judges as it was stored. */
export function benchFor({ settings }: Mark, { spec, testers }: Bench): Bench {
  return { spec, testers: { ...settings.testers, ...testers } };
}

export function isJudgedBy(mark: Mark, bench: Bench): boolean {
  return mark.judge.fingerprint === benchFingerprint(benchFor(mark, bench), mark.exam);
}

/** The mark with a fresh ruling from this bench. */
export async function rejudge(mark: Mark, today: Bench, { model, threshold }: Judging): Promise<Mark> {
  const { subject, exam, trace } = mark;
  const bench = benchFor(mark, today);
  const { checks } = await gradeTrial({
    subject,
    exam,
    trace,
    settings: { ...mark.settings, testers: bench.testers, judge: bench.spec },
    control: false,
    threshold,
    judge: { model, spec: bench.spec },
  });
  // An id is a position, which differs when the case was reordered between the run and the marking.
  const namesakes = checks.filter(({ label }) => label === mark.check.label);
  const result = namesakes.length === 1 ? namesakes[0] : checks.find(({ id }) => id === mark.check.id);
  if (result) return { ...mark, judge: rulingOf(result, bench, exam) };
  throw new TrialError(
    `The stored case "${mark.case}" has no check ${mark.check.id}. Remove the mark with id ${mark.id}.`,
    false,
  );
}
