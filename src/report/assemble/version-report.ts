import type { BlameResult } from '../../analyses/blame/blame.js';
import { stableDiff } from '../../diff/step-stability.js';
import type { DecidedCase } from '../../run/case-run.js';
import type { CaseReport, MissedCheck, StepChange } from '../../schema/case-report.js';
import { goesBy, type Trace } from '../../schema/trace.js';
import { ratio, type Trial } from '../../schema/trial.js';
import { type BySide, type CaseTerms, held, missesOf, tally, trialsBySide } from '../../stats/case-trials.js';
import { neededShare } from '../../stats/new-skill.js';
import { confirmedChanges } from '../../stats/observe.js';
import type { Rule } from '../../stats/rule.js';
import { scoresOf } from '../../stats/scores.js';
import { type Assessment, assess, isPassing, isUnsteady, verdictOf } from '../../stats/status.js';
import type { GatePolicy } from '../../suite/config.js';
import { percent } from '../case-facts.js';
import { describeCrashes } from './crashes.js';
import { CUT_NOTES } from './cuts.js';

export interface CaseReportContext {
  policy: GatePolicy;
  rule: Rule;
  controls: ReadonlyMap<DecidedCase, Trial[]>;
  blames: ReadonlyMap<DecidedCase, BlameResult>;
}

/** An `expected_output` is often a paragraph that restates the case's assertions. */
const isDescription = (id: string): boolean => /(^|\.)expected_output\[/.test(id);
const LONGEST_DESCRIPTION = 120;

function evidenceOf({ base, head }: BySide<Trial[]>, check: string | undefined): string {
  const counts = `${base.length > 0 ? `base ${ratio(tally(base, check))}, ` : ''}head ${ratio(tally(head, check))}`;
  const label = head.flatMap(({ grade }) => grade.checks).find(({ id }) => id === check)?.label;
  if (check === undefined || label === undefined) return counts;
  const isLong = isDescription(check) && label.length > LONGEST_DESCRIPTION;
  return `${counts} on ${isLong ? 'its expected output' : `"${label}"`}`;
}

/** A check that the baseline misses too, in a case where another one regressed. */
function isOldDebt({ id, base }: MissedCheck, { status, check }: Assessment): boolean {
  return status === 'regressed' && id !== check && base !== null && isUnsteady(base);
}

/** The checks that the head missed. A benchmark has many, so there a stray miss or a regression's old debt is left out. */
function missedChecksOf(
  { base, head }: BySide<Trial[]>,
  assessment: Assessment,
  terms: CaseTerms,
): MissedCheck[] {
  const labels = new Map(
    head.flatMap(({ grade }) => grade.checks.map(({ id, label }) => [id, label] as const)),
  );
  const missed = [...labels]
    .map(([id, label]) => ({
      id,
      label,
      base: base.length > 0 ? tally(base, id) : null,
      head: tally(head, id),
    }))
    .filter((own) => missesOf(own.head) > 0);
  const telling = missed.filter(
    (own) => own.id === assessment.check || (isUnsteady(own.head) && !isOldDebt(own, assessment)),
  );
  return terms.byAssertion && telling.length > 0 && !terms.criticalTrials ? telling : missed;
}

/**
 * One account of each of those. The one that the status is about comes first, and then the most missed. A regression's
 * old debt comes last, and a description after the checks that say more exactly what is wrong.
 */
function explanationsOf(
  head: readonly Trial[],
  missed: readonly MissedCheck[],
  assessment: Assessment,
): string[] {
  const misses = head.flatMap(({ grade }) => grade.checks.filter((check) => !check.passed));
  const placeOf = (own: MissedCheck): number => {
    if (isOldDebt(own, assessment)) return 4;
    if (own.id !== assessment.check && !isUnsteady(own.head)) return 3;
    if (isDescription(own.id)) return 2;
    return own.id === assessment.check ? 0 : 1;
  };
  const ranked = missed.toSorted((a, b) => placeOf(a) - placeOf(b) || missesOf(b.head) - missesOf(a.head));
  const accounts = ranked.flatMap((own) => {
    const [first, ...rest] = misses.find(({ id }) => id === own.id)?.explanations ?? [];
    if (first === undefined) return [];
    return [isOldDebt(own, assessment) ? `As on the baseline: ${first}` : first, ...rest];
  });
  return [...new Set(accounts)];
}

/** A case without `should_trigger` misses its other checks when its skill stays out, and none of them says why. */
function lostActivation({ base, head }: BySide<Trial[]>, { source }: DecidedCase): string[] {
  const { name, type } = source.planned.head.target;
  if (type !== 'skill' || source.version.case.spec.shouldTrigger !== undefined || base.length === 0)
    return [];
  const activates = ({ trace }: Trial): boolean | undefined =>
    trace.skills?.some((skill) => goesBy(skill, name));
  const isLost = base.every(activates) && head.every((trial) => activates(trial) === false);
  return isLost ? [`Skill '${name}' is no longer activated. On the baseline it always was.`] : [];
}

export function describeShare(share: number, rule: Rule): string {
  // Rounded down, so that a share that falls short never reads as enough.
  return `holds ${Math.floor(share * 100)}% of its assertions, and gate.threshold asks for ${percent(neededShare(rule))}`;
}

/** For a case that misses, how a missing head trial differs from a passing base trial. */
function diffOf(
  { base, head }: BySide<Trial[]>,
  { source }: DecidedCase,
  check: string | undefined,
): StepChange[] {
  const typical = (trials: Trial[], passes: boolean): Trace[] => {
    const matching = trials.filter((trial) => held(trial, check) === passes);
    return (matching.length > 0 ? matching : trials).map(({ trace }) => trace);
  };
  const sides = [typical(base, true), typical(head, false)] as const;
  const diff = stableDiff(...sides, source.filter);
  const missesAStep = head.some(({ grade }) =>
    grade.checks.some(({ passed, dimension }) => !passed && dimension === 'toolCorrectness'),
  );
  // What looks like noise, such as the time of a booking, may be just what the check is about.
  return missesAStep && diff.every(({ op }) => op === 'same')
    ? stableDiff(...sides, { ...source.filter, keepsNoise: true })
    : diff;
}

/** Why a case that passes still needs a look, apart from a drift in its scores. */
function doubtsAbout({ source, unconfirmed }: DecidedCase): string[] {
  const { baselineFault } = source.item;
  return [
    unconfirmed &&
      `Its steps or scores seem to have changed, which could not be confirmed. ${unconfirmed.message}`,
    source.isCurrent &&
      baselineFault !== undefined &&
      `The baseline could not run it, so the head was graded alone. ${baselineFault}`,
  ].filter((doubt) => typeof doubt === 'string');
}

function notesOn({ source, cutBy }: DecidedCase, trials: BySide<Trial[]>, passes: boolean): string[] {
  const { knownFailing } = source.version.case;
  const notes = new Set(trials.head.flatMap(({ grade }) => grade.notes));
  if (knownFailing !== undefined) {
    notes.add(passes ? 'It passes now, so its known_failing mark can go.' : `Known to fail: ${knownFailing}`);
  }
  if (cutBy && !passes) notes.add(CUT_NOTES[cutBy]);
  const crashes = describeCrashes(trials);
  if (crashes) notes.add(crashes);
  return [...notes];
}

/** The row that one version of a case would have by itself. */
export function reportVersion(
  record: DecidedCase,
  { policy, rule, controls, blames }: CaseReportContext,
): CaseReport {
  const { source, finding } = record;
  const { terms } = source;
  const { suite } = source.planned;
  const { line, origin } = source.version.case;
  const trials = trialsBySide(record.trials);
  const control = controls.get(record) ?? [];
  const { check, ...assessment } = assess(record, rule);
  const { status } = assessment;
  const passes = isPassing(status);
  const error = status === 'error' ? record.error : undefined;
  const { stepsChanged, drift } = confirmedChanges(record, rule);
  const flags = passes ? [...drift, ...doubtsAbout(record)] : [];
  const { former: before, share } = finding.kind === 'failing' ? finding : {};
  const ofSkill = share === undefined ? [] : [`The new skill ${describeShare(share, rule)}.`];
  // A benchmark's cases need not pass, so an edit that makes one hard is the reviewer's to weigh.
  const isAdvisory =
    source.planned.smoke ||
    (before && suite.isBenchmark && assessment.criticalMiss === undefined && terms.alreadyFailing !== 'fail');
  const verdict = verdictOf(assessment, { ...policy, ...terms });
  const missed = passes || error ? undefined : missedChecksOf(trials, { status, check }, terms);
  const causes = status === 'regressed' ? lostActivation(trials, record) : ofSkill;
  const scores = scoresOf(trials, status === 'regressed');
  const blame = blames.get(record);
  return {
    name: source.item.name,
    suite: suite.path,
    line,
    format: suite.format,
    origin,
    ...assessment,
    verdict: flags.length > 0 || (isAdvisory && verdict !== 'PASS') ? 'FLAG' : verdict,
    cutBy: record.cutBy,
    byAssertion: terms.byAssertion || undefined,
    missedChecks: missed,
    base: terms.hasBase && !(terms.isInferred && trials.base.length === 0) ? tally(trials.base) : null,
    head: tally(trials.head),
    control: control.length > 0 ? tally(control) : null,
    evidence: before
      ? `base ${ratio(before)} before the case was edited, head ${ratio(tally(trials.head))}`
      : evidenceOf(trials, check),
    scores: error ? { ...scores, regression: null } : scores,
    explanations: error
      ? [error.message]
      : [...causes, ...explanationsOf(trials.head, missed ?? [], { status, check })],
    flags,
    notes: notesOn(record, trials, passes),
    stepsChanged,
    stepDiff: stepsChanged || (!passes && !error) ? diffOf(trials, record, check) : [],
    blame: blame?.blame ?? [],
    blameNote: blame?.note,
    examChange: source.planned.base ? source.item.examChange : undefined,
    trials: { ...trials, control },
  };
}
