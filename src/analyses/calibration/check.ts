import { needsJudge } from '../../checks/needs-judge.js';
import { groupBy } from '../../core/collections.js';
import { messageOf, StopError } from '../../core/errors.js';
import { listOf } from '../../core/wording.js';
import { childOf } from '../../git/repo-path.js';
import type { Model } from '../../model/model.js';
import { paperOf } from '../../plan/cases.js';
import type { PlanContext } from '../../plan/context.js';
import type { PlannedSuite } from '../../plan/plan.js';
import {
  type Bench,
  benchFingerprint,
  benchFor,
  benchOf,
  isJudgedBy,
  type Judging,
  rejudge,
} from './rejudge.js';
import { agreementOn, agreementText, agrees, CALIBRATION_FILE, type Mark } from './samples.js';

export interface CalibrationFindings {
  flags: string[];
  notes: string[];
}

/** A suite with judged cases. `former` is set when the change alters who judges them. */
interface JudgedSuite {
  path: string;
  bench: Bench;
  former?: Bench;
}

interface Hearing {
  mark: Mark;
  bench: Bench;
}

function judgedSuite(planned: PlannedSuite): JudgedSuite[] {
  const judged = planned.cases.filter((item) => needsJudge(paperOf(item).case.exam));
  const first = judged.find(({ current }) => current) ?? judged[0];
  if (!first) return [];
  const bench = benchOf(planned, paperOf(first));
  const formers = judged.flatMap(({ current, former }) => {
    if (!current || !former || !needsJudge(former.case.exam)) return [];
    const before = benchOf(planned, former);
    const after = { spec: bench.spec, testers: { ...before.testers, ...bench.testers } };
    const { exam } = former.case;
    return benchFingerprint(before, exam) === benchFingerprint(after, exam) ? [] : [before];
  });
  return [{ path: planned.suite.path, bench, former: formers[0] }];
}

/** A change does not mark its own exam, so the head's marks count only when the baseline has none. */
async function readMarks({ sides, directory }: PlanContext): Promise<Mark[]> {
  const path = childOf(directory, CALIBRATION_FILE);
  for (const revision of [sides.base, sides.head]) {
    const bytes = await revision?.read(path);
    const marks = bytes ? (await import('./file.js')).parseMarks(bytes, path) : [];
    if (marks.length > 0) return marks;
  }
  return [];
}

/** Testers belong to their suite, but a judge's model can be tried on any suite's marks. */
function benchOn(mark: Mark, bench: Bench, isOwn: boolean): Bench {
  return benchFor(mark, isOwn ? bench : { spec: bench.spec, testers: {} });
}

/** The marks that a suite's new judge may rule on differently. */
function hearingsFor(
  { bench, former }: JudgedSuite,
  marks: readonly Mark[],
  own: readonly Mark[],
): Hearing[] {
  if (!former) return [];
  return (own.length > 0 ? own : marks).flatMap((mark) => {
    const before = benchOn(mark, former, own.length > 0);
    const after = benchOn(mark, bench, own.length > 0);
    const differs = benchFingerprint(before, mark.exam) !== benchFingerprint(after, mark.exam);
    return differs ? [{ mark, bench: after }] : [];
  });
}

/** A judge is random too, so a new disagreement counts only when it comes twice. */
async function hear({ mark, bench }: Hearing, judging: Judging): Promise<Mark> {
  const first = await rejudge(mark, bench, judging);
  return agrees(mark) && !agrees(first) ? rejudge(mark, bench, judging) : first;
}

async function compareJudges(hearings: readonly Hearing[], judging: Judging): Promise<CalibrationFindings> {
  const settled = await Promise.allSettled(hearings.map((hearing) => hear(hearing, judging)));
  const faults = settled.flatMap((result) => (result.status === 'rejected' ? [result.reason] : []));
  if (faults.length > 0) throw faults.find((fault) => fault instanceof StopError) ?? faults[0];
  const recorded = hearings.map(({ mark }) => mark);
  const fresh = settled.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  const [before, after] = [agreementOn(recorded), agreementOn(fresh)];
  const figures = `${agreementText(after)}, against ${agreementText(before)} on record`;
  if (after.agreed >= before.agreed) {
    return { flags: [], notes: [`The judge changes, and agrees with the reviewer on ${figures}.`] };
  }
  const lost = fresh.filter((mark, index) => !agrees(mark) && agrees(recorded[index] as Mark));
  const names = listOf([...new Set(lost.map((mark) => mark.case))]);
  return {
    flags: [
      `The judge changes, and its agreement with the reviewer falls to ${figures}. It now differs on ${names}.`,
    ],
    notes: [],
  };
}

function recordNotes(suites: readonly JudgedSuite[], marks: readonly Mark[], ownOf: OwnMarks): string[] {
  const nameOf = ({ bench }: JudgedSuite): string =>
    bench.spec ? `The judge ${bench.spec.name}` : 'The judge';
  return [...groupBy(suites, nameOf)].map(([name, group]) => {
    const ruled = marks.filter((mark) => {
      const owner = group.find((suite) => ownOf(suite).includes(mark));
      if (owner) return isJudgedBy(mark, owner.bench);
      return group.some(({ bench }) => isJudgedBy(mark, benchOn(mark, bench, false)));
    });
    return ruled.length > 0
      ? `${name} agrees with the reviewer on ${agreementText(agreementOn(ruled))}.`
      : `${name} was never calibrated. Run \`stepgate calibrate\` to see how often it agrees with you.`;
  });
}

type OwnMarks = (suite: JudgedSuite) => Mark[];

/** Calls the judge only when the change alters it. Rejects only with a StopError. */
export async function checkCalibration(
  suites: readonly PlannedSuite[],
  context: PlanContext,
  judge: Model,
): Promise<CalibrationFindings> {
  const judged = suites.flatMap(judgedSuite);
  if (judged.length === 0) return { flags: [], notes: [] };
  try {
    const marks = await readMarks(context);
    const bySuite = groupBy(marks, (mark) => context.changed.onHead(mark.suite));
    const ownOf: OwnMarks = ({ path }) => bySuite.get(path) ?? [];
    const all = judged.flatMap((suite) => hearingsFor(suite, marks, ownOf(suite)));
    const keyOf = ({ mark, bench }: Hearing): string => `${mark.id} ${benchFingerprint(bench, mark.exam)}`;
    const hearings = [...new Map(all.map((hearing) => [keyOf(hearing), hearing])).values()];
    if (hearings.length === 0) return { flags: [], notes: recordNotes(judged, marks, ownOf) };
    return await compareJudges(hearings, { model: judge, threshold: context.settings.policy.gate.threshold });
  } catch (error) {
    if (error instanceof StopError) throw error;
    if (judged.some(({ former }) => former)) {
      const flag = `The judge changes, and the marked sample could not be judged again. ${messageOf(error)}`;
      return { flags: [flag], notes: [] };
    }
    return { flags: [], notes: [`The judge's calibration is unknown. ${messageOf(error)}`] };
  }
}
