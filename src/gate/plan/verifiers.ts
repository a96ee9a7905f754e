import { listOf } from '../../core/wording.js';
import { pathsNamedBy } from '../../target/command-files.js';
import type { PlanContext } from './context.js';
import type { PlannedCase, PlannedSuite } from './plan.js';

/** The changed files that these cases' `verify` commands name. */
export function changedVerifiers(
  cases: readonly PlannedCase[],
  { changed, directory }: PlanContext,
): string[] {
  const commands = new Set(cases.flatMap(({ current }) => current?.case.exam.verify ?? []));
  const named = new Set([...commands].flatMap((command) => pathsNamedBy(command, directory)));
  return changed.paths.filter((path) => named.has(path));
}

/** Each side runs its own copy of such a file, so the head's cannot be held to the baseline's form. */
export function verifierFlags(suites: readonly PlannedSuite[], context: PlanContext): string[] {
  const paths = suites.flatMap(({ base, head, cases }) => {
    const existing = base ? cases.filter(({ examChange }) => examChange !== 'added') : [];
    return changedVerifiers(existing, context).filter((path) => !head.subject.files.includes(path));
  });
  if (paths.length === 0) return [];
  return [
    `The change edits ${listOf([...new Set(paths)])}, which "verify" runs, so the two sides sat different checks.`,
  ];
}
