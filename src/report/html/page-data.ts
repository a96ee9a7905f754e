import { type CaseStatus, severityOf, type Tally, type Trial } from '../../schema/outcome.js';
import type { Report } from '../../schema/report.js';
import { reproduceCommand } from '../render/links.js';
import { type Entry, hasChanges } from '../render/outline.js';
import {
  DIMENSIONS,
  editLines,
  examChangeText,
  placeText,
  requestOfUnnamed,
  STATUS_WORDS,
  scoreText,
  stepDiffLines,
} from '../render/phrases.js';
import { Markup } from './markup.js';
import { wilsonInterval } from './wilson.js';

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

  add(value: unknown): number {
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

/** `readTrial` in script/data.ts undoes this. */
function packTrial({ trace, grade }: Trial, pool: Pool): unknown[] {
  const { skills, files, halt, verify, usage, seconds } = trace;
  const turns = trace.turns.map(({ input, steps, output }) => [
    pool.add(input),
    steps.map(({ tool, input, result, error, fault }) =>
      pool.add({ tool, input, error, fault, result: result === undefined ? result : pool.add(result) }),
    ),
    pool.add(output),
  ]);
  const checks = grade.checks.map(({ label, passed, explanations, judged }) =>
    pool.add({ label, passed, explanations, judged }),
  );
  const { passed, scopeFit, notes } = grade;
  const rest = pool.add({ passed, scopeFit, notes, skills, files, halt, verify });
  return [turns, checks, rest, Number(seconds.toFixed(2)), usage && usage.inputTokens + usage.outputTokens];
}

function rateOf(tally: Tally | null): unknown {
  if (!tally || tally.trials === 0) return null;
  const [low, high] = wilsonInterval(tally).map((share) => Math.round(share * 100));
  return { ...tally, low, high };
}

/** `readCase` in script/data.ts undoes this. */
function packCase(report: Report, entry: Entry, pool: Pool): unknown[] {
  const { target, result } = entry;
  const { name, line, suite, status, verdict, explanations, flags, notes, stepsChanged, blameNote } = result;
  const shared = {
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
  const trials = [base, head, control].map((side) => side.map((trial) => packTrial(trial, pool)));
  return [name, line, pool.add(shared), trials, verdict === 'PASS' ? '' : reproduceCommand(report, entry)];
}

/** JSON for a script element. It holds no `<`, so nothing in it can end the element. */
export function pageData(report: Report, ordered: readonly Entry[]): Markup {
  const pool = new Pool();
  const cases = JSON.stringify(ordered.map((entry) => packCase(report, entry, pool)));
  const words = JSON.stringify({ statuses: STATUS_WORDS, dimensions: DIMENSIONS.map(([, name]) => name) });
  return new Markup(`{"words":${words},"cases":${cases},"pool":${pool.json()}}`.replaceAll('<', '\\u003c'));
}
