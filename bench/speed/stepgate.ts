import type { CaseReport } from '../../src/schema/case-report.js';
import type { Report } from '../../src/schema/report.js';
import { type Finished, runNode } from './measure.js';
import type { Counts, LoopbackModel } from './model.js';
import type { Setting } from './row.js';

export interface GateRun extends Finished, Counts {
  report: Report;
  cases: CaseReport[];
}

/** Runs the built command line with `--json`. A run that could not evaluate is no measurement. */
export async function runStepgate(
  { cli, scratch }: Setting,
  model: LoopbackModel,
  cwd: string,
  args: readonly string[],
): Promise<GateRun> {
  const finished = runNode([cli, ...args, '--json'], {
    scratch,
    cwd,

    env: { OPENAI_BASE_URL: model.url },
  });
  if (finished.stdout === '') throw new Error(`stepgate printed no report:\n${finished.stderr}`);
  const report: Report = JSON.parse(finished.stdout);
  if (report.verdict === 'ERROR') throw new Error(`stepgate gave ERROR: ${report.reasons.join('\n')}`);
  const cases = report.targets.flatMap((target) => target.cases);
  return { ...finished, ...(await model.takeCounts()), report, cases };
}
