import { gradeTrial } from '../../checks/grade-trial.js';
import { TrialError } from '../../core/errors.js';
import { digest } from '../../core/json.js';
import type { Model } from '../../model/model.js';
import type { Paper, PlannedSuite } from '../../plan/plan.js';
import { modelIdentity } from '../../plan/variants.js';
import type { CheckResult } from '../../schema/grade.js';
import type { ModelSpec } from '../../suite/config.js';
import type { CaseExam, Tester } from '../../suite/suite.js';
import type { Mark, Ruling } from './samples.js';

/** Who judges a suite: the judge's model, and the Testers by name. */
export interface Bench {
  spec?: ModelSpec;
  testers: Record<string, Tester>;
}

export function benchOf({ base, head }: PlannedSuite, { settings }: Paper): Bench {
  return { spec: settings.judge ?? base?.model ?? head.model, testers: settings.testers };
}

/** Equal for two benches that judge this exam alike. */
export function benchFingerprint({ spec, testers }: Bench, { checks, turns }: CaseExam): string {
  const used = [...checks, ...turns.flatMap((turn) => turn.checks)].flatMap((check) => {
    const tester = check.kind === 'tester' ? testers[check.tester] : undefined;
    return tester ? [{ ...tester, model: modelIdentity(tester.model) }] : [];
  });
  // Short, or the scrubber might take it for a key.
  return digest(modelIdentity(spec), used).slice(0, 12);
}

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
