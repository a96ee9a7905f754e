/** Something wrong in a user's file: where it is, what was found and what to do. */
export interface Problem {
  severity: 'error' | 'warning';
  /** From the repository root. */
  path: string;
  /** From 1. */
  line?: number;
  message: string;
}

export function formatProblem({ path, line, message }: Problem): string {
  return `${path}${line === undefined ? '' : `:${line}`}: ${message}`;
}

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}

export function distinctProblems(problems: readonly Problem[]): Problem[] {
  return [...new Map(problems.map((problem) => [formatProblem(problem), problem])).values()];
}

/** An expected stop, whose message is written for the user. Anything else that is thrown is a bug. */
export class StepgateError extends Error {}

/** A bad flag, input, ref or file. */
export class InputError extends StepgateError {
  readonly problems: Problem[];

  constructor(cause: string | Problem[]) {
    super(typeof cause === 'string' ? cause : cause.map(formatProblem).join('\n'));
    this.problems = typeof cause === 'string' ? [] : cause;
  }
}

/** One trial could not be evaluated. It is neither a pass nor a failure, and may be tried again. */
export class TrialError extends StepgateError {
  constructor(
    message: string,
    readonly retryable: boolean = true,
  ) {
    super(message);
  }
}

/** The user's own agent ended without giving a transcript. */
export class CrashError extends TrialError {}

/** The model that plays the user gave no usable message. It says nothing about the agent. */
export class SimulatorError extends TrialError {}

/** The endpoint will not take this request, however often it is sent. */
export class RefusedError extends TrialError {}

/** The recording that is being replayed lacks this trial. */
export class UnrecordedError extends TrialError {}

/** One side cannot run at all: its model is unknown or retired, or its set-up is broken. */
export class SideError extends StepgateError {}

export type StopKind = 'no-key' | 'endpoint' | 'budget' | 'interrupted' | 'refused';

/** Nothing more can be evaluated, so the whole run stops at once. */
export class StopError extends StepgateError {
  constructor(
    readonly kind: StopKind,
    message: string,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
