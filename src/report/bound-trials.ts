// Keeps a written report in proportion. No trial is dropped, so every index, count and outcome stays, and with
// them all that a merge works out again. What goes is text, from the trials that tell a reader least.

import { groupBy, sum } from '../core/collections.js';
import { clip } from '../core/escape.js';
import type { Json } from '../core/json.js';
import type { CaseReport, StepChange } from '../schema/case-report.js';
import type { Report } from '../schema/report.js';
import type { Step } from '../schema/trace.js';
import { type CheckResult, severityOf, type Trial } from '../schema/trial.js';
import { isPassing } from '../stats/status.js';
import { bannedTool } from './assemble/banned-calls.js';
import { casesOf, criticalTrial } from './case-facts.js';

/** A report whose trials take no more than this is written as it is. */
const ROOM = 16 * 2 ** 20;
/** So that one long trace cannot take the room of many. */
const LONGEST_TRIAL = ROOM / 16;
const LONGEST_TEXT = { cut: 2000, outline: 100 } as const;
/** How deep a trial lies in report.json. */
const TRIAL_DEPTH = 7;

type Shortening = NonNullable<Trial['shortened']>;

/** About the length of the value as indented JSON, found without writing it. */
function sizeOf(value: unknown, depth = TRIAL_DEPTH): number {
  if (typeof value !== 'object' || value === null) return String(value).length + 2;
  let size = 2 * depth + 2;
  for (const [key, item] of Object.entries(value)) {
    if (item !== undefined) size += 2 * depth + key.length + 6 + sizeOf(item, depth + 1);
  }
  return size;
}

function mapValues<T, U>(record: Record<string, T>, change: (value: T) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

function clipJson(value: Json, most: number): Json {
  if (typeof value === 'string') return clip(value, most);
  return sizeOf(value, 0) > most ? clip(JSON.stringify(value), most) : value;
}

/** A diff repeats the arguments of the trials that it was made from. */
function shortenChange({ input, changes, ...step }: StepChange): StepChange {
  const cut = (value: Json): Json => clipJson(value, LONGEST_TEXT.cut);
  return {
    ...step,
    input: input && mapValues(input, cut),
    changes: changes?.map(({ key, base, head }) => ({
      key,
      base: base && cut(base),
      head: head && cut(head),
    })),
  };
}

function shorten(trial: Trial, how: Shortening): Trial {
  if (trial.shortened === how || trial.shortened === 'outline') return trial;
  const { trace, grade } = trial;
  const { halt, verify, files } = trace;
  const most = LONGEST_TEXT[how];
  const cut = (text: string): string => clip(text, most);
  const cutJson = (value: Json): Json => clipJson(value, most);
  const cutStep = ({ input, inputText: _, result, error, ...step }: Step): Step => ({
    ...step,
    input: input && mapValues(input, cutJson),
    result: result && cutJson(result),
    error: error && cut(error),
  });
  const cutCheck = (check: CheckResult): CheckResult => {
    const judged = check.judged && { ...check.judged, reason: cut(check.judged.reason) };
    const short = { ...check, judged, explanations: check.explanations.map(cut) };
    // A banned call is read from its explanation.
    return bannedTool(short, trial) === bannedTool(check, trial) ? short : check;
  };
  return {
    ...trial,
    shortened: how,
    trace: {
      ...trace,
      turns: trace.turns.map((turn) => ({
        ...turn,
        input: cut(turn.input),
        steps: turn.steps.map(cutStep),
        output: cut(turn.output),
      })),
      files: files && mapValues(files, cut),
      spans: undefined,
      input: undefined,
      halt: halt && {
        ...halt,
        message: cut(halt.message),
        error: halt.error && {
          ...halt.error,
          message: cut(halt.error.message),
          traceback: cut(halt.error.traceback),
        },
      },
      verify: verify && { ...verify, output: cut(verify.output) },
    },
    grade: { ...grade, checks: grade.checks.map(cutCheck), notes: grade.notes.map(cut) },
  };
}

/** The trials that the comment, the page and summary.json show for a case. */
function tellingTrials(result: CaseReport): Trial[] {
  const { base, head } = result.trials;
  return [
    criticalTrial(result),
    head.find(({ grade }) => grade.passed === isPassing(result.status)) ?? head[0],
    base.find(({ grade }) => grade.passed) ?? base[0],
  ].filter((trial) => trial !== undefined);
}

function trialsOf({ trials: { base, head, control } }: CaseReport): Trial[] {
  return [...head, ...base, ...control];
}

function gravityOf({ verdict, status }: CaseReport): number {
  return 2 * severityOf(verdict) + Number(!isPassing(status));
}

/** What is written for each trial. All start as outlines, and the room that is left goes to the most telling. */
function chooseForms(cases: readonly CaseReport[]): Map<Trial, Trial> {
  const ranked = [...cases].sort((a, b) => gravityOf(b) - gravityOf(a));
  const trials = ranked.flatMap(trialsOf);
  const forms = new Map(trials.map((trial) => [trial, shorten(trial, 'outline')]));
  // Two sides may share a trial, which is then written twice.
  const copies = groupBy(trials, (trial) => trial);
  // The outlines of thousands of cases can fill the room, and what went wrong must still be shown.
  let room = Math.max(ROOM - sum(trials.map((trial) => sizeOf(forms.get(trial)))), ROOM / 2);
  const offer = (trial: Trial, form: Trial): void => {
    const size = sizeOf(form);
    const growth = (size - sizeOf(forms.get(trial))) * (copies.get(trial)?.length ?? 1);
    if (size > LONGEST_TRIAL || growth > room) return;
    room -= growth;
    forms.set(trial, form);
  };
  const ofFindings = ranked.filter((item) => gravityOf(item) > 0).flatMap(tellingTrials);
  for (const trial of ofFindings) offer(trial, shorten(trial, 'cut'));
  for (const trial of new Set([...ranked.flatMap(tellingTrials), ...trials])) offer(trial, trial);
  return forms;
}

/** The report itself, unless its trials are too large. */
export function boundTrials<R extends Report>(report: R): R {
  const cases = casesOf(report);
  if (sum(cases.flatMap(trialsOf).map((trial) => sizeOf(trial))) <= ROOM) return report;
  const forms = chooseForms(cases);
  const written = (trials: Trial[]): Trial[] => trials.map((trial) => forms.get(trial) ?? trial);
  const bound = (item: CaseReport): CaseReport => {
    const { base, head, control } = item.trials;
    const trials = { base: written(base), head: written(head), control: written(control) };
    return { ...item, stepDiff: item.stepDiff.map(shortenChange), trials };
  };
  return {
    ...report,
    targets: report.targets.map((target) => ({ ...target, cases: target.cases.map(bound) })),
  };
}
