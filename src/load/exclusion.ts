import { memoised } from '../core/collections.js';
import { globMatcher } from '../core/patterns.js';
import type { Policy } from '../suite/config.js';
import { type TargetSpec, targetPaths } from '../suite/suite.js';

/** What a policy's `exclude` leaves out. */
export interface Exclusion {
  hasPath(path: string): boolean;
  /** Only when all the files that it is joined from are left out. */
  hasTarget(target: TargetSpec): boolean;
  /** By its own file, or by its target. */
  hasSuite(found: { source: { path: string }; target?: TargetSpec }): boolean;
}

/** A glob that matches a folder stands for everything in it. */
export const exclusionOf: (policy: Policy) => Exclusion = memoised(({ exclude }) => {
  const hasPath = globMatcher(
    exclude.flatMap((glob) => (glob.endsWith('**') ? glob : [glob, `${glob}/**/*`])),
  );
  const hasTarget = ({ ref }: TargetSpec): boolean => {
    const paths = targetPaths(ref);
    return paths.length > 0 && paths.every(hasPath);
  };
  return {
    hasPath,
    hasTarget,
    hasSuite: ({ source, target }) => hasPath(source.path) || (target !== undefined && hasTarget(target)),
  };
});
