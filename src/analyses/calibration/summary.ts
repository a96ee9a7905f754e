import { clip, plainLine } from '../../core/escape.js';
import { listOf } from '../../core/wording.js';
import { outputOf } from '../../schema/trace.js';
import { TOP_SCORE } from '../../schema/trial.js';
import { type Agreement, agreementOn, agreementText, agrees, type LabeledSample } from './samples.js';

interface Disagreement extends Pick<LabeledSample, 'id' | 'suite' | 'case'> {
  expected: string;
  answer: string;
  reviewer: boolean;
  judge: boolean;
  score: number;
  reason: string;
}

export interface Summary extends Agreement {
  judges: string[];
  disagreements: Disagreement[];
  /** After judging again: the agreement that the file records. */
  onRecord?: Agreement;
}

export function summarize(marks: readonly LabeledSample[], recorded?: readonly LabeledSample[]): Summary {
  return {
    ...agreementOn(marks),
    judges: [...new Set(marks.map(({ judge }) => judge.model))].filter(Boolean),
    disagreements: marks
      .filter((mark) => !agrees(mark))
      .map(({ id, suite, case: name, check, trace, holds, judge }) => ({
        id,
        suite,
        case: name,
        expected: check.label,
        answer: outputOf(trace),
        reviewer: holds,
        judge: judge.passed,
        score: judge.score,
        reason: judge.reason,
      })),
    onRecord: recorded && agreementOn(recorded),
  };
}

export function renderSummary(summary: Summary): string {
  const { judges, disagreements, kappa, onRecord } = summary;
  const word = (holds: boolean): string => (holds ? 'yes' : 'no');
  const detail = (text: string): string => `  ${plainLine(clip(text, 400))}`;
  const lines = [
    plainLine(
      `The judge${judges.length > 0 ? ` (${listOf(judges)})` : ''} agrees with you on ${agreementText(summary)}.`,
    ),
    ...(onRecord ? [`On record: ${agreementText(onRecord)}.`] : []),
    ...(kappa === null ? ['Kappa needs both passes and misses. Mark more to get it.'] : []),
    ...disagreements.flatMap((item) => [
      '',
      plainLine(
        `${item.case} (${item.suite}): you said ${word(item.reviewer)}, the judge ${word(item.judge)}`,
      ),
      detail(`Expected: ${item.expected}`),
      detail(`Answer: ${item.answer}`),
      detail(`Judge, ${Number(item.score.toFixed(2))} of ${TOP_SCORE}: ${item.reason}`),
    ]),
  ];
  return `${lines.join('\n')}\n`;
}
