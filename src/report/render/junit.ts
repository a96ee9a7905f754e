import { groupBy, sum } from '../../core/collections.js';
import { formatProblem, isError } from '../../core/errors.js';
import { clip, plainLine, plainText } from '../../core/escape.js';
import { exitCodeOf } from '../../schema/exit-code.js';
import type { Report } from '../../schema/report.js';
import type { Verdict } from '../../schema/trial.js';
import type { Scrubbed } from '../../scrub/scrubbed.js';
import { type Entry, entriesOf } from '../case-facts.js';
import { unseenText } from '../unseen-text.js';
import { reproduceCommand } from './commands.js';
import { editLines, editTitle, titledSteps } from './diff-lines.js';
import { bannedCallsOf } from './outline.js';
import { bannedText, dropText, groundsOf, STOP_ADVICE, statusText } from './phrases.js';

const RUN_SUITE = 'stepgate';

type TestStatus = 'failure' | 'error' | 'skipped' | 'passed';

interface TestCase {
  suite: string;
  name: string;
  verdict: Verdict;
  type: string;
  /** The first is the message. */
  lines: string[];
  file?: string;
  line?: number;
  seconds?: number;
}

function caseTest(report: Report, entry: Entry): TestCase {
  const { result } = entry;
  const { name, suite, line, status, verdict, evidence } = result;
  const [cause, ...causes] = [...groundsOf(result), ...result.explanations, ...result.flags];
  const lines = [
    `${statusText(result)} (${evidence})${cause === undefined ? '' : `: ${cause}`}`,
    ...causes,
    ...bannedCallsOf(entry).map((call) => `It called ${call.tool} ${bannedText(call, result)}`),
    ...titledSteps(result).flatMap((diff) => [`${diff.title}:`, ...diff.lines]),
    ...result.blame.flatMap((edit) => [`${editTitle(edit)}:`, ...editLines(edit)]),
    ...(result.blameNote ? [result.blameNote] : []),
    ...result.notes,
    ...(verdict === 'PASS' ? [] : [`Run it again: ${reproduceCommand(report, entry)}`]),
  ];
  const seconds = sum(result.trials.head.map(({ trace }) => trace.seconds));
  return { suite, name, verdict, type: status, lines, file: suite, line, seconds };
}

/** What bears on the verdict but belongs to no case. */
function runTests({ stop, verdict, broadDrops, problems, targets, flags }: Report): TestCase[] {
  const tests: TestCase[] = [];
  const add = (name: string, verdict: Verdict, type: string, lines: string[]): void => {
    tests.push({ suite: RUN_SUITE, name, verdict, type, lines });
  };
  // The policy may lower a run without a key to FLAG.
  const stopVerdict = verdict === 'FLAG' || stop?.afterFirstLook ? 'FLAG' : 'ERROR';
  if (stop) add('the run finishes', stopVerdict, stop.kind, [stop.message, STOP_ADVICE[stop.kind]]);
  for (const drop of broadDrops.filter(({ proved }) => proved)) {
    add(`pass rate across ${drop.suite ?? 'all suites'}`, 'FAIL', 'broad_drop', [dropText(drop)]);
  }
  for (const [path, own] of groupBy(problems, (problem) => problem.path)) {
    // A broken file that the change does not affect stops nothing.
    const stopped = stop?.kind === 'input' && own.some(isError);
    add(`problems in ${path}`, stopped ? 'ERROR' : 'PASS', 'problem', own.map(formatProblem));
  }
  for (const target of targets) {
    if (target.flags.length > 0) add(`flags on ${target.tool}`, 'FLAG', 'flag', target.flags);
    if (target.untested)
      add(`edit to ${target.tool}`, target.untested, 'untested', [unseenText(target) ?? '']);
  }
  if (flags.length > 0) add('flags on the run', 'FLAG', 'flag', flags);
  return tests;
}

function testStatusOf({ verdict }: TestCase, report: Report): TestStatus {
  if (verdict === 'ERROR') return report.verdict === 'FLAG' ? 'skipped' : 'error';
  return exitCodeOf({ verdict, failOn: report.failOn }) === 0 ? 'passed' : 'failure';
}

/** The report as test cases. A red run always has a red one. */
function testsOf(report: Report): TestCase[] {
  const tests = [...runTests(report), ...entriesOf(report).map((entry) => caseTest(report, entry))];
  const isRed = tests.some((test) => ['failure', 'error'].includes(testStatusOf(test, report)));
  // Many readers reject a file that holds no test.
  if (tests.length === 0 || (exitCodeOf(report) !== 0 && !isRed)) {
    const { verdict, reasons } = report;
    tests.unshift({ suite: RUN_SUITE, name: 'verdict', verdict, type: 'verdict', lines: reasons });
  }
  return tests;
}

const MOST_MESSAGE = 500;
// libxml2, which many readers use, refuses a text node of 10 MB.
const MOST_BODY = 50_000;

/** For text that is already plain. XML forbids these two characters even as references. */
function escaped(text: string): string {
  return text
    .replace(/[\ufffe\uffff]/g, '\ufffd')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${escaped(plainLine(String(value))).replaceAll('"', '&quot;')}"`)
    .join('');
}

function testElement(test: TestCase, report: Report): string {
  const { suite, name, verdict, type, lines, file, line, seconds = 0 } = test;
  const status = testStatusOf(test, report);
  const start = `    <testcase${attributes({ name, classname: suite, file, line, time: seconds.toFixed(3) })}`;
  if (verdict === 'PASS' && type === 'passed' && lines.length === 1) return `${start}/>`;
  const body = escaped(plainText(clip(lines.join('\n'), MOST_BODY)));
  const message = clip(lines[0] ?? '', MOST_MESSAGE);
  const child =
    status === 'passed'
      ? `<system-out>${verdict === 'FLAG' ? 'FLAG: ' : ''}${body}</system-out>`
      : `<${status}${attributes({ message, type: status === 'skipped' ? undefined : type })}>${body}</${status}>`;
  return `${start}>\n      ${child}\n    </testcase>`;
}

function totals(tests: readonly TestCase[], report: Report): Record<string, number> {
  const total = (status: TestStatus): number =>
    tests.filter((test) => testStatusOf(test, report) === status).length;
  return {
    tests: tests.length,
    failures: total('failure'),
    errors: total('error'),
    skipped: total('skipped'),
  };
}

/** A testsuite for each suite file, and one named `stepgate` for the run itself. */
export function renderJunit(report: Scrubbed<Report>): string {
  const tests = testsOf(report);
  const timestamp = report.createdAt.slice(0, 19);
  const suites = [...groupBy(tests, ({ suite }) => suite)].flatMap(([name, own]) => {
    const time = sum(own.map(({ seconds = 0 }) => seconds)).toFixed(3);
    return [
      `  <testsuite${attributes({ name, ...totals(own, report), time, timestamp })}>`,
      ...own.map((test) => testElement(test, report)),
      '  </testsuite>',
    ];
  });
  const time = report.usage.seconds.toFixed(3);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: RUN_SUITE, ...totals(tests, report), time })}>`,
    ...suites,
    '</testsuites>\n',
  ].join('\n');
}
