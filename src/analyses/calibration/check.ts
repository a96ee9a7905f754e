import { allSettledOrThrow } from '../../core/async.js';
import { groupBy } from '../../core/collections.js';
import { messageOf, StopError } from '../../core/errors.js';
import { listOf } from '../../core/wording.js';
import { childOf } from '../../git/repo-path.js';
import { reportedVersion } from '../../plan/cases.js';
import type { PlanContext } from '../../plan/context.js';
import { type JudgeConfig, judgeConfigOf, type PlannedSuite } from '../../plan/plan.js';
import { needsJudge } from '../../registry.js';
import type { Runtime } from '../../run/runtime.js';
import { parseMarks } from './file.js';
import { isJudgedBy, judgeFingerprint, rejudge, withStoredTesters } from './rejudge.js';
import { agreementOn, agreementText, agrees, CALIBRATION_FILE, type LabeledSample } from './samples.js';

export interface CalibrationFindings {
  flags: string[];
  notes: string[];
}

/** A suite with judged cases. `former` is set when the change alters who judges them. */
interface JudgedSuite {
  path: string;
  judgeConfig: JudgeConfig;
  former?: JudgeConfig;
}

interface Rejudgement {
  mark: LabeledSample;
  judgeConfig: JudgeConfig;
}

function judgedSuite(planned: PlannedSuite): JudgedSuite[] {
  const judged = planned.cases.filter((item) => needsJudge(reportedVersion(item).case.spec));
  const first = judged.find(({ current }) => current) ?? judged[0];
  if (!first) return [];
  const judgeConfig = judgeConfigOf(planned, reportedVersion(first));
  const formers = judged.flatMap(({ current, former }) => {
    if (!current || !former || !needsJudge(former.case.spec)) return [];
    const before = judgeConfigOf(planned, former);
    const after = { spec: judgeConfig.spec, testers: { ...before.testers, ...judgeConfig.testers } };
    const { spec } = former.case;
    return judgeFingerprint(before, spec) === judgeFingerprint(after, spec) ? [] : [before];
  });
  return [{ path: planned.suite.path, judgeConfig, former: formers[0] }];
}

/** A change must not vouch for its own judge, so the head's marks count only when the baseline has none. */
async function readMarks({ sides, directory }: PlanContext): Promise<LabeledSample[]> {
  const path = childOf(directory, CALIBRATION_FILE);
  for (const revision of [sides.base, sides.head]) {
    const bytes = await revision?.read(path);
    const marks = bytes ? parseMarks(bytes, path) : [];
    if (marks.length > 0) return marks;
  }
  return [];
}

/** Testers belong to their suite, but a judge's model can be tried on any suite's marks. */
function judgeConfigOn(mark: LabeledSample, judgeConfig: JudgeConfig, isOwn: boolean): JudgeConfig {
  return withStoredTesters(mark, isOwn ? judgeConfig : { spec: judgeConfig.spec, testers: {} });
}

/** The marks that a suite's new judge may label differently. */
function rejudgementsFor(
  { judgeConfig, former }: JudgedSuite,
  marks: readonly LabeledSample[],
  own: readonly LabeledSample[],
): Rejudgement[] {
  if (!former) return [];
  return (own.length > 0 ? own : marks).flatMap((mark) => {
    const before = judgeConfigOn(mark, former, own.length > 0);
    const after = judgeConfigOn(mark, judgeConfig, own.length > 0);
    const differs = judgeFingerprint(before, mark.caseSpec) !== judgeFingerprint(after, mark.caseSpec);
    return differs ? [{ mark, judgeConfig: after }] : [];
  });
}

/** A judge is random too, so a new disagreement counts only when it comes twice. */
async function judgeTwiceIfNew({ mark, judgeConfig }: Rejudgement, runtime: Runtime): Promise<LabeledSample> {
  const first = await rejudge(mark, judgeConfig, runtime);
  return agrees(mark) && !agrees(first) ? rejudge(mark, judgeConfig, runtime) : first;
}

async function compareJudges(
  rejudgements: readonly Rejudgement[],
  runtime: Runtime,
): Promise<CalibrationFindings> {
  const fresh = await allSettledOrThrow(rejudgements.map((item) => judgeTwiceIfNew(item, runtime)));
  const recorded = rejudgements.map(({ mark }) => mark);

  const [before, after] = [agreementOn(recorded), agreementOn(fresh)];
  const figures = `${agreementText(after)}, against ${agreementText(before)} on record`;
  if (after.agreed >= before.agreed) {
    return { flags: [], notes: [`The judge changes, and agrees with the reviewer on ${figures}.`] };
  }
  const lost = fresh.filter((mark, index) => !agrees(mark) && agrees(recorded[index] as LabeledSample));
  const names = listOf([...new Set(lost.map((mark) => mark.case))]);
  return {
    flags: [
      `The judge changes, and its agreement with the reviewer falls to ${figures}. It now differs on ${names}.`,
    ],
    notes: [],
  };
}

function recordNotes(
  suites: readonly JudgedSuite[],
  marks: readonly LabeledSample[],
  ownOf: OwnMarks,
): string[] {
  const nameOf = ({ judgeConfig }: JudgedSuite): string =>
    judgeConfig.spec ? `The judge ${judgeConfig.spec.name}` : 'The judge';
  return [...groupBy(suites, nameOf)].map(([name, group]) => {
    const labelled = marks.filter((mark) => {
      const owner = group.find((suite) => ownOf(suite).includes(mark));
      if (owner) return isJudgedBy(mark, owner.judgeConfig);
      return group.some(({ judgeConfig }) => isJudgedBy(mark, judgeConfigOn(mark, judgeConfig, false)));
    });
    return labelled.length > 0
      ? `${name} agrees with the reviewer on ${agreementText(agreementOn(labelled))}.`
      : `${name} was never calibrated. Run \`stepgate calibrate\` to see how often it agrees with you.`;
  });
}

type OwnMarks = (suite: JudgedSuite) => LabeledSample[];

/** Calls the judge only when the change alters it. Never rejects. */
export async function checkCalibration(
  suites: readonly PlannedSuite[],
  context: PlanContext,
  runtime: Runtime,
): Promise<CalibrationFindings> {
  const judged = suites.flatMap(judgedSuite);
  if (judged.length === 0) return { flags: [], notes: [] };
  try {
    const marks = await readMarks(context);
    const bySuite = groupBy(marks, (mark) => context.changed.onHead(mark.suite));
    const ownOf: OwnMarks = ({ path }) => bySuite.get(path) ?? [];
    const all = judged.flatMap((suite) => rejudgementsFor(suite, marks, ownOf(suite)));
    const keyOf = ({ mark, judgeConfig }: Rejudgement): string =>
      `${mark.id} ${judgeFingerprint(judgeConfig, mark.caseSpec)}`;
    const rejudgements = [...new Map(all.map((item) => [keyOf(item), item])).values()];
    if (rejudgements.length === 0) return { flags: [], notes: recordNotes(judged, marks, ownOf) };
    return await compareJudges(rejudgements, runtime);
  } catch (error) {
    // The runtime has stopped, and the report says why.
    if (error instanceof StopError) return { flags: [], notes: [] };
    if (judged.some(({ former }) => former)) {
      const flag = `The judge changes, and the marked sample could not be judged again. ${messageOf(error)}`;
      return { flags: [flag], notes: [] };
    }
    return { flags: [], notes: [`The judge's calibration is unknown. ${messageOf(error)}`] };
  }
}
