import { isObject } from '../../core/json.js';
import { figure } from '../../core/wording.js';
import type { CaseReport } from '../../schema/case-report.js';
import type { Report } from '../../schema/report.js';
import type { Tally, Trial } from '../../schema/trial.js';
import { checksHeld } from '../../stats/case-trials.js';
import { Z_95 } from '../assemble/pass-rate.js';
import { caseName, type Entry } from '../case-facts.js';
import { reproduceCommand } from '../render/commands.js';
import { editRows, editTitle, titledSteps } from '../render/diff-lines.js';
import {
  DIMENSIONS,
  examChangeText,
  groundsOf,
  joinFacts,
  requestOfUnnamed,
  scoreText,
  statusText,
} from '../render/phrases.js';
import type * as Page from './browser/data.js';
import type { Links } from './case-links.js';
import { Markup } from './markup.js';

const SHORTENED = {
  cut: 'Long texts are cut, to keep this report small',
  outline: 'Arguments and results are left out and texts are cut, to keep this report small',
};

function trialData({ trace, grade, shortened }: Trial): Page.Trial {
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
    shortened && SHORTENED[shortened],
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

function rateOf(result: CaseReport, side: Page.Side): Page.Rate | null {
  const trials = result[side]?.trials ?? 0;
  const tally = result.byAssertion ? checksHeld(result.trials[side]) : result[side];
  if (!tally || tally.trials === 0) return null;
  // The checks of one trial tend to miss together, so the interval is only as narrow as the trials allow.
  const [low, high] = wilsonInterval({ passed: (trials * tally.passed) / tally.trials, trials });
  return { ...tally, ofChecks: result.byAssertion, low: Math.round(low * 100), high: Math.round(high * 100) };
}

function diffsOf(result: CaseReport): Page.Case['diffs'] {
  const steps = titledSteps(result).map(({ title, lines }) => ({
    title,
    lines: lines.map((line) => [line]),
  }));
  const edits = result.blame.map((edit) => ({
    title: editTitle(edit),
    lines: editRows(edit).map(({ sign, runs: [first = '', ...rest] }) => [`${sign} ${first}`, ...rest]),
  }));
  return [...steps, ...edits];
}

function caseData(report: Report, entry: Entry, links: Links): Page.Case {
  const { target, result } = entry;
  const { line, suite, verdict, evidence, explanations, flags, notes, stepsChanged } = result;
  const { base, head, control } = result.trials;
  const change = examChangeText(result);
  const remarks = [
    ...groundsOf(result),
    change && `This change ${change.startsWith('marked') ? `has it ${change}` : `${change} the case`}.`,
    result.inBaselineForm && 'Shown as the baseline wrote it.',
    result.blameNote,
  ];
  return {
    link: links.get(result) ?? '',
    name: caseName(entry),
    request: requestOfUnnamed(result),
    target: target.tool,
    suite,
    line,
    status: statusText(result),
    verdict,
    evidence,
    explanations,
    flags,
    remarks: remarks.filter((remark): remark is string => Boolean(remark)),
    notes,
    stepsChanged,
    criticalMiss: result.criticalMiss,
    rates: { base: rateOf(result, 'base'), head: rateOf(result, 'head'), control: rateOf(result, 'control') },
    trials: { base: base.map(trialData), head: head.map(trialData), control: control.map(trialData) },
    scores: DIMENSIONS.map(([key, label]) => [label, scoreText(result.scores, key)]),
    diffs: diffsOf(result),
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
export function pageData(report: Report, ordered: readonly Entry[], links: Links): Markup {
  const json = pack(ordered.map((entry) => caseData(report, entry, links)));
  return new Markup(json.replaceAll('<', '\\u003c'));
}
