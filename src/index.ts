// The library. Its functions check their arguments, and so reject rather than throw.

import type { Validation } from './gate/validate.js';
import * as gating from './library/gate.js';
import * as matching from './library/match.js';
import type {
  CommentOptions,
  DiffOptions,
  ExpectedSteps,
  GateOptions,
  Match,
  Matcher,
  RepositoryOptions,
  ToolStep,
} from './library/types.js';
import type { StepChange } from './schema/case-report.js';
import type { Report } from './schema/report.js';

export type { Problem } from './core/errors.js';
export type { CaseReport, CaseStatus } from './schema/case-report.js';
export { exitCodeOf, type TargetReport } from './schema/report.js';
export type { Verdict } from './schema/trial.js';
export type {
  CommentOptions,
  DiffOptions,
  ExpectedSteps,
  GateOptions,
  Match,
  Matcher,
  Report,
  RepositoryOptions,
  StepChange,
  ToolStep,
  Validation,
};

/** What `stepgate run` does. Rejects only for malformed options: any other fault is an ERROR report. */
export async function gate(options: GateOptions = {}): Promise<Report> {
  return gating.gate(options);
}

/** What `stepgate validate` does: loads every suite of the working tree and calls no model. */
export async function validate(options: RepositoryOptions = {}): Promise<Validation> {
  return gating.validate(options);
}

/** Whether the steps meet what a suite would write under `steps`. Rejects when that is malformed. */
export async function matchSteps(steps: readonly ToolStep[], expected: ExpectedSteps): Promise<Match> {
  return matching.matchSteps(steps, expected);
}

/** Whether the value meets a matcher. Undefined meets none. Rejects when the matcher is malformed. */
export async function matchValue(value: unknown, expected: Matcher): Promise<Match> {
  return matching.matchValue(value, expected);
}

/** One row for each step of either run. */
export async function diffSteps(
  base: readonly ToolStep[],
  head: readonly ToolStep[],
  options: DiffOptions = {},
): Promise<StepChange[]> {
  return matching.diffSteps(base, head, options);
}

/** The Markdown of the pull-request comment. It scrubs nothing: a report from `gate` already is. */
export async function renderComment(report: Report, options: CommentOptions = {}): Promise<string> {
  return gating.renderComment(report, options);
}
