// The library. Its functions check their arguments, and so reject rather than throw.

export type { Problem } from './core/errors.js';
export type { Validation } from './gate/validate.js';
export { gate, renderComment, validate } from './library/gate.js';
export { diffSteps, matchSteps, matchValue } from './library/match.js';
export type {
  CommentOptions,
  DiffOptions,
  ExpectedSteps,
  GateOptions,
  Match,
  Matcher,
  RepositoryOptions,
  ToolStep,
} from './library/types.js';
export type { CaseReport, CaseStatus, StepChange } from './schema/case-report.js';
export { exitCodeOf, type Report, type TargetReport } from './schema/report.js';
export type { Verdict } from './schema/trial.js';
