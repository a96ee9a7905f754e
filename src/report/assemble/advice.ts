import { count, listOf } from '../../core/wording.js';
import type { CaseReport } from '../../schema/case-report.js';
import type { TargetReport } from '../../schema/report.js';
import { stepsOf } from '../../schema/trace.js';
import { isPassing } from '../../stats/status.js';
import { fallText, percent } from '../case-facts.js';
import { unseenAdvice, unseenText } from '../unseen-text.js';

export type Advice = Pick<TargetReport, 'strengths' | 'weaknesses' | 'recommendation' | '_agent_feedback'>;

/** What a target's advice is drawn from. */
interface Evidence
  extends Pick<
    TargetReport,
    'tool' | 'verdict' | 'scores' | 'lift' | 'flags' | 'cases' | 'unseen' | 'untested'
  > {
  knowledge?: string;
  /** The files that describe its tools. */
  toolFiles: readonly string[];
}

const MOST_LISTED = 20;

const DIMENSIONS = {
  triggering: 'It fires, and stays silent, when it should',
  taskCompletion: 'Its answers hold what the cases ask for',
  toolCorrectness: 'It calls the right tools with the right arguments',
  efficiency: 'It stays within the expected steps and tokens',
} as const;

function strengthsOf({ cases, scores, lift }: Evidence): string[] {
  const passing = cases.filter(({ status }) => isPassing(status)).length;
  const fixed = cases.filter(({ status }) => status === 'fixed').map(({ name }) => name);
  const measure = cases.some(({ byAssertion }) => byAssertion)
    ? 'share of assertions that hold'
    : 'pass rate';
  return [
    passing > 0 && `It passes ${passing} of ${count(cases.length, 'case')}.`,
    fixed.length > 0 && `It now passes ${listOf(fixed)}, which the baseline failed.`,
    ...Object.entries(DIMENSIONS).map(([dimension, claim]) => {
      const score = scores[dimension as keyof typeof DIMENSIONS];
      return passing > 0 && score === 5 && `${claim}.`;
    }),
    lift &&
      lift.head > lift.control &&
      `It lifts the ${measure} from ${percent(lift.control)} to ${percent(lift.head)}.`,
  ].filter((strength) => typeof strength === 'string');
}

/** Where the fix for one case belongs: the instructions, a tool's description or the knowledge base. */
function placeOfFix({ blame, trials }: CaseReport, { tool, knowledge, toolFiles }: Evidence): string {
  const [line] = blame;
  if (line) {
    const at = `${line.path}:${line.startLine}`;
    if (knowledge !== undefined && line.path.startsWith(`${knowledge}/`))
      return `the knowledge base, at ${at}`;
    return toolFiles.includes(line.path)
      ? `a tool's description or the model settings, at ${at}`
      : `the instructions, at ${at}`;
  }
  const failing = trials.head.filter(({ grade }) => !grade.passed);
  const missed = failing.flatMap(({ grade }) => grade.checks.filter((check) => !check.passed));
  const steps = failing.flatMap(({ trace }) => stepsOf(trace));
  if (missed.some(({ dimension }) => dimension === 'triggering')) return `the description of ${tool}`;
  if (steps.some(({ fault }) => fault === 'no-mock'))
    return "the suite's mocks, which leave a call unanswered";
  if (knowledge !== undefined && missed.some(({ fault }) => fault === 'result'))
    return `the knowledge base in ${knowledge}`;
  const wrongCall = missed.find(({ fault }) => fault === 'choice' || fault === 'arguments');
  if (!wrongCall || steps.length === 0) return `the instructions in ${tool}`;
  const part = wrongCall.fault === 'choice' ? 'when to use it' : 'its parameters';
  return `a tool's description, where it explains ${part} (${wrongCall.label})`;
}

function recommend(evidence: Evidence, weak: readonly CaseReport[]): string {
  const missing = weak.filter(({ status, explanations }) => status !== 'error' && explanations.length > 0);
  // What blocks the change comes first, and alone.
  const blocking = missing.filter(({ verdict }) => verdict === 'FAIL');
  const places = [
    ...new Set((blocking.length > 0 ? blocking : missing).map((item) => placeOfFix(item, evidence))),
  ];
  if (places.length > 0) return `The fix belongs in ${places.slice(0, 3).join('; and in ')}.`;
  if (evidence.verdict === 'ERROR')
    return 'Mend what stopped the evaluation and run again. Nothing is known yet.';
  if (evidence.untested) return unseenAdvice(evidence);
  if (evidence.verdict === 'FAIL')
    return `Many cases fell a little. Review the whole edit to ${evidence.tool}.`;
  if (evidence.verdict === 'FLAG') return `Review before merging: ${evidence.flags[0] ?? weak[0]?.flags[0]}`;
  return 'No change is needed.';
}

function weaknessOf({
  name,
  status,
  evidence,
  explanations,
  flags,
  fallChance,
  criticalMiss,
}: CaseReport): string {
  return [
    `${name} (${status}, ${evidence}).`,
    fallChance !== undefined && `It is ${fallText(fallChance)}.`,
    criticalMiss !== undefined && 'It is critical, so one miss is enough.',
    explanations[0] ?? flags[0],
  ]
    .filter(Boolean)
    .join(' ');
}

export function adviseOn(evidence: Evidence): Advice {
  const weak = evidence.cases.filter(({ verdict }) => verdict !== 'PASS');
  const listed = weak.slice(0, MOST_LISTED).map(weaknessOf);
  const rest = weak.length > MOST_LISTED ? [`And ${count(weak.length - MOST_LISTED, 'more case')}.`] : [];
  const weaknesses = [...listed, ...rest, ...evidence.flags, unseenText(evidence) ?? []].flat();
  const recommendation = recommend(evidence, weak);
  const handOver = 'Change the target and not its cases, then run the same cases again.';
  // Where nothing tested the edit, the suite is what needs work, and the flag says how.
  const onlyFails =
    evidence.cases.length > 0 && evidence.cases.every(({ status }) => status === 'already_failing');
  const next = (evidence.untested || onlyFails) && weak.length === 0 ? [] : [recommendation, handOver];
  const feedback =
    evidence.verdict === 'PASS' && !evidence.untested ? [recommendation] : [...weaknesses, ...next];
  return {
    strengths: evidence.untested ? [] : strengthsOf(evidence),
    weaknesses,
    recommendation,
    _agent_feedback: feedback.join('\n'),
  };
}
