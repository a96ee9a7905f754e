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
