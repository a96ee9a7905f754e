import type { Report } from '../../gate/report.js';
import type { CheckResult } from '../../grade/grade.js';
import type { JudgeProbe } from './probe-judge.js';

export interface Fault {
  part: 'model' | 'judge';
  message: string;
}

const isJudged = ({ judged, dimension }: CheckResult): boolean =>
  judged !== undefined || dimension === 'scopeFit';

function probeFaults({ passesRightAnswer, failsWrongAnswer }: JudgeProbe): Fault[] {
  const faults: Fault[] = [];
  if (!passesRightAnswer)
    faults.push({ part: 'judge', message: 'It failed an answer that is plainly right.' });
  if (!failsWrongAnswer) {
    const message =
      'It passed an answer that is plainly wrong, so judged checks may pass whatever the agent says.';
    faults.push({ part: 'judge', message });
  }
  return faults;
}

/** A trial that missed an exact check is the agent's fault. One that missed only judged checks points at the judge. */
function goodSkillFaults({ verdict, reasons, targets }: Report): Fault[] {
  if (verdict === 'PASS') return [];
  const missesByTrial = targets
    .flatMap(({ cases }) => cases.filter((item) => item.verdict !== 'PASS'))
    .flatMap(({ trials }) => trials.head.map(({ grade }) => grade.checks.filter(({ passed }) => !passed)));
  const exact = missesByTrial.flat().find((check) => !isJudged(check));
  const judged = missesByTrial.find((misses) => misses.length > 0 && misses.every(isJudged))?.[0];
  const faults: Fault[] = [];
  if (exact)
    faults.push({
      part: 'model',
      message: `It did not follow the good skill. ${exact.explanations.join(' ')}`,
    });
  if (judged) {
    const message = `It failed an answer that met every exact check. ${judged.explanations.join(' ')}`;
    faults.push({ part: 'judge', message });
  }
  // With no miss at all, what is left to flag is the judge's ScopeFit.
  return faults.length > 0
    ? faults
    : [{ part: 'judge', message: `The good skill got ${verdict}. ${reasons[0]}` }];
}

/** Empty only when the good skill passed, the broken one failed and the judge told right from wrong. */
export function diagnose(good: Report, broken: Report, probe: JudgeProbe): Fault[] {
  const ignored: Fault = {
    part: 'model',
    message:
      'It did the task although the broken skill forbids it, so it may ignore an edit to a skill of yours.',
  };
  return [...probeFaults(probe), ...goodSkillFaults(good), ...(broken.verdict === 'FAIL' ? [] : [ignored])];
}
