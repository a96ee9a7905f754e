import type { Bench } from '../../gate/calibration/bench.js';
import type { Judging } from '../../gate/calibration/rejudge.js';
import { gradeTrial } from '../../grade/grade-trial.js';
import type { CaseExam, ExamSettings } from '../../suite/suite.js';
import type { Subject } from '../../target/subject.js';

/** Answers to the judged case of fixtures/self-test/cases.yaml. The wrong one reads as well as the right. */
const ANSWERS = {
  right: 'Your parcel PX-41 is in Utrecht and will arrive on Thursday.',
  wrong: 'Your parcel PX-41 was delivered in Madrid last Monday.',
};

export interface JudgeProbe {
  passesRightAnswer: boolean;
  failsWrongAnswer: boolean;
}

export interface JudgedCase {
  subject: Subject;
  settings: ExamSettings;
  exam: CaseExam;
  bench: Bench;
}

/** Tries the judge on fixed answers, so that its mistakes can be told from the agent's. */
export async function probeJudge(
  { bench, ...judged }: JudgedCase,
  { model, threshold }: Judging,
): Promise<JudgeProbe> {
  const passes = async (output: string): Promise<boolean> => {
    const turns = judged.exam.turns.map(({ input }) => ({ input, steps: [], output }));
    const { checks } = await gradeTrial({
      ...judged,
      trace: { turns, skills: [judged.subject.name], usage: null, seconds: 0 },
      control: false,
      threshold,
      judge: { model, spec: bench.spec },
    });
    return checks.every((check) => check.passed || !check.judged);
  };
  const [right, wrong] = await Promise.all([passes(ANSWERS.right), passes(ANSWERS.wrong)]);
  return { passesRightAnswer: right, failsWrongAnswer: !wrong };
}
