import { formatProblem } from '../../core/errors.js';
import { clip, clipLines, plainLine } from '../../core/escape.js';
import { count, listOf } from '../../core/wording.js';
import type { Report } from '../../schema/report.js';
import type { Verdict } from '../../schema/trial.js';
import type { Scrubbed } from '../../scrub/scrubbed.js';
import { caseName, type Entry } from '../case-facts.js';
import { unseenText } from '../unseen-text.js';
import { debtRows, debtText, fixedText, passRateText } from './answer.js';
import { acceptCommand, reproduceCommand } from './commands.js';
import { criticalSteps, editLines, stepDiffLines } from './diff-lines.js';
import {
  byTargets,
  type Group,
  groupProblems,
  hasChanges,
  notesOf,
  type Outline,
  outlineOf,
  passes,
  type SharedText,
} from './outline.js';
import * as phrases from './phrases.js';
import { type Line, printed, type Style } from './styles.js';
import { unnoticedText } from './unnoticed.js';

const COLORS: Record<Verdict, Style> = {
  PASS: 'green',
  FLAG: 'yellow',
  FAIL: 'red',
  ERROR: 'magenta',
};
const SIGN_COLORS: Record<string, Style> = { '+': 'green', '-': 'red', '!': 'yellow' };
const MOST_BLOCKS = 50;

type Block = Line[];

function oneLine(text: string, most = 200): string {
  return plainLine(clip(text, most));
}

function styled(text: string, style: Style = 'bold'): Line {
  return { text, style };
}

/** Later lines sit deeper than the first, so that quoted text cannot pass for a heading of ours. */
function indented(text: string): Block {
  return clipLines(text, 30, 1000).map((line, index) => ({ text: `${index === 0 ? '  ' : '    '}${line}` }));
}

function diffBlock(lines: readonly string[]): Block {
  return lines.map((line) => ({ text: `    ${line}`, style: SIGN_COLORS[line.charAt(0)] }));
}

function capped(blocks: Block[], noun: string): Block[] {
  if (blocks.length <= MOST_BLOCKS) return blocks;
  const rest = `… ${count(blocks.length - MOST_BLOCKS, `more ${noun}`)}; --json and --out give all.`;
  return [...blocks.slice(0, MOST_BLOCKS), [styled(rest, 'dim')]];
}

function listBlock(title: Line, texts: readonly string[], most = MOST_BLOCKS): Block {
  return texts.length === 0 ? [] : [title, ...phrases.firstOf(texts, most).flatMap(indented)];
}

function printBlocks(blocks: readonly Block[], color: boolean): string {
  const print = (line: Line): string => printed(line, color);
  const texts = blocks.filter((block) => block.length > 0).map((block) => block.map(print).join('\n'));
  return `${texts.join('\n\n')}\n`;
}

function stepsBlock({ result }: Entry): Block {
  const trial = criticalSteps(result);
  if (trial) return [{ text: `  ${trial.title}:` }, ...diffBlock(trial.lines)];
  if (!hasChanges(result.stepDiff)) return [];
  return [{ text: '  Steps, from base (-) to head (+):' }, ...diffBlock(stepDiffLines(result.stepDiff))];
}

function namesOf(entries: readonly Entry[]): string {
  return listOf(entries.map((entry) => oneLine(caseName(entry))));
}

function caseBlock(entry: Entry, label: string): Block {
  const { result } = entry;
  const request = phrases.requestOfUnnamed(result);
  const reasons = [...phrases.groundsOf(result), ...phrases.firstOf(phrases.missTexts(result), 5)];
  const place = phrases.placeText(oneLine(result.suite), result.line);
  return [
    styled(`${label}: ${oneLine(caseName(entry))} (${place})`, COLORS[result.verdict]),
    ...(request ? indented(`Input: ${oneLine(request)}`) : []),
    ...indented(result.evidence),
    ...reasons.flatMap(indented),
    ...(passes(result) ? [] : stepsBlock(entry)),
  ];
}

function failureBlock(report: Report, group: Group): Block {
  const [lead, ...others] = group;
  const { blame, blameNote } = lead.result;
  const accept = acceptCommand(report, group);
  const likewise = `Likewise ${count(others.length, 'more case')}: ${namesOf(others)}`;
  return [
    ...caseBlock(lead, phrases.statusText(lead.result)),
    ...(others.length > 0 ? indented(likewise) : []),
    ...(blame.length > 0 ? indented(phrases.blameClaim(group)) : []),
    ...(blameNote ? indented(blameNote) : []),
    ...blame.flatMap((edit) => {
      const place = phrases.placeText(oneLine(edit.path), edit.startLine, edit.endLine);
      return [...indented(`At ${place}, ${phrases.restoreAdvice(edit)}:`), ...diffBlock(editLines(edit))];
    }),
    { text: `  Reproduce: ${reproduceCommand(report, lead)}`, style: 'dim' },
    ...(accept ? [styled(`  If it is intended: ${accept}`, 'dim')] : []),
  ];
}

/** A stop that the verdict's own line gives whole is not told again above it. */
function stopInVerdict({ stop, reasons: [reason] }: Report): string | undefined {
  return stop && reason === stop.message && oneLine(reason, 1000) === reason ? reason : undefined;
}

/** Messages about input, keys and endpoints carry their own remedy. */
function stopAdvice({ stop, fromFork }: Report): string[] {
  if (!stop || stop.kind === 'input' || stop.kind === 'endpoint') return [];
  return stop.kind === 'no-key' && !fromFork ? [] : [phrases.STOP_ADVICE[stop.kind]];
}

function troubleBlocks(report: Report, { drops, failures, errors }: Outline): Block[] {
  const { stop } = report;
  const told = stopInVerdict(report);
  const causes = errors
    .filter(([{ result }]) => !told || result.explanations[0] !== told)
    .map((group) => `${namesOf(group)}: ${group[0].result.explanations[0] ?? ''}`);
  const failureBlocks = failures.map((group) => failureBlock(report, group));
  return [
    ...drops.map((drop) => [
      styled(`A broad drop across ${oneLine(drop.suite ?? 'the whole run')}`, 'red'),
      ...indented(phrases.dropText(drop)),
    ]),
    ...capped(failureBlocks, 'failure'),
    listBlock(
      styled('The run stopped early', 'magenta'),
      stop && !told ? [stop.message, ...stopAdvice(report)] : [],
    ),
    listBlock(styled('Not evaluated', 'magenta'), causes),
    listBlock(
      styled('Problems in files', 'magenta'),
      groupProblems(report)
        .filter(([problem]) => formatProblem(problem) !== told)
        .map(([problem, ...alike]) => {
          const places = alike.map(({ path, line }) => phrases.placeText(path, line));
          return `${problem.severity}: ${formatProblem(problem)}${places.length > 0 ? `\nLikewise ${listOf(places, 10)}` : ''}`;
        }),
      Infinity,
    ),
  ];
}

function reviewBlocks(
  report: Report,
  { falls, banned, flagged, edited, drifts, debt, all }: Outline,
): Block[] {
  const attributed = ({ text, names }: SharedText): string => `${oneLine(listOf(names))}: ${text}`;
  const flags = byTargets(report, (target) => target.flags).map(attributed);
  const calls = banned.map(
    (entry) =>
      `${oneLine(caseName(entry))} called ${oneLine(entry.call.tool)} ${phrases.bannedText(entry.call, entry.result)}`,
  );
  const owed = debtRows(debt).map(
    ({ name, label, base, head }) => `${oneLine(name)}: ${oneLine(label)} (base ${base}, head ${head})`,
  );
  const accepted = edited.filter(({ result }) => result.status === 'expectation_changed');
  const cases = [...falls, ...flagged, ...accepted.filter(({ result }) => result.verdict === 'FLAG')].map(
    (entry) => caseBlock(entry, passes(entry.result) ? 'flagged' : phrases.statusText(entry.result)),
  );
  const edits = edited.map(
    (entry) =>
      `${oneLine(caseName(entry))} was ${phrases.examChangeText(entry.result)} (${phrases.statusText(entry.result)})`,
  );
  const changed = drifts.map((group) => [
    styled(`Steps changed, still passes: ${namesOf(group)}`),
    ...stepsBlock(group[0]),
  ]);
  const notes = notesOf(all).map(attributed);
  return [
    listBlock(styled('Flags', 'yellow'), [...report.flags, ...flags]),
    ...capped(cases, 'flag'),
    listBlock(styled('Cases edited, removed or marked'), edits),
    ...capped(changed, 'step change'),
    listBlock(styled('Notes'), [...report.notes, ...notes], 20),
    listBlock(styled(debtText(debt)), owed, 10),
    // These can come with a PASS, so they stand next to the verdict.
    listBlock(styled('Banned calls', 'yellow'), calls),
  ];
}

function targetsBlock({ targets }: Report): Block {
  return targets.flatMap((target): Block => {
    const scores = phrases.DIMENSIONS.map(
      ([key, label]) => `${label} ${phrases.bothScoresText(target, key)}`,
    );
    const isScored = phrases.DIMENSIONS.some(([key]) => target.scores[key] !== null);
    const size = `${count(target.cases.length, 'case')}${target.confidence === 'smoke-set' ? ', smoke set' : ''}${target.untested ? ', untested' : ''}`;
    // An untested edit is among the reasons, under the verdict.
    const unseen = !target.untested && unseenText(target, oneLine);
    return [
      styled(`${target.verdict.padEnd(5)} ${oneLine(target.tool)} (${size})`, COLORS[target.verdict]),
      ...(target.cases.length > 0 && isScored ? [styled(`      ${scores.join(' · ')}`, 'dim')] : []),
      ...(target.lift ? [styled(`      Lift ${phrases.liftText(target)}`, 'dim')] : []),
      ...(unseen ? [styled(`      ${unseen}`, 'dim')] : []),
    ];
  });
}

function unnoticedBlock(report: Report): Block {
  const text = unnoticedText(report, {
    place: ({ path, startLine, endLine }) => phrases.placeText(oneLine(path), startLine, endLine),
    command: plainLine,
  });
  return text ? [{ text }] : [];
}

function verdictBlock(report: Report, outline: Outline): Block {
  const { all } = outline;
  const [cause = '', ...others] = phrases.firstOf(report.reasons, 5);
  const commit = oneLine(phrases.shortSha(report.head));
  const head = `head ${commit}${report.headIsWorkingTree ? ' (working tree)' : ''}`;
  const facts = phrases.joinFacts(
    report.base ? `base ${oneLine(phrases.shortSha(report.base))}` : commit && 'no baseline',
    commit && (/^0+$/.test(report.head) ? 'no commits yet' : head),
    all.length > 0 && phrases.totalsText(all),
  );
  const spent = report.usage.trials + report.usage.requests > 0;
  return [
    styled(`${report.verdict}: ${oneLine(cause, 1000)}`, COLORS[report.verdict]),
    ...(stopInVerdict(report) !== undefined ? stopAdvice(report).flatMap(indented) : []),
    ...others.flatMap(indented),
    ...(report.verdict === 'FLAG' && report.failOn === 'flag'
      ? indented('A flag fails: gate.fail_on is flag.')
      : []),
    ...[passRateText(report), fixedText(outline, oneLine)].flatMap((text) => (text ? indented(text) : [])),
    ...(facts ? [{ text: `  ${facts}` }] : []),
    ...(spent ? [styled(`  ${phrases.usageText(report.usage)}`, 'dim')] : []),
  ];
}

/** The result for a terminal or a job's log. The verdict comes last, where the cursor stops. */
export function renderTerminal(report: Scrubbed<Report>, { color }: { color: boolean }): string {
  const outline = outlineOf(report);
  const blocks = [
    targetsBlock(report),
    ...troubleBlocks(report, outline),
    ...reviewBlocks(report, outline),
    unnoticedBlock(report),
    verdictBlock(report, outline),
  ];
  return printBlocks(blocks, color);
}
