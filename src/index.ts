// The library. Its code loads on first use, because zod is heavy and adds a global as it loads.

import type { Validation } from './gate/validate.js';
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
export { exitCodeOf } from './schema/exit-code.js';
export type { TargetReport } from './schema/report.js';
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
  return (await import('./library/gate.js')).gate(options);
}

/** What `stepgate validate` does: loads every suite of the working tree and calls no model. */
export async function validate(options: RepositoryOptions = {}): Promise<Validation> {
  return (await import('./library/gate.js')).validate(options);
}

/** Whether the steps meet what a suite would write under `steps`. Rejects when that is malformed. */
export async function matchSteps(steps: readonly ToolStep[], expected: ExpectedSteps): Promise<Match> {
  return (await import('./library/match.js')).matchSteps(steps, expected);
}

/** Whether the value meets a matcher. Undefined meets none. Rejects when the matcher is malformed. */
export async function matchValue(value: unknown, expected: Matcher): Promise<Match> {
  return (await import('./library/match.js')).matchValue(value, expected);
}

/** One row for each step of either run. */
export async function diffSteps(
  base: readonly ToolStep[],
  head: readonly ToolStep[],
  options: DiffOptions = {},
): Promise<StepChange[]> {
  return (await import('./library/match.js')).diffSteps(base, head, options);
}

/** The Markdown of the pull-request comment. It scrubs nothing: a report from `gate` already is. */
export async function renderComment(report: Report, options: CommentOptions = {}): Promise<string> {
  return (await import('./library/gate.js')).renderComment(report, options);
}
