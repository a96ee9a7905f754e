import type { CaseStatus } from '../../schema/case-report.js';
import type { Report } from '../../schema/report.js';
import { severityOf, type Tally, type Trial } from '../../schema/trial.js';
import { type Entry, hasChanges } from '../render/outline.js';
import {
  DIMENSIONS,
  editLines,
  examChangeText,
  placeText,
  reproduceCommand,
  requestOfUnnamed,
  STATUS_WORDS,
  scoreText,
  stepDiffLines,
} from '../render/phrases.js';
import type {
  CaseFacts,
  PackedCase,
  PackedTrial,
  PackedTurn,
  PageData,
  Pooled,
  Rate,
} from './browser/data.js';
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

/** Trials mostly repeat each other, so each distinct value is stored once and named by its index. */
class Pool {
  private readonly indexes = new Map<string, number>();

  add<T>(value: T): Pooled<T> {
    const json = JSON.stringify(value);
    const known = this.indexes.get(json);
    if (known !== undefined) return known;
    this.indexes.set(json, this.indexes.size);
    return this.indexes.size - 1;
  }

  json(): string {
    return `[${[...this.indexes.keys()].join(',')}]`;
  }
}

function packTrial({ trace, grade }: Trial, pool: Pool): PackedTrial {
  const { skills, files, halt, verify, usage, seconds } = trace;
  const turns = trace.turns.map(
    ({ input, steps, output }): PackedTurn => [
      pool.add(input),
      steps.map(({ tool, input, result, error, fault }) =>
        pool.add({ tool, input, error, fault, result: result === undefined ? result : pool.add(result) }),
      ),
      pool.add(output),
    ],
  );
  const checks = grade.checks.map(({ label, passed, explanations, judged }) =>
    pool.add({ label, passed, explanations, judged }),
  );
  const { passed, scopeFit, notes } = grade;
  const facts = pool.add({ passed, scopeFit, notes, skills, files, halt, verify });
  return [turns, checks, facts, Number(seconds.toFixed(2)), usage && usage.inputTokens + usage.outputTokens];
}

/** The 95% Wilson score interval of a pass rate, from 0 to 1. Needs at least one trial. */
export function wilsonInterval({ passed, trials }: Tally): [low: number, high: number] {
  const square = Z_95 ** 2;
  const centre = (passed + square / 2) / (trials + square);
  const reach = (Z_95 * Math.sqrt((passed * (trials - passed)) / trials + square / 4)) / (trials + square);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}

function rateOf(tally: Tally | null): Rate | null {
  if (!tally || tally.trials === 0) return null;
  const [low, high] = wilsonInterval(tally);
  return { ...tally, low: Math.round(low * 100), high: Math.round(high * 100) };
}

function packCase(report: Report, entry: Entry, pool: Pool): PackedCase {
  const { target, result } = entry;
  const { name, line, suite, status, verdict, explanations, flags, notes, stepsChanged, blameNote } = result;
  const facts: CaseFacts = {
    target: target.tool,
    request: requestOfUnnamed(result),
    suite,
    status,
    verdict,
    evidence: result.evidence,
    explanations,
    flags,
    notes,
    stepsChanged,
    blameNote,
    examChange: examChangeText(result),
    inBaselineForm: result.inBaselineForm,
    rates: { base: rateOf(result.base), head: rateOf(result.head), control: rateOf(result.control) },
    scores: DIMENSIONS.map(([key]) => scoreText(result.scores, key)),
    stepDiff: hasChanges(result.stepDiff) ? stepDiffLines(result.stepDiff) : [],
    blame: result.blame.map((edit) => ({
      place: placeText(edit.path, edit.startLine, edit.endLine),
      lines: editLines(edit),
    })),
  };
  const { base, head, control } = result.trials;
  const pack = (side: Trial[]) => side.map((trial) => packTrial(trial, pool));
  const trials: PackedCase[3] = [pack(base), pack(head), pack(control)];
  return [name, line, pool.add(facts), trials, verdict === 'PASS' ? '' : reproduceCommand(report, entry)];
}

/** JSON for a script element. It holds no `<`, so nothing in it can end the element. */
export function pageData(report: Report, ordered: readonly Entry[]): Markup {
  const pool = new Pool();
  const cases = JSON.stringify(ordered.map((entry) => packCase(report, entry, pool)));
  const words: PageData['words'] = { statuses: STATUS_WORDS, dimensions: DIMENSIONS.map(([, name]) => name) };
  const json = `{"words":${JSON.stringify(words)},"cases":${cases},"pool":${pool.json()}}`;
  return new Markup(json.replaceAll('<', '\\u003c'));
}
