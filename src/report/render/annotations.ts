import { groupBy } from '../../core/collections.js';
import { isError } from '../../core/errors.js';
import { clip, plainLine, plainText } from '../../core/escape.js';
import { count, listOf } from '../../core/wording.js';
import type { Blame } from '../../schema/case-report.js';
import type { Report } from '../../schema/report.js';
import type { Scrubbed } from '../../scrub/scrubbed.js';
import { caseName, type Entry } from '../case-facts.js';
import { titledSteps } from './diff-lines.js';
import { blameKey, type Outline, outlineOf, passes } from './outline.js';
import { bannedText, firstOf, groundsOf, missTexts, statusText } from './phrases.js';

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

function blameAnnotations(entries: readonly Entry[]): Annotation[] {
  const blamed = entries.flatMap((entry) =>
    entry.result.blame.map((edit) => ({ edit, result: entry.result, name: caseName(entry) })),
  );
  return [...groupBy(blamed, ({ edit }) => blameKey(edit)).values()]
    .sort((a, b) => b.length - a.length)
    .map((broken) => {
      const [{ edit, result: first, name: firstName }] = broken;
      const names = listOf(broken.map(({ name, result }) => `${clip(name, 100)} (${result.evidence})`));
      const why = [first.explanations[0], first.blameNote].flatMap((text) => (text ? [clip(text, 400)] : []));
      return {
        path: edit.path,
        startLine: edit.startLine,
        endLine: edit.endLine,
        level: broken.some(({ result }) => result.verdict === 'FAIL') ? 'failure' : 'warning',
        title: `This edit broke ${broken.length === 1 ? firstName : count(broken.length, 'case')}`,
        message: [`Broken: ${names}.`, ...why, '', remedyOf(edit)].join('\n'),
      };
    });
}

function caseAnnotation(entry: Entry): Annotation {
  const { result } = entry;
  // A removed case's line, and perhaps its file, is gone from the head.
  const line = result.examChange === 'removed' ? 1 : result.line;
  const reasons = [...groundsOf(result), ...firstOf(missTexts(result), 5)];
  const diff = titledSteps(result).flatMap(({ title, lines }) => ['', `${title}:`, ...lines]);
  return {
    path: result.suite,
    startLine: line,
    endLine: line,
    level: LEVELS[result.verdict],
    title: `${clip(caseName(entry), 200)}: ${passes(result) ? 'flagged' : statusText(result)}`,
    message: [result.evidence, ...reasons.map((reason) => clip(reason, 500)), ...diff].join('\n').trim(),
  };
}

function bannedAnnotation(entry: Outline['banned'][number]): Annotation {
  const { call, result } = entry;
  return {
    ...caseAnnotation(entry),
    level: 'warning',
    title: `${clip(caseName(entry), 200)}: a banned call`,
    message: `It called ${call.tool} ${bannedText(call, result)}`,
  };
}

/** Gravest first, so that a publisher may keep only the first few. */
export function annotationsOf(report: Scrubbed<Report>): Annotation[] {
  const { all, banned } = outlineOf(report);
  const unsound = all.filter(({ result }) => result.verdict !== 'PASS');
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
    ...blameAnnotations(all),
    ...unsound.filter(({ result }) => result.verdict === 'FAIL').map(caseAnnotation),
    ...problems,
    ...banned.filter(({ result }) => result.verdict !== 'FAIL').map(bannedAnnotation),
    ...unsound.filter(({ result }) => result.verdict !== 'FAIL').map(caseAnnotation),
  ]
    .filter(({ path }) => path !== '')
    .sort((a, b) => GRAVITY.indexOf(a.level) - GRAVITY.indexOf(b.level))
    .map(withinLimits);
}

/** The verdict and its cause, on one line of under 255 characters. */
export function checkTitle(report: Scrubbed<Report>): string {
  const { verdict, reasons, targets } = report;
  const tools = new Set(targets.flatMap(({ bannedCalls = [] }) => bannedCalls.map(({ tool }) => tool)));
  const banned =
    verdict === 'PASS' && tools.size > 0 ? `The head made a banned call to ${listOf([...tools])}. ` : '';
  return titleOf(`${verdict}: ${banned}${reasons[0] ?? ''}`);
}
