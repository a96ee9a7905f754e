import { groupBy } from '../../core/collections.js';
import { count, listOf } from '../../core/wording.js';
import { OWN_FORMAT } from '../../formats/stepgate/read-suite.js';
import type { CaseReport, CaseStatus } from '../../schema/case-report.js';
import type { BroadDrop, Report } from '../../schema/report.js';
import { ratio, severityOf, type Verdict, worstOf } from '../../schema/trial.js';
import { isPassing } from '../../stats/status.js';
import type { Policy } from '../../suite/config.js';
import { caseName, casesOf, type Entry, entriesOf, fallText } from '../case-facts.js';
import { unseenText } from '../unseen-text.js';
import { stoppedShort, verdictOfStop } from './cuts.js';
import { passRateOf } from './pass-rate.js';

type Findings = Pick<Report, 'targets' | 'reformatted' | 'broadDrops' | 'flags' | 'stop' | 'base' | 'shard'>;

interface Cause {
  verdict: Verdict;
  reason: string;
}

type Kind = CaseStatus | 'critical_miss' | 'likely_fall' | 'standing_flaky';

/** In the order that a reviewer should read them: what is said of one case, and of several. */
const PREDICATES: Record<Kind, [string, string]> = {
  critical_miss: ['is critical and missed a check', 'are critical and missed a check'],
  regressed: ['regressed', 'regressed'],
  failing: ['fails', 'fail'],
  expectation_changed: [
    'would have regressed, but was edited or removed',
    'would have regressed, but were edited or removed',
  ],
  likely_fall: ['may have got worse', 'may have got worse'],
  already_failing: ['fails on both sides', 'fail on both sides'],
  error: ['could not be evaluated', 'could not be evaluated'],
  flaky: ['is flaky', 'are flaky'],
  standing_flaky: ['is flaky on both sides', 'are flaky on both sides'],
  known_failing: ['is known to fail', 'are known to fail'],
  passed: ['passes, but needs a look', 'pass, but need a look'],
  fixed: ['now passes, but needs a look', 'now pass, but need a look'],
};

function kindOf({ status, criticalMiss, fallChance, standing }: CaseReport): Kind {
  if (criticalMiss !== undefined) return 'critical_miss';
  if (fallChance !== undefined) return 'likely_fall';
  return standing && status === 'flaky' ? 'standing_flaky' : status;
}

function describeCases(kind: Kind, entries: readonly Entry[], nameOf: (entry: Entry) => string): string {
  const claim = `${count(entries.length, 'case')} ${PREDICATES[kind][entries.length === 1 ? 0 : 1]}`;
  if (kind === 'error') return `${claim}. ${entries[0]?.result.explanations[0]}`;
  const named = entries.map((entry) => {
    const { evidence, fallChance } = entry.result;
    return `${nameOf(entry)} (${evidence}${fallChance === undefined ? '' : `; ${fallText(fallChance)}`})`;
  });
  return `${claim}: ${listOf(named, 2)}.`;
}

function dropCause({ suite, base, head }: BroadDrop): Cause {
  const reason = `The pass rate fell across ${suite ?? 'all suites'}: base ${ratio(base)}, head ${ratio(head)}.`;
  return { verdict: 'FAIL', reason };
}

function caseCauses(findings: Findings): Cause[] {
  const all = entriesOf(findings);
  const byName = groupBy(all, ({ result }) => result.name);
  // A reason is one short line, so a name that its author chose, and that no other case has, stands alone.
  const nameOf = (entry: Entry): string => {
    const { name, format } = entry.result;
    return format === OWN_FORMAT.name && byName.get(name)?.length === 1 ? name : caseName(entry);
  };
  // The stop is the one cause of the cases that it kept from running.
  const noted = all.filter(
    ({ result }) => result.verdict !== 'PASS' && !(result.status === 'error' && stoppedShort(findings)),
  );
  const byKind = groupBy(noted, ({ result }) => kindOf(result));
  return (Object.keys(PREDICATES) as Kind[]).flatMap((kind) => {
    const byVerdict = groupBy(byKind.get(kind) ?? [], ({ result }) => result.verdict);
    return [...byVerdict].map(([verdict, own]) => ({ verdict, reason: describeCases(kind, own, nameOf) }));
  });
}

function targetCauses({ targets }: Findings): Cause[] {
  const flagged = targets.flatMap(({ tool, flags }) => flags.map((flag) => ({ tool, flag })));
  return [...groupBy(flagged, ({ flag }) => flag)].map(([flag, group]) => ({
    verdict: 'FLAG',
    reason: `${listOf(group.map(({ tool }) => tool))}: ${flag}`,
  }));
}

function untestedCauses({ targets }: Findings): Cause[] {
  return targets.flatMap((target) => {
    const reason = unseenText(target);
    return target.untested && reason ? [{ verdict: target.untested, reason }] : [];
  });
}

function whyItPasses({ targets, reformatted, base, shard }: Findings): string {
  const cases = casesOf({ targets });
  if (cases.length === 0 && shard) return `Shard ${shard.index}/${shard.count} has no case to run.`;
  if (cases.length === 0 && reformatted)
    return `The text of ${listOf(reformatted)} changed only in blank lines and trailing spaces, so nothing was run.`;
  if (cases.length === 0) return 'This change affects no prompt, skill or suite, so nothing was run.';
  const debt = cases.filter(({ status }) => !isPassing(status));
  const failing = debt.filter(({ status }) => status === 'already_failing').length;
  const flaky = debt.filter(({ status, standing }) => standing && status === 'flaky').length;
  const weak = debt.length - failing - flaky;
  const passing = cases.length - debt.length;
  const passes = `${count(passing, 'case')} ${passing === 1 ? 'passes' : 'pass'}`;
  const ignored = [
    ...(failing > 0 ? [`${count(failing, 'case')} that the baseline fails too`] : []),
    ...(flaky > 0 ? [`${count(flaky, 'case')} that the baseline is as unsteady on`] : []),
  ];
  return [
    `${passes}${base === null ? ', with no baseline to compare' : ', and nothing regressed'}.`,
    ...(ignored.length > 0 ? [`The policy ignores ${listOf(ignored)}.`] : []),
    ...(weak > 0 ? [`${count(weak, 'case')} missed some checks, within the threshold.`] : []),
  ].join(' ');
}

export function withoutKeyUnder(policy: Policy | undefined): 'FLAG' | 'ERROR' {
  return policy?.gate.withoutKey === 'flag' ? 'FLAG' : 'ERROR';
}

/** `withoutKey` is the verdict of a run that had no key, which the policy may lower to FLAG. */
export function conclude(
  findings: Findings,
  withoutKey: Verdict,
): Pick<Report, 'verdict' | 'reasons' | 'passRate'> {
  const { stop, broadDrops, flags } = findings;
  // Cases that never saw an edit say nothing of it, so no headline counts them.
  const tested = findings.targets.filter(({ untested }) => !untested);
  // The cases of its neighbours would drown those of a changed skill.
  const changed = tested.filter(({ change, cases }) => change !== 'unchanged' && cases.length > 0);
  const causes: Cause[] = [
    ...broadDrops.filter(({ proved }) => proved).map(dropCause),
    ...caseCauses(findings),
    ...untestedCauses(findings),
    ...targetCauses(findings),
    ...flags.map((reason): Cause => ({ verdict: 'FLAG', reason })),
  ];
  if (stop) causes.unshift({ verdict: verdictOfStop(stop, withoutKey), reason: stop.message });
  const ranked = causes.toSorted((a, b) => severityOf(b.verdict) - severityOf(a.verdict));
  const verdict = worstOf(causes.map((cause) => cause.verdict));
  const tellsPass = verdict === 'PASS' && (causes.length === 0 || tested.length > 0);
  return {
    verdict,
    reasons: [
      ...ranked.map(({ reason }) => reason),
      ...(tellsPass ? [whyItPasses({ ...findings, targets: tested })] : []),
    ],
    passRate: passRateOf(casesOf({ targets: changed.length > 0 ? changed : tested })),
  };
}
