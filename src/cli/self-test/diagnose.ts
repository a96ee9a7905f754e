import { plainLine } from '../../core/escape.js';
import type { Report } from '../../schema/report.js';
import type { CheckResult, Verdict } from '../../schema/trial.js';

export interface JudgeProbe {
  passesRightAnswer: boolean;
  failsWrongAnswer: boolean;
}

interface Fault {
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
  if (exact) {
    const message = `It did not follow the good skill. ${exact.explanations.join(' ')}`;
    faults.push({ part: 'model', message });
  }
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

/** Null is what the test did not get to. */
export interface SelfTestResult {
  verdict: 'PASS' | 'FAIL' | 'ERROR';
  model: string | null;
  judge: string | null;
  good: Verdict | null;
  broken: Verdict | null;
  probe: JudgeProbe | null;
  faults: Fault[];
  error?: string;
}

export function renderResult(result: SelfTestResult): string {
  const { verdict, model, judge, good, broken, probe, faults, error } = result;
  const judgement = (passed: boolean): string => (passed ? 'passed' : 'failed');
  const conclusion = {
    PASS: 'Your model and judge tell a good skill from a broken one.',
    FAIL: 'Verdicts with this model and judge may be wrong.',
    ERROR: `It could not be evaluated. ${error}`,
  };
  const lines = [
    model && `Model ${model}, judge ${judge}`,
    good && `Good skill: ${good} (expected PASS)`,
    broken && `Broken skill: ${broken} (expected FAIL)`,
    probe &&
      `Judge: ${judgement(probe.passesRightAnswer)} a right answer, ${judgement(!probe.failsWrongAnswer)} a wrong one`,
    ...faults.map(
      ({ part, message }) => `The ${part === 'model' ? 'agent model' : part} went wrong. ${message}`,
    ),
    `Self-test: ${verdict}. ${conclusion[verdict]}`,
  ];
  return lines.flatMap((line) => (line ? `${plainLine(line)}\n` : [])).join('');
}
