import type { TargetRef } from './suite.js';

/** The files that a target names. None when a command or a server gives its text. */
export function targetPaths(target: TargetRef | undefined): string[] {
  if (target?.kind === 'files') return target.paths;
  return target?.kind === 'constant' ? [target.path] : [];
}
