import { gradeTrial } from '../../checks/grade-trial.js';
import { TrialError } from '../../core/errors.js';
import { digest } from '../../core/json.js';
import type { Model } from '../../model/model.js';
import type { CaseVersion, PlannedSuite } from '../../plan/plan.js';
import { modelIdentity } from '../../plan/variants.js';
import type { CheckResult } from '../../schema/trial.js';
import type { ModelSpec } from '../../suite/config.js';
import type { CaseSpec, Tester } from '../../suite/suite.js';
import type { JudgeLabel, LabeledSample } from './samples.js';

/** Who judges a suite: the judge's model, and the Testers by name. */
export interface JudgeConfig {
  spec?: ModelSpec;
  testers: Record<string, Tester>;
}

export function judgeConfigOf({ base, head }: PlannedSuite, { settings }: CaseVersion): JudgeConfig {
  return { spec: settings.judge ?? base?.model ?? head.model, testers: settings.testers };
}

/** Equal for two benches that judge this exam alike. */
export function judgeFingerprint({ spec, testers }: JudgeConfig, { checks, turns }: CaseSpec): string {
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

export function judgeLabelOf(
  { passed, judged }: CheckResult,
  judgeConfig: JudgeConfig,
  caseSpec: CaseSpec,
): JudgeLabel {
  // A `semantic` matcher can miss before the judge is asked, and then there is no score.
  const { score = passed ? 5 : 0, reason = '' } = judged ?? {};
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

/** The mark with a fresh ruling from this bench. */
export async function rejudge(
  mark: LabeledSample,
  today: JudgeConfig,
  { model, threshold }: Judging,
): Promise<LabeledSample> {
  const { target, caseSpec, trace } = mark;
  const judgeConfig = withStoredTesters(mark, today);
  const { checks } = await gradeTrial({
    target,
    caseSpec,
    trace,
    settings: { ...mark.settings, testers: judgeConfig.testers, judge: judgeConfig.spec },
    control: false,
    threshold,
    judge: { model, spec: judgeConfig.spec },
  });
  // An id is a position, which differs when the case was reordered between the run and the marking.
  const namesakes = checks.filter(({ label }) => label === mark.check.label);
  const result = namesakes.length === 1 ? namesakes[0] : checks.find(({ id }) => id === mark.check.id);
  if (result) return { ...mark, judge: judgeLabelOf(result, judgeConfig, caseSpec) };
  throw new TrialError(
    `The stored case "${mark.case}" has no check ${mark.check.id}. Remove the mark with id ${mark.id}.`,
    false,
  );
}
