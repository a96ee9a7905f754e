import { StopError } from '../core/errors.js';
import { listOf } from '../core/wording.js';
import type { PlannedSuite } from './plan.js';

/** The baseline's code counts too: it sits the head's exam, whose files can replace it. */
function runsCode({ head, base, cases }: PlannedSuite): boolean {
  const versions = cases.flatMap(({ current, former }) => [current, former]);
  return (
    head.target.runsCode ||
    base?.target.runsCode ||
    versions.some((version) => version?.case.spec.verify !== undefined)
  );
}

/** Stops the run before anything from the head is executed. */
export function refuseToRunCode(suites: readonly PlannedSuite[]): void {
  const paths = suites.filter(runsCode).map(({ suite }) => suite.path);
  if (paths.length === 0) return;
  throw new StopError(
    'refused',
    `${listOf(paths)} would run a fork's code in a job that holds secrets, through a host, a render or MCP ` +
      'target, or "verify". Nothing was run.',
  );
}
