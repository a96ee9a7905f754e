import { formatProblem, isError, type Problem } from '../../core/errors.js';
import { count, figure, listOf } from '../../core/wording.js';
import type { Report, TargetReport } from '../../schema/report.js';
import type { Verdict } from '../../schema/trial.js';
import type { Scrubbed } from '../../scrub/scrubbed.js';
import { caseName, type Entry } from '../case-facts.js';
import { unseenText } from '../unseen-text.js';
import { answerText, debtRows, debtText, fixedText, passRateText } from './answer.js';
import {
  bannedItem,
  driftItem,
  dropItem,
  editedCaseItem,
  errorItem,
  failureItem,
  fallItem,
  flaggedItem,
} from './comment-findings.js';
import { fit } from './fit.js';
import { commitLink, headOf, type Page, type Presentation, placeLink } from './links.js';
import { bullet, code, link, paragraphs, prose } from './markdown.js';
import { onTip } from './on-tip.js';
import {
  byTargets,
  groupFailures,
  groupProblems,
  notesOf,
  type Outline,
  outlineOf,
  type SharedText,
} from './outline.js';
import {
  bothScoresText,
  DIMENSIONS,
  ERROR_ADVICE,
  firstOf,
  gravestFirst,
  joinFacts,
  liftText,
  STOP_ADVICE,
  sideText,
  statusText,
  totalsText,
  usageText,
} from './phrases.js';
import { collapsed, collapsedTable, type Item, type Section, titled } from './sections.js';
import { unnoticedText } from './unnoticed.js';

const ICONS: Record<Verdict, string> = { PASS: '✅', FLAG: '⚠️', FAIL: '❌', ERROR: '🛑' };
const OPEN_FAILURES = 10;
const FORK_ADVICE =
  "To evaluate such pull requests as they come, add stepgate's workflow for forks, `examples/workflows/fork.yml`.";

function scoresSection({ targets }: Report): Section {
  const header = ['Target', 'Verdict', ...DIMENSIONS.map(([, label]) => label), 'Lift'];
  const measured = targets.filter(({ scores }) => Object.values(scores).some((score) => score !== null));
  const rows = measured.map((target) => [
    `${code(target.tool)}${target.confidence === 'smoke-set' ? ' (smoke set)' : ''}`,
    target.verdict,
    ...DIMENSIONS.map(([dimension]) => bothScoresText(target, dimension)),
    liftText(target),
  ]);
  const sides = targets.some(({ baseScores }) => baseScores) ? ', base → head' : '';
  return collapsedTable(`Scores (0 to 5${sides}; ScopeFit is best at 0)`, 'score row', header, rows);
}

function casesSection(entries: readonly Entry[]): Section {
  const rows = gravestFirst(entries).map(({ target, result }) => [
    `${code(caseName({ target, result }))}${result.examChange === 'added' ? ' (new)' : ''}`,
    code(target.tool),
    statusText(result),
    ...(['base', 'head', 'control'] as const).map((side) => sideText(result, side)),
  ]);
  const header = ['Case', 'Target', 'Status', 'Base', 'Head', 'Control'];
  return collapsedTable(`All cases (${figure(rows.length)})`, 'case row', header, rows);
}

function debtSection(debt: readonly Entry[]): Section {
  const rows = debtRows(debt).map(({ name, label, base, head }) => [
    code(name),
    prose(label, 160),
    base,
    head,
  ]);
  return collapsedTable(debtText(debt), 'debt row', ['Case', 'Check', 'Held on base', 'Held on head'], rows);
}

function targetsBullet({ text, names }: SharedText): string {
  return bullet(text, `${listOf(names.map((tool) => code(tool)))}: `);
}

/** A line for each of these targets that has changed files which no case read. */
function unseenItems(targets: readonly TargetReport[]): Item[] {
  return targets.flatMap((target) => unseenText(target, code) ?? []).map((text) => ({ full: `- ${text}` }));
}

function unnoticedItems(page: Page): Item[] {
  const commit = page.report.base ?? undefined;
  const full = unnoticedText(page.report, {
    place: ({ path, startLine, endLine }) =>
      placeLink(page, { path, start: startLine, end: endLine, commit }),
    command: (text) => code(text, Infinity),
  });
  return full ? [{ full }] : [];
}

function notesSection(report: Report, entries: readonly Entry[]): Section {
  const advice = byTargets(report, ({ verdict, recommendation }) =>
    verdict === 'FAIL' && recommendation ? [recommendation] : [],
  );
  const items = [
    ...[...new Set(report.notes)].map((note) => bullet(note)),
    ...advice.map(targetsBullet),
    ...notesOf(entries).map(({ text, names }) => {
      const others = names.length > 1 ? ` and ${count(names.length - 1, 'other case')}` : '';
      return bullet(text, `${code(names[0] ?? '')}${others}: `);
    }),
  ].map((full) => ({ full }));
  return collapsed(`Notes (${figure(items.length)})`, 'note', items);
}

function usageSection({ usage }: Report): Section {
  const spent = usage.trials + usage.requests > 0 ? [{ full: prose(usageText(usage)) }] : [];
  return collapsed('Usage', 'usage line', spent);
}

/** `isTold` says that the sections below give the reasons, so that the header need not repeat them. */
function headersOf(page: Page, outline: Outline, isTold: boolean): string[] {
  const { report, presentation } = page;
  const { all } = outline;
  const answer = `**${answerText(report, outline, (name) => code(name, 60))}**`;
  // The answer and the totals say all that the reason of a PASS does, unless no case ran.
  const tellsReasons = !isTold && (report.verdict !== 'PASS' || all.length === 0);
  const title = `## ${ICONS[report.verdict]} ${prose(presentation.name, 100) || 'stepgate'}: ${report.verdict}`;
  const [cause = '', ...others] = firstOf(report.reasons, 4);
  const head = headOf(page);
  const line = joinFacts(
    all.length > 0 && totalsText(all),
    report.base ? `base ${commitLink(page, report.base)}` : 'no baseline',
    head && `head ${commitLink(page, head)}${report.headIsWorkingTree ? ' (working tree)' : ''}`,
    presentation.runUrl && link('run', presentation.runUrl),
  );
  const effect =
    report.failOn === 'flag'
      ? 'A flag fails this check, because `gate.fail_on` is `flag`.'
      : 'A flag does not fail this check. Read it before you merge.';
  return [
    paragraphs(
      title,
      answer,
      tellsReasons && prose(cause),
      passRateText(report),
      fixedText(outline, (name) => code(name, 60)),
      line,
      tellsReasons && others.map((reason) => `- ${prose(reason, 300)}`).join('\n'),
      report.verdict === 'FLAG' && effect,
    ),
    paragraphs(title, prose(cause, 120), line),
    title,
    report.verdict,
  ];
}

function failureSections(page: Page, { drops, failures, all }: Outline): Section[] {
  const dropItems = drops.map((drop) => dropItem(drop, all));
  const items = failures.map((group) => failureItem(page, group));
  const rest = items.slice(OPEN_FAILURES);
  return [
    titled('', 'broad drop', dropItems, '\n\n'),
    titled('', 'failure', items.slice(0, OPEN_FAILURES), '\n\n'),
    { ...collapsed(count(rest.length, 'more failure'), 'failure', rest, '\n\n'), minor: false },
  ];
}

function stopItems({ stop, problems, fromFork }: Report): Item[] {
  // A broken file stops the run, and is told with the other problems, where it has a link.
  const problem = problems.find(isError);
  if (!stop || (stop.kind === 'input' && problem && stop.message.startsWith(formatProblem(problem))))
    return [];
  // The message about a missing key says how to give one.
  const advice = stop.kind === 'no-key' ? fromFork && FORK_ADVICE : STOP_ADVICE[stop.kind];
  return [{ full: paragraphs(bullet(stop.message), advice && `**Next:** ${advice}`) }];
}

function errorSections({ report }: Page, { errors }: Outline): Section[] {
  const items = errors.map(errorItem);
  if (!report.stop)
    return [{ ...titled('Not evaluated', 'error', items), closing: `\n\n**Next:** ${ERROR_ADVICE}` }];
  return [
    titled('The run stopped early', 'stop message', stopItems(report)),
    { ...collapsed('Cases that were not evaluated', 'error', items), minor: false },
  ];
}

function problemSections(page: Page): { errors: Section; warnings: Section } {
  const itemOf = (alike: [Problem, ...Problem[]]): Item => {
    const places = alike.map(({ path, line }) => placeLink(page, { path, start: line }));
    return { full: bullet(alike[0].message, `${listOf(places)}: `) };
  };
  const problems = groupProblems(page.report);
  const warnings = problems.filter(([problem]) => !isError(problem)).map(itemOf);
  return {
    errors: {
      ...titled(
        'Problems in files',
        'file problem',
        problems.filter(([problem]) => isError(problem)).map(itemOf),
      ),
      closing: '\n\n**Next:** Correct the files, then check with `stepgate validate`, which calls no model.',
    },
    warnings: collapsed(`${count(warnings.length, 'warning')} in files`, 'warning', warnings),
  };
}

function wouldRegress({ result }: Entry): boolean {
  return result.status === 'expectation_changed';
}

/** A case that would have regressed is told as a failure, even where the policy lets it through. */
function excusedSection(page: Page, { edited }: Outline): Section {
  const excused = edited.filter((entry) => wouldRegress(entry) && entry.result.verdict !== 'FAIL');
  const items = groupFailures(excused).map((group) => failureItem(page, group));
  return titled('', 'changed expectation', items, '\n\n');
}

function editedSection(page: Page, { edited }: Outline): Section {
  const items = edited
    .filter((entry) => !wouldRegress(entry))
    .toSorted((a, b) => Number(a.result.verdict === 'PASS') - Number(b.result.verdict === 'PASS'))
    .map((entry) => editedCaseItem(page, entry));
  return titled('Cases edited, removed or marked', 'edited case', items);
}

function fallSection(page: Page, { falls }: Outline): Section {
  const items = falls.map((entry) => fallItem(page, entry));
  return {
    ...titled('', 'likely fall', items, '\n\n'),
    closing:
      '\n\n**Next:** The trials did not settle this. Judge whether the change explains the miss before you merge.',
  };
}

function flagSection(page: Page, { flagged, debt }: Outline): Section {
  const { flags, targets } = page.report;
  const owing = debt.filter(({ result }) => result.verdict === 'FLAG');
  const general = [
    ...flags.map((flag) => bullet(flag)),
    ...byTargets(page.report, (target) => target.flags).map(targetsBullet),
    ...(owing.length > 0
      ? [`- The policy flags ${count(owing.length, 'case')} that the baseline misses too. See Debt, below.`]
      : []),
  ];
  const items = [...general.map((full) => ({ full })), ...flagged.map((entry) => flaggedItem(page, entry))];
  const advice = [
    targets.some(({ smokeSuite }) => smokeSuite) &&
      `Review the generated cases, under \`smoke/\` in the ${link("run's", page.presentation.runUrl)} report folder, and commit those worth keeping.`,
    flagged.some(({ result }) => result.status === 'flaky') &&
      'For a flaky case, make the instruction firmer, or loosen a check that refuses a good answer.',
  ].filter(Boolean);
  return {
    ...titled('Flags', 'flag', items),
    closing: advice.length > 0 ? `\n\n**Next:** ${advice.join(' ')}` : '',
  };
}

/** The comment, the check run's summary or the job summary, in at most `maxBytes` of UTF-8. `lead` comes before the findings. */
export function renderComment(
  judged: Scrubbed<Report>,
  presentation: Presentation & { maxBytes: number },
  lead: readonly Section[] = [],
): string {
  const report = onTip(judged, presentation.headSha);
  const page = { report, presentation };
  const outline = outlineOf(report);
  const problems = problemSections(page);
  const untested = unseenItems(report.targets.filter((target) => target.untested));
  const findings = [
    ...failureSections(page, outline),
    ...errorSections(page, outline),
    problems.errors,
    excusedSection(page, outline),
    fallSection(page, outline),
    titled(
      'Banned calls',
      'banned call',
      outline.banned.map((entry) => bannedItem(page, entry)),
    ),
    titled('Untested', 'untested edit', untested),
    flagSection(page, outline),
  ];
  const isTold =
    untested.length > 0 || (report.verdict !== 'PASS' && findings.some(({ items }) => items.length > 0));
  const sections = [
    ...lead,
    ...findings,
    editedSection(page, outline),
    titled('Steps changed, still passes', 'step change', outline.drifts.map(driftItem), '\n\n'),
    titled('', 'unseen edit', unseenItems(report.targets.filter((target) => !target.untested))),
    titled('', 'line on coverage', unnoticedItems(page)),
    debtSection(outline.debt),
    problems.warnings,
    scoresSection(report),
    notesSection(report, outline.all),
    casesSection(outline.all),
    usageSection(report),
  ];
  const pointer = `Everything is in \`report.json\`, in the ${link("run's", presentation.runUrl)} report folder.`;
  return fit(headersOf(page, outline, isTold), sections, pointer, presentation.maxBytes);
}
