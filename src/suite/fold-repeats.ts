import { groupBy } from '../core/collections.js';
import { isError, type Problem } from '../core/errors.js';
import { listOf } from '../core/wording.js';

/** Names the further lines that a message holds for. Empty when there are none. */
export function alsoOnLines(lines: readonly number[]): string {
  if (lines.length === 0) return '';
  return ` The same holds on ${lines.length === 1 ? 'line' : 'lines'} ${listOf(lines.map(String), 5)}.`;
}

/** A warning that a file repeats is said once. Each error keeps its line, since each must be corrected. */
export function foldRepeats(problems: readonly Problem[]): Problem[] {
  const keyOf = ({ path, message }: Problem): string => `${path}\n${message}`;
  const warnings = groupBy(
    problems.filter((problem) => !isError(problem)),
    keyOf,
  );
  return problems.flatMap((problem) => {
    if (isError(problem)) return [problem];
    const [first, ...repeats] = warnings.get(keyOf(problem)) ?? [];
    const also = alsoOnLines(repeats.flatMap(({ line }) => line ?? []));
    return problem === first ? [{ ...problem, message: problem.message + also }] : [];
  });
}
