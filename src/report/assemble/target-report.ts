import { liftOf, needsLift } from '../../analyses/control/control.js';
import { smokeSuiteFromExamples } from '../../analyses/smoke/drafts.js';
import type { PlanContext } from '../../plan/context.js';
import type { IdleTarget, PlannedSuite } from '../../plan/plan.js';
import type { CaseReport } from '../../schema/case-report.js';
import type { BroadDrop, TargetBasis, TargetReport } from '../../schema/report.js';
import { type Scores, worstOf } from '../../schema/trial.js';
import { combineScores, scoresOf } from '../../stats/scores.js';
import { type Advice, adviseOn } from './advice.js';
import { newBannedCalls } from './banned-calls.js';
import { crashFlag } from './crashes.js';
import { passRateOf } from './pass-rate.js';
import { unseenIn } from './unseen.js';

interface TargetResults {
  cases: CaseReport[];
  diffs: TargetReport['diffs'];
  broadDrops: readonly BroadDrop[];
  /** These are not just one shard's cases. */
  isWhole: boolean;
}

const SMOKE_SET =
  'It has no cases, so a generated smoke set was run, with low confidence. Adopt it from the report folder.';
const NO_LIFT = 'It does no better than its control, so these cases would not notice if it were gone.';
const NOTHING_PASSES =
  'Every case fails on both sides, so nothing was shown about the edit. The suite or its set-up may be at fault, ' +
  'as with a misspelt `verify` script or a mocked hand-off. Read what the cases missed, and mend that.';

/** `suites` are all that test the target. */
export function basisOf(
  suites: readonly [PlannedSuite, ...PlannedSuite[]],
  context: PlanContext,
  edit: TargetBasis['edit'],
): TargetBasis {
  const { head, smoke } = suites[0];
  // A version 1 recording keeps its exit code.
  const mayNeedPass = !smoke && !context.only && !context.replaysVersion1;
  const describers = [context.settings.head.path, ...suites.flatMap(({ suite }) => suite.files)];
  return {
    tool: head.target.label,
    type: head.target.type,
    change: suites.find(({ change }) => change !== 'unchanged')?.change ?? 'unchanged',
    smokeSuite: smoke,
    baselineFaults: [...new Set(suites.flatMap(({ baselineFault }) => baselineFault ?? []))],
    knowledge: head.target.spec.knowledge,
    toolFiles: describers.filter((path) => !head.target.files.includes(path)),
    needsLift: suites.some((planned) => needsLift(planned, context)),
    needsPass: (mayNeedPass && suites.some(({ hasEdit, isPartial }) => hasEdit && !isPartial)) || undefined,
    edit,
  };
}

/** Debt that the policy lets through. A benchmark's case still tests the edit while any of its assertions holds. */
function showsNothing({ status, verdict, byAssertion, trials, base, head }: CaseReport): boolean {
  const checks = byAssertion ? trials.head.flatMap(({ grade }) => grade.checks) : [];
  const holdsSome = checks.some(({ passed, dimension }) => passed && dimension !== 'triggering');
  return status === 'already_failing' && verdict === 'PASS' && !base?.passed && !head.passed && !holdsSome;
}

/** A case that is marked as known to fail has its own flag. */
function nothingPasses(cases: readonly CaseReport[]): boolean {
  const unmarked = cases.filter(({ status }) => status !== 'known_failing');
  return unmarked.length > 0 && unmarked.every(showsNothing);
}

/** The baseline of a benchmark, scored as a head that has nothing to be compared with. */
function baseScoresOf(cases: readonly CaseReport[]): Scores | undefined {
  if (!cases.some(({ byAssertion, trials }) => byAssertion && trials.base.length > 0)) return undefined;
  return combineScores(cases.map(({ trials }) => scoresOf({ base: [], head: trials.base }, false)));
}

export function reportTarget(
  basis: TargetBasis,
  { cases, diffs, broadDrops, isWhole }: TargetResults,
): TargetReport {
  const { tool, type, change, smokeSuite } = basis;
  const hasDropped = broadDrops.some(
    (drop) =>
      drop.proved && !smokeSuite && cases.some(({ suite, base }) => base && suite === (drop.suite ?? suite)),
  );
  const ofCases = worstOf([...cases.map(({ verdict }) => verdict), hasDropped ? 'FAIL' : 'PASS']);
  const lift = liftOf(cases.map(({ trials, byAssertion }) => ({ ...trials, byAssertion })));
  const bannedCalls = cases.flatMap(newBannedCalls);
  const flags = basis.baselineFaults.map(
    (fault) => `The baseline could not run, so the head was graded alone. ${fault}`,
  );
  const crashes = crashFlag(cases);
  if (crashes) flags.push(crashes);
  if (smokeSuite) flags.push(SMOKE_SET);
  const unseen = unseenIn(isWhole ? basis.edit : undefined);
  if (isWhole && ofCases !== 'FAIL') {
    if (basis.needsPass && !unseen.untested && nothingPasses(cases)) flags.push(NOTHING_PASSES);
    else if (basis.needsLift && lift?.helps === false) flags.push(NO_LIFT);
  }
  const scores = combineScores(cases.map((item) => item.scores));
  const found: Omit<TargetReport, keyof Advice | 'cases'> = {
    tool,
    type,
    mode: 'evaluate',
    verdict: worstOf([ofCases, flags.length > 0 ? 'FLAG' : 'PASS', unseen.untested ?? 'PASS']),
    confidence: smokeSuite ? 'smoke-set' : 'curated',
    smokeSuite,
    scores: hasDropped ? { ...scores, regression: 0 } : scores,
    baseScores: baseScoresOf(cases),
    passRate: passRateOf(cases),
    bannedCalls: bannedCalls.length > 0 ? bannedCalls : undefined,
    change,
    flags,
    ...unseen,
    lift: lift && { head: lift.head, control: lift.control, base: lift.base },
    diffs: [...new Map(diffs.map((diff) => [diff.path, diff])).values()],
  };
  return { ...found, ...adviseOn({ ...basis, ...found, cases }), cases };
}

export function reportIdleTarget({ flag, unrun, ...target }: IdleTarget): TargetReport {
  return {
    ...target,
    smokeSuite: unrun && smokeSuiteFromExamples(unrun),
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
