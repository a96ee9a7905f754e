import { isObject } from '../../core/json.js';
import { figure } from '../../core/wording.js';
import type { CaseStatus } from '../../schema/case-report.js';
import type { Report } from '../../schema/report.js';
import { severityOf, type Tally, type Trial } from '../../schema/trial.js';
import type { Entry } from '../render/outline.js';
import {
  DIMENSIONS,
  examChangeText,
  joinFacts,
  reproduceCommand,
  requestOfUnnamed,
  STATUS_WORDS,
  scoreText,
  titledDiffs,
} from '../render/phrases.js';
import type * as Page from './browser/data.js';
import { Markup } from './markup.js';

const Z_95 = 1.959964;
const GRAVEST_FIRST = (Object.keys(STATUS_WORDS) as CaseStatus[]).reverse();

/** The cases in the page's order. A case's place in it is its link: `#case-1`. */
export function orderCases(entries: readonly Entry[]): Entry[] {
  return entries.toSorted(
    ({ result: a }, { result: b }) =>
      severityOf(b.verdict) - severityOf(a.verdict) ||
      GRAVEST_FIRST.indexOf(a.status) - GRAVEST_FIRST.indexOf(b.status) ||
      Number(b.stepsChanged) - Number(a.stepsChanged),
  );
}

function trialData({ trace, grade }: Trial): Page.Trial {
  const { skills, files, halt, verify, usage, seconds } = trace;
  const { passed, scopeFit, notes } = grade;
  const turns = trace.turns.map((turn) => ({
    ...turn,
    steps: turn.steps.map(({ tool, input, result, error, fault }) => ({
      tool,
      input: JSON.stringify(input),
      result: JSON.stringify(result),
      error,
      fault,
    })),
  }));
  const checks = grade.checks.map(({ label, passed, explanations, judged }) => ({
    label,
    passed,
    explanations,
    judged,
  }));
  const figures = joinFacts(
    `${Number(seconds.toFixed(2))} s`,
    usage && `${figure(usage.inputTokens + usage.outputTokens)} tokens`,
    scopeFit !== null && `ScopeFit ${scopeFit > 0 ? '+' : ''}${scopeFit}`,
  );
  return { passed, turns, checks, notes, figures, skills, files, halt, verify };
}

/** The 95% Wilson score interval of a pass rate, from 0 to 1. Needs at least one trial. */
export function wilsonInterval({ passed, trials }: Tally): [low: number, high: number] {
  const square = Z_95 ** 2;
  const centre = (passed + square / 2) / (trials + square);
  const reach = (Z_95 * Math.sqrt((passed * (trials - passed)) / trials + square / 4)) / (trials + square);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}

function rateOf(tally: Tally | null): Page.Rate | null {
  if (!tally || tally.trials === 0) return null;
  const [low, high] = wilsonInterval(tally);
  return { ...tally, low: Math.round(low * 100), high: Math.round(high * 100) };
}

function caseData(report: Report, entry: Entry, index: number): Page.Case {
  const { target, result } = entry;
  const { name, line, suite, verdict, evidence, explanations, flags, notes, stepsChanged } = result;
  const { base, head, control } = result.trials;
  const change = examChangeText(result);
  const remarks = [
    change && `This change ${change.startsWith('marked') ? `has it ${change}` : `${change} the case`}.`,
    result.inBaselineForm && 'Shown as the baseline wrote it.',
    result.blameNote,
  ];
  return {
    id: `case-${index + 1}`,
    name,
    request: requestOfUnnamed(result),
    target: target.tool,
    suite,
    line,
    status: STATUS_WORDS[result.status],
    verdict,
    evidence,
    explanations,
    flags,
    remarks: remarks.filter((remark) => typeof remark === 'string'),
    notes,
    stepsChanged,
    rates: { base: rateOf(result.base), head: rateOf(result.head), control: rateOf(result.control) },
    trials: { base: base.map(trialData), head: head.map(trialData), control: control.map(trialData) },
    scores: DIMENSIONS.map(([key, label]) => [label, scoreText(result.scores, key)]),
    diffs: titledDiffs(result),
    command: verdict === 'PASS' ? undefined : reproduceCommand(report, entry),
  };
}

/** The JSON that `unpack` reads. Trials mostly repeat each other, so each distinct value is stored once. */
function pack(whole: unknown): string {
  const places = new Map<string, number>();
  function packed(value: unknown): Page.Packed {
    if (Array.isArray(value)) return [null, ...value.map(placeOf)];
    if (!isObject(value)) return value as Page.Packed;
    const keys = Object.keys(value).filter((key) => value[key] !== undefined);
    return [placeOf(keys), ...keys.map((key) => placeOf(value[key]))];
  }
  function placeOf(value: unknown): number {
    const json = JSON.stringify(packed(value));
    if (!places.has(json)) places.set(json, places.size);
    return places.get(json) as number;
  }
  placeOf(whole);
  return `[${[...places.keys()].join(',')}]`;
}

/** JSON for a script element. It holds no `<`, so nothing in it can end the element. */
export function pageData(report: Report, ordered: readonly Entry[]): Markup {
  const json = pack(ordered.map((entry, index) => caseData(report, entry, index)));
  return new Markup(json.replaceAll('<', '\\u003c'));
}
