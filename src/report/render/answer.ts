// What a reader wants first: whether anything got worse, by how much, and what was fixed or is owed.

import { count, listOf } from '../../core/wording.js';
import type { CaseReport } from '../../schema/case-report.js';
import type { PassRate, Report } from '../../schema/report.js';
import { caseName, type Entry, isDebt, percent } from '../case-facts.js';
import { type Outline, passes } from './outline.js';
import { changeText, pointsText, tallyText } from './phrases.js';

/** Sets a user's words apart from ours, as a renderer's format needs. */
type Quote = (text: string) => string;

const asItIs: Quote = (text) => text;

/** What is said of one case and of several, and the cases that it is true of. The first that fits counts. */
const WORSE: [one: string, several: string, holds: (result: CaseReport) => boolean][] = [
  ['missed a critical check', 'missed a critical check', ({ criticalMiss }) => criticalMiss !== undefined],
  ['got worse', 'got worse', ({ status }) => status === 'regressed'],
  [
    'fails',
    'fail',
    (result) => result.status !== 'expectation_changed' && result.verdict === 'FAIL' && !isDebt(result),
  ],
  [
    'got worse, and was edited or removed',
    'got worse, and were edited or removed',
    ({ status }) => status === 'expectation_changed',
  ],
  [
    'was marked as known failing',
    'were marked as known failing',
    (result) => result.examChange === 'marked_known_failing' && !passes(result),
  ],
  ['may have got worse', 'may have got worse', ({ fallChance }) => fallChance !== undefined],
];

function whatGotWorse({ drops, all }: Outline, quote: Quote): string[] {
  const ofCases = WORSE.flatMap(([one, several], index) => {
    const own = all.filter(({ result }) => WORSE.findIndex(([, , holds]) => holds(result)) === index);
    const names = listOf(own.map((entry) => quote(caseName(entry))));
    return own.length === 0
      ? []
      : `${count(own.length, 'case')} ${own.length === 1 ? one : several}: ${names}.`;
  });
  return drops.length > 0 ? ['Many cases got a little worse.', ...ofCases] : ofCases;
}

function whatIsUntested({ targets }: Report, quote: Quote): string[] {
  const tools = targets.filter(({ untested }) => untested).map(({ tool }) => quote(tool));
  return tools.length > 0 ? [`The edit to ${listOf(tools)} is untested.`] : [];
}

/** Says that nothing got worse only when every case was compared, and nothing but debt needs a look. */
function whatDidNot(report: Report, { all, banned, flagged }: Outline): string {
  const { verdict, flags, targets } = report;
  if (all.length === 0) return 'No case was run.';
  if (report.base === null || all.every(({ result }) => result.base === null)) {
    const passing = all.filter(({ result }) => passes(result)).length;
    return `There is no baseline to compare with. ${passing} of ${count(all.length, 'case')} passed.`;
  }
  if (banned.length > 0) return 'No case was shown to get worse, but the head made a banned call.';
  if (flagged.length > 0 || flags.length > 0 || targets.some((target) => target.flags.length > 0))
    return 'No case was shown to get worse, but the flags need a look.';
  if (verdict === 'PASS') return 'Nothing got worse.';
  return 'Nothing got worse, but the policy flags cases that the baseline misses too.';
}

/** Did this change make the agent worse? */
export function answerText(report: Report, outline: Outline, quote = asItIs): string {
  const worse = whatGotWorse(outline, quote);
  const isUnfinished = report.stop || report.verdict === 'ERROR' || outline.errors.length > 0;
  const blockingDebt = outline.all.filter(({ result }) => result.verdict === 'FAIL' && isDebt(result));
  if (blockingDebt.length > 0 && !isUnfinished) {
    const names = listOf(blockingDebt.map((entry) => quote(caseName(entry))));
    return [...worse, `The policy blocks on ${names}, which the baseline fails too.`].join(' ');
  }
  if (!isUnfinished)
    return [...worse, ...whatIsUntested(report, quote)].join(' ') || whatDidNot(report, outline);
  const isPartial = outline.all.some(({ result }) => result.status !== 'error');
  if (worse.length > 0) return `${worse.join(' ')} Not everything was evaluated.`;
  return `The change was not ${isPartial ? 'fully ' : ''}evaluated, so whether it is safe is not known.`;
}

function measureOf({ cases, byAssertion }: PassRate): string {
  if (byAssertion === 0) return 'Pass rate';
  return byAssertion === cases ? 'Assertions that hold' : 'Pass rate, with benchmarks by assertion';
}

/** "Pass rate: 90% → 95% (+5 points, 95% interval -12 to +21), from the first trials of 20 cases." */
export function passRateText({
  passRate,
  verdict,
}: Pick<Report, 'passRate' | 'verdict'>): string | undefined {
  if (!passRate) return undefined;
  const { base, head, interval, cases } = passRate;
  const source = `from the first trial of ${count(cases, 'case')}`;
  if (base === null || !interval) return `${measureOf(passRate)}: ${percent(head)}, ${source}.`;
  const range = `${pointsText(0, interval.low)} to ${pointsText(0, interval.high)}`;
  const rates = `${percent(base)} → ${percent(head)} (${changeText(base, head)}, 95% interval ${range})`;
  // One broken case hardly moves the rate, and one run in forty sees it fall by chance.
  const seemsAtOdds = verdict === 'FAIL' ? interval.high >= 0 : verdict === 'PASS' && interval.high < 0;
  return `${measureOf(passRate)}: ${rates}, ${source}.${seemsAtOdds ? ' The verdict does not rest on this average.' : ''}`;
}

export function fixedText({ all }: Outline, quote = asItIs): string | undefined {
  const fixed = all
    .filter(({ result }) => result.status === 'fixed')
    .map(
      (entry) =>
        `${quote(caseName(entry))} (base ${tallyText(entry.result.base)}, head ${tallyText(entry.result.head)})`,
    );
  return fixed.length > 0 ? `Now passing: ${listOf(fixed)}.` : undefined;
}

/** Holds no user's words. */
export function debtText(debt: readonly Entry[]): string {
  const checks = debt.flatMap(({ result }) => result.missedChecks ?? []).length;
  const missed = `${count(debt.length, 'case')} missed${checks > 0 ? ` ${count(checks, 'check')}` : ''}`;
  return `Debt: ${missed}${debt.every(({ result }) => result.standing) ? '; the baseline misses too' : ''}`;
}

/** A row for each check that debt missed, with the trials of each side in which it held. */
export function debtRows(
  debt: readonly Entry[],
): { name: string; label: string; base: string; head: string }[] {
  return debt.flatMap((entry) => {
    const { missedChecks, base, head } = entry.result;
    return (missedChecks?.length ? missedChecks : [{ label: 'the whole case', base, head }]).map((check) => ({
      name: caseName(entry),
      label: check.label,
      base: tallyText(check.base),
      head: tallyText(check.head),
    }));
  });
}
