import { groupBy } from '../../core/collections.js';
import { isError } from '../../core/errors.js';
import { clip, plainLine, plainText } from '../../core/escape.js';
import { count, listOf } from '../../core/wording.js';
import type { Blame, CaseReport } from '../../schema/case-report.js';
import type { Report } from '../../schema/report.js';
import type { Scrubbed } from '../../scrub/scrubbed.js';
import { blameKey, hasChanges, objectionsTo, passes } from './outline.js';
import { firstOf, STATUS_WORDS, stepDiffLines } from './phrases.js';

export interface Annotation {
  path: string;
  startLine: number;
  endLine: number;
  level: 'notice' | 'warning' | 'failure';
  title: string;
  message: string;
}

const MOST_TITLE = 250;
// The runner cuts a logged message at 4,096 characters, which is also well within the API's 64 KB.
const MOST_MESSAGE = 4000;
const LEVELS = { FAIL: 'failure', ERROR: 'failure', FLAG: 'warning', PASS: 'notice' } as const;
const GRAVITY = ['failure', 'warning', 'notice'];

/** Escaping lengthens text, so it is clipped on both sides of that. */
function titleOf(text: string): string {
  return clip(plainLine(clip(text, MOST_TITLE)), MOST_TITLE);
}

function withinLimits(annotation: Annotation): Annotation {
  const startLine = Math.max(1, annotation.startLine);
  const title = titleOf(annotation.title);
  const message = clip(plainText(clip(annotation.message, MOST_MESSAGE)), MOST_MESSAGE).trimEnd() || title;
  return { ...annotation, startLine, endLine: Math.max(startLine, annotation.endLine), title, message };
}

function remedyOf({ baseText, headText }: Blame): string {
  if (baseText === '') return 'These lines were added. Remove them.';
  return `${headText === '' ? 'Lines were deleted here. ' : ''}The text to restore:\n\n${baseText}`;
}

function blameAnnotations(cases: readonly CaseReport[]): Annotation[] {
  const blamed = cases.flatMap((result) => result.blame.map((edit) => ({ edit, result })));
  return [...groupBy(blamed, ({ edit }) => blameKey(edit)).values()]
    .sort((a, b) => b.length - a.length)
    .map((broken) => {
      const [{ edit, result: first }] = broken;
      const names = listOf(broken.map(({ result }) => `${clip(result.name, 100)} (${result.evidence})`));
      const why = [first.explanations[0], first.blameNote].flatMap((text) => (text ? [clip(text, 400)] : []));
      return {
        path: edit.path,
        startLine: edit.startLine,
        endLine: edit.endLine,
        level: broken.some(({ result }) => result.verdict === 'FAIL') ? 'failure' : 'warning',
        title: `This edit broke ${broken.length === 1 ? first.name : count(broken.length, 'case')}`,
        message: [`Broken: ${names}.`, ...why, '', remedyOf(edit)].join('\n'),
      };
    });
}

function caseAnnotation(result: CaseReport): Annotation {
  // A removed case's line, and perhaps its file, is gone from the head.
  const line = result.examChange === 'removed' ? 1 : result.line;
  const reasons = firstOf(objectionsTo(result), 5);
  const diff = hasChanges(result.stepDiff)
    ? ['', 'Steps, base to head:', ...stepDiffLines(result.stepDiff)]
    : [];
  return {
    path: result.suite,
    startLine: line,
    endLine: line,
    level: LEVELS[result.verdict],
    title: `${clip(result.name, 200)}: ${passes(result) ? 'flagged' : STATUS_WORDS[result.status]}`,
    message: [result.evidence, ...reasons.map((reason) => clip(reason, 500)), ...diff].join('\n').trim(),
  };
}

/** Gravest first, so that a publisher may keep only the first few. */
export function annotationsOf(report: Scrubbed<Report>): Annotation[] {
  const cases = report.targets.flatMap((target) => target.cases);
  const unsound = cases.filter((result) => !passes(result) || result.verdict !== 'PASS');
  const problems = report.problems.map(
    (problem): Annotation => ({
      path: problem.path,
      startLine: problem.line ?? 1,
      endLine: problem.line ?? 1,
      level: isError(problem) ? 'failure' : 'warning',
      title: isError(problem) ? 'Problem in this file' : 'Warning in this file',
      message: problem.message,
    }),
  );
  return [
    ...blameAnnotations(cases),
    ...unsound.filter(({ verdict }) => verdict === 'FAIL').map(caseAnnotation),
    ...problems,
    ...unsound.filter(({ verdict }) => verdict !== 'FAIL').map(caseAnnotation),
  ]
    .filter(({ path }) => path !== '')
    .sort((a, b) => GRAVITY.indexOf(a.level) - GRAVITY.indexOf(b.level))
    .map(withinLimits);
}

/** The verdict and its cause, on one line of under 255 characters. */
export function checkTitle(report: Scrubbed<Report>): string {
  return titleOf([report.verdict, ...report.reasons.slice(0, 1)].join(': '));
}
