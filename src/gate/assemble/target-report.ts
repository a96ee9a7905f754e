import type { Lift } from '../../compare/lift.js';
import { type Verdict, worstOf } from '../../compare/outcome.js';
import { combineScores } from '../../compare/scores.js';
import type { IdleTarget, PlannedSuite } from '../plan/plan.js';
import type { BroadDrop, CaseReport, TargetReport } from '../report.js';
import { type Advice, adviseOn } from './advice.js';

export interface TargetResults {
  /** Every suite that examines the target. */
  suites: [PlannedSuite, ...PlannedSuite[]];
  cases: CaseReport[];
  lift: Lift | null;
  diffs: TargetReport['diffs'];
  broadDrops: readonly BroadDrop[];
  configPath: string;
}

export function reportTarget({
  suites,
  cases,
  lift,
  diffs,
  broadDrops,
  configPath,
}: TargetResults): TargetReport {
  const {
    head: { subject },
    smoke,
  } = suites[0];
  const paths = suites.map(({ suite }) => suite.path);
  const hasDropped =
    !smoke && broadDrops.some(({ proved, suite }) => proved && (suite === null || paths.includes(suite)));
  const ofCases = worstOf([...cases.map(({ verdict }) => verdict), hasDropped ? 'FAIL' : 'PASS']);
  const faults = new Set(suites.flatMap(({ baselineFault }) => baselineFault ?? []));
  const flags = [...faults].map(
    (fault) => `The baseline could not run, so the head was graded alone. ${fault}`,
  );
  if (smoke) {
    flags.push(
      'It has no cases, so a generated smoke set was run, with low confidence. Adopt it from the report folder.',
    );
  } else if (lift?.helps === false && ofCases !== 'FAIL') {
    flags.push('It does no better than its control, so these cases would not notice if it were gone.');
  }
  const verdict: Verdict = worstOf([ofCases, flags.length > 0 ? 'FLAG' : 'PASS']);
  const scores = combineScores(cases.map((item) => item.scores));
  const found: Omit<TargetReport, keyof Advice | 'cases'> = {
    tool: subject.label,
    type: subject.type,
    mode: 'evaluate',
    verdict,
    confidence: smoke ? 'smoke-set' : 'curated',
    smokeSuite: smoke,
    scores: hasDropped ? { ...scores, regression: 0 } : scores,
    change: suites.find(({ change }) => change !== 'unchanged')?.change ?? 'unchanged',
    flags,
    lift: lift && { head: lift.head, control: lift.control },
    diffs: [...new Map(diffs.map((diff) => [diff.path, diff])).values()],
  };
  const toolFiles = [configPath, ...suites.flatMap(({ suite }) => suite.files)].filter(
    (path) => !subject.files.includes(path),
  );
  return { ...found, ...adviseOn({ ...found, cases, toolFiles, knowledge: subject.spec.knowledge }), cases };
}

export function reportIdleTarget({ flag, ...target }: IdleTarget): TargetReport {
  return {
    ...target,
    mode: 'evaluate',
    verdict: 'FLAG',
    confidence: target.change === 'deleted' ? 'curated' : 'smoke-set',
    scores: combineScores([]),
    flags: [flag],
    lift: null,
    diffs: [],
    strengths: [],
    weaknesses: [flag],
    recommendation: flag,
    _agent_feedback: flag,
    cases: [],
  };
}
