import type { Verdict } from '../compare/outcome.js';
import { isError, type Problem } from '../core/problem.js';
import { count } from '../core/wording.js';
import type { Report } from '../gate/report.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import { collapsed, detailSections } from './comment-details.js';
import { driftItem, errorItem, examChangeItem, failureItem, flaggedItem } from './comment-findings.js';
import { type CommentContext, commitLink, headOf, type Page, placeLink } from './comment-links.js';
import { fit, type Item, type Section } from './fit.js';
import { bullet, code, link, paragraphs, prose } from './markdown.js';
import { type Outline, outlineOf } from './outline.js';
import { dropText, ERROR_ADVICE, firstOf, STOP_ADVICE, totalsText } from './phrases.js';

export type { CommentContext };

const ICONS: Record<Verdict, string> = { PASS: '✅', FLAG: '⚠️', FAIL: '❌', ERROR: '🛑' };
const OPEN_FAILURES = 10;

function headersOf(page: Page, { all }: Outline): string[] {
  const { report, context } = page;
  const title = `## ${ICONS[report.verdict]} ${prose(context.name, 100) || 'stepgate'}: ${report.verdict}`;
  const [cause = '', ...others] = firstOf(report.reasons, 4);
  const head = headOf(page);
  const facts = [
    report.base ? `Base ${commitLink(page, report.base)}` : 'No baseline',
    head && `head ${commitLink(page, head)}${report.headIsWorkingTree ? ' (working tree)' : ''}`,
    all.length > 0 && totalsText(all),
    context.runUrl && link('run', context.runUrl),
  ];
  const line = facts.filter(Boolean).join(' · ');
  const blocks = report.verdict === 'FLAG' && report.failOn === 'flag';
  return [
    paragraphs(
      title,
      prose(cause),
      line,
      others.map((reason) => `- ${prose(reason, 300)}`).join('\n'),
      blocks && 'A flag fails this check, because `gate.fail_on` is `flag`.',
    ),
    paragraphs(title, prose(cause, 120), line),
    title,
    report.verdict,
  ];
}

function titled(title: string, noun: string, items: Item[], separator = '\n'): Section {
  return { noun, opening: title && `### ${title}\n\n`, items, separator };
}

function failureSections(page: Page, { failures }: Outline): Section[] {
  const drops = page.report.broadDrops
    .filter(({ proved }) => proved)
    .map((drop) => ({
      full: paragraphs(
        `### A broad drop across ${drop.suite ? code(drop.suite) : 'the whole run'}`,
        dropText(drop),
      ),
    }));
  const items = failures.map((group) => failureItem(page, group));
  const rest = items.slice(OPEN_FAILURES);
  return [
    titled('', 'broad drop', drops, '\n\n'),
    titled('', 'failure', items.slice(0, OPEN_FAILURES), '\n\n'),
    { ...collapsed(count(rest.length, 'more failure'), 'failure', rest, '\n\n'), minor: false },
  ];
}

function errorSections(page: Page, { errors }: Outline): Section[] {
  const { stop } = page.report;
  const stopped = stop ? [{ full: paragraphs(bullet(stop.message), STOP_ADVICE[stop.kind]) }] : [];
  return [
    titled('The run stopped early', 'stop message', stopped),
    {
      ...titled('Not evaluated', 'error', errors.map(errorItem)),
      closing: stop ? '' : `\n\n${ERROR_ADVICE}`,
    },
  ];
}

function problemSections(page: Page): { errors: Section; warnings: Section } {
  const itemOf = ({ path, line, message }: Problem): Item => ({
    full: bullet(message, `${placeLink(page, { path, start: line })}: `),
  });
  const { problems } = page.report;
  const warnings = problems.filter((problem) => !isError(problem)).map(itemOf);
  return {
    errors: {
      ...titled('Problems in files', 'file problem', problems.filter(isError).map(itemOf)),
      closing: '\n\nCorrect them, then check with `stepgate validate`, which calls no model.',
    },
    warnings: collapsed(`${count(warnings.length, 'warning')} in files`, 'warning', warnings),
  };
}

function flagSection(page: Page, { flagged }: Outline): Section {
  const { flags, targets } = page.report;
  const general = [
    ...flags.map((flag) => bullet(flag)),
    ...targets.flatMap((target) => target.flags.map((flag) => bullet(flag, `${code(target.tool)}: `))),
  ];
  const items = [...general.map((full) => ({ full })), ...flagged.map((entry) => flaggedItem(page, entry))];
  return titled('Flags', 'flag', items);
}

/** The comment, the check run's summary or the job summary, in at most `maxBytes` of UTF-8. */
export function renderComment(report: Scrubbed<Report>, context: CommentContext): string {
  const page = { report, context };
  const outline = outlineOf(report);
  const problems = problemSections(page);
  const examChanges = outline.examChanges
    .toSorted((a, b) => Number(a.result.verdict === 'PASS') - Number(b.result.verdict === 'PASS'))
    .map((entry) => examChangeItem(page, entry));
  const sections = [
    ...failureSections(page, outline),
    ...errorSections(page, outline),
    problems.errors,
    flagSection(page, outline),
    titled('Cases edited, removed or marked', 'edited case', examChanges),
    titled('Steps changed, still passes', 'step change', outline.drifts.map(driftItem), '\n\n'),
    problems.warnings,
    ...detailSections(report, outline.all),
  ];
  const pointer = `Everything is in \`report.json\`, in the ${link("run's", context.runUrl)} report folder.`;
  return fit(headersOf(page, outline), sections, pointer, context.maxBytes);
}
