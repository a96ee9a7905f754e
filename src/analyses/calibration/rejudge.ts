import { TrialError } from '../../core/errors.js';
import type { JudgeConfig } from '../../plan/plan.js';
import type { Runtime } from '../../run/runtime.js';
import { type CheckResult, TOP_SCORE } from '../../schema/trial.js';
import { judgeFingerprintV1 } from '../../store/version-1.js';
import type { CaseSpec } from '../../suite/suite.js';
import type { JudgeLabel, LabeledSample } from './samples.js';

export function judgeFingerprint({ spec, testers }: JudgeConfig, caseSpec: CaseSpec): string {
  return judgeFingerprintV1(spec, testers, caseSpec);
}

export function judgeLabelOf(
  { passed, judged }: CheckResult,
  judgeConfig: JudgeConfig,
  caseSpec: CaseSpec,
): JudgeLabel {
  // A `semantic` matcher can miss before the judge is asked, and then there is no score.
  const { score = passed ? TOP_SCORE : 0, reason = '' } = judged ?? {};
  return {
    passed,
    score,
    reason,
    model: judgeConfig.spec?.name ?? '',
    fingerprint: judgeFingerprint(judgeConfig, caseSpec),
  };
}

/** A Tester that the suite no longer has judges as it was stored. */
export function withStoredTesters({ settings }: LabeledSample, { spec, testers }: JudgeConfig): JudgeConfig {
  return { spec, testers: { ...settings.testers, ...testers } };
}

export function isJudgedBy(mark: LabeledSample, judgeConfig: JudgeConfig): boolean {
  return mark.judge.fingerprint === judgeFingerprint(withStoredTesters(mark, judgeConfig), mark.caseSpec);
}

/** The mark with a fresh label from this judge. */
export async function rejudge(
  mark: LabeledSample,
  today: JudgeConfig,
  runtime: Runtime,
): Promise<LabeledSample> {
  const { target, caseSpec, trace } = mark;
  const judgeConfig = withStoredTesters(mark, today);
  const settings = { ...mark.settings, testers: judgeConfig.testers, judge: judgeConfig.spec };
  const { checks } = await runtime.grade(
    { target, caseSpec, trace, settings, control: false },
    judgeConfig.spec,
  );
  // An id is a position, which differs when the case was reordered between the run and the marking.
  const namesakes = checks.filter(({ label }) => label === mark.check.label);
  const result = namesakes.length === 1 ? namesakes[0] : checks.find(({ id }) => id === mark.check.id);
  if (result) return { ...mark, judge: judgeLabelOf(result, judgeConfig, caseSpec) };
  throw new TrialError(
    `The stored case "${mark.case}" has no check ${mark.check.id}. Remove the mark with id ${mark.id}.`,
    false,
  );
}
