import { groupBy } from '../../core/collections.js';
import { count, listOf } from '../../core/wording.js';
import type { CaseReport, CaseStatus } from '../../schema/case-report.js';
import type { BroadDrop, Report } from '../../schema/report.js';
import { ratio, severityOf, type Verdict, worstOf } from '../../schema/trial.js';
import type { Policy } from '../../suite/config.js';

type Findings = Pick<Report, 'targets' | 'broadDrops' | 'flags' | 'stop' | 'base' | 'shard'>;

interface Cause {
  verdict: Verdict;
  reason: string;
}

/** In the order that a reviewer should read them: what is said of one case, and of several. */
const PREDICATES: Record<CaseStatus, [string, string]> = {
  regressed: ['regressed', 'regressed'],
  failing: ['fails', 'fail'],
  expectation_changed: [
    'would have regressed, but was edited or removed',
    'would have regressed, but were edited or removed',
  ],
  already_failing: ['fails on both sides', 'fail on both sides'],
  error: ['could not be evaluated', 'could not be evaluated'],
  flaky: ['is flaky', 'are flaky'],
  known_failing: ['is known to fail', 'are known to fail'],
  passed: ['passes, but needs a look', 'pass, but need a look'],
  fixed: ['now passes, but needs a look', 'now pass, but need a look'],
};

function describeCases(status: CaseStatus, cases: readonly CaseReport[]): string {
  const [first] = cases;
  const claim = `${count(cases.length, 'case')} ${PREDICATES[status][cases.length === 1 ? 0 : 1]}`;
  if (status === 'error') return `${claim}. ${first?.explanations[0]}`;
  const named = cases.map(({ name, evidence }) => `${name} (${evidence})`);
  return `${claim}: ${listOf(named, 2)}.`;
}

function dropCause({ suite, base, head }: BroadDrop): Cause {
  const reason = `The pass rate fell across ${suite ?? 'all suites'}: base ${ratio(base)}, head ${ratio(head)}.`;
  return { verdict: 'FAIL', reason };
}

function caseCauses({ targets, stop }: Findings): Cause[] {
  const noted = targets
    .flatMap(({ cases }) => cases)
    .filter(({ verdict, status }) => verdict !== 'PASS' && !(stop && status === 'error'));
  const byStatus = groupBy(noted, ({ status }) => status);
  return (Object.keys(PREDICATES) as CaseStatus[]).flatMap((status) => {
    const byVerdict = groupBy(byStatus.get(status) ?? [], ({ verdict }) => verdict);
    return [...byVerdict].map(([verdict, cases]) => ({ verdict, reason: describeCases(status, cases) }));
  });
}

function targetCauses({ targets }: Findings): Cause[] {
  const flagged = targets.flatMap(({ tool, flags }) => flags.map((flag) => ({ tool, flag })));
  return [...groupBy(flagged, ({ flag }) => flag)].map(([flag, group]) => ({
    verdict: 'FLAG',
    reason: `${listOf(group.map(({ tool }) => tool))}: ${flag}`,
  }));
}

function whyItPasses({ targets, base, shard }: Findings): string {
  const cases = targets.flatMap((target) => target.cases);
  if (cases.length === 0 && shard) return `Shard ${shard.index}/${shard.count} has no case to run.`;
  if (cases.length === 0) return 'This change affects no prompt, skill or suite, so nothing was run.';
  const ignored = cases.filter(({ status }) => status === 'already_failing').length;
  const passing = cases.length - ignored;
  const passes = `${count(passing, 'case')} ${passing === 1 ? 'passes' : 'pass'}`;
  const rest =
    ignored > 0 ? ` The policy ignores ${count(ignored, 'case')} that the baseline fails too.` : '';
  return `${passes}${base === null ? ', with no baseline to compare' : ', and nothing regressed'}.${rest}`;
}

export function withoutKeyUnder(policy: Policy | undefined): 'FLAG' | 'ERROR' {
  return policy?.gate.withoutKey === 'flag' ? 'FLAG' : 'ERROR';
}

/** `withoutKey` is the verdict of a run that had no key, which the policy may lower to FLAG. */
export function conclude(findings: Findings, withoutKey: Verdict): Pick<Report, 'verdict' | 'reasons'> {
  const { stop, broadDrops, flags } = findings;
  const causes: Cause[] = [
    ...broadDrops.filter(({ proved }) => proved).map(dropCause),
    ...caseCauses(findings),
    ...targetCauses(findings),
    ...flags.map((reason): Cause => ({ verdict: 'FLAG', reason })),
  ];
  if (stop) causes.unshift({ verdict: stop.kind === 'no-key' ? withoutKey : 'ERROR', reason: stop.message });
  const ranked = causes.toSorted((a, b) => severityOf(b.verdict) - severityOf(a.verdict));
  return {
    verdict: worstOf(causes.map(({ verdict }) => verdict)),
    reasons: ranked.length > 0 ? ranked.map(({ reason }) => reason) : [whyItPasses(findings)],
  };
}
