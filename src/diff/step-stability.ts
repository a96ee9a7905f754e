import { getOrAdd, sum } from '../core/collections.js';
import type { StepChange } from '../schema/case-report.js';
import { stepsOf, type Trace } from '../schema/trace.js';
import { activationsOf, diffSteps } from './step-diff.js';
import { type DiffFilter, stepsByTurn, viewsOf } from './step-view.js';

/** Pairs grow with the square of this, and more of them would hardly find a quieter one. */
const CANDIDATES_A_SIDE = 4;

/** What is true of one trial. A fact that ends in `#n` says that something happened at least n times. */
interface Facts {
  holds: Set<string>;
  /** Where in its turn the nth call of a tool, or the nth identical call, came. */
  ranks: Map<string, { turn: number; rank: number }>;
  /** The values that an argument took, by `argumentFact`. */
  values: Map<string, string[]>;
}

/** What some trial did not record, and so no trial's facts may speak of. */
interface Unobserved {
  skills: boolean;
  argumentsOf: Set<string>;
}

/** `turn` is from 1. */
function argumentFact(turn: number, tool: string, key: string): string {
  return `turn ${turn} argument ${JSON.stringify([tool, key])}`;
}

function factsOf(trace: Trace, filter: DiffFilter, unobserved: Unobserved): Facts {
  const facts: Facts = { holds: new Set(), ranks: new Map(), values: new Map() };
  const counts = new Map<string, number>();
  const record = (event: string): string => {
    const times = (counts.get(event) ?? 0) + 1;
    counts.set(event, times);
    facts.holds.add(`${event} #${times}`);
    return `${event} #${times}`;
  };
  if (!unobserved.skills)
    for (const skill of activationsOf(trace, filter) ?? []) record(`activates ${skill}`);
  for (const [index, steps] of stepsByTurn(trace, filter).entries()) {
    const turn = index + 1;
    for (const { step, rank, values = [], signature } of viewsOf(steps, filter)) {
      facts.ranks.set(record(`turn ${turn} calls ${step.tool}`), { turn, rank });
      if (unobserved.argumentsOf.has(step.tool)) continue;
      facts.ranks.set(record(`turn ${turn} step ${signature}`), { turn, rank });
      for (const [key, { text }] of values) {
        const argument = argumentFact(turn, step.tool, key);
        record(argument);
        record(`${argument} = ${text}`);
        getOrAdd(facts.values, argument, (): string[] => []).push(text);
      }
    }
  }
  return facts;
}

/**
 * The facts that hold in every trial of one side and in none of the other: how often a tool is called, with
 * which values, in what order, and which skills activate. Further trials can only shrink the set.
 */
export function stableDifferences(
  base: readonly Trace[],
  head: readonly Trace[],
  filter: DiffFilter,
): Set<string> {
  if (base.length === 0 || head.length === 0) return new Set();
  const shapes = new Set(base.map(shapeOf));
  if (head.some((trace) => shapes.has(shapeOf(trace)))) return new Set();
  return differencesOf(...sidesOf(base, head, filter));
}

/** The diff of the two trials that are most alike, without the arguments that merely vary between trials. */
export function stableDiff(base: readonly Trace[], head: readonly Trace[], filter: DiffFilter): StepChange[] {
  if (!head[0]) return [];
  if (base.length === 0) return diffSteps(undefined, head[0], filter);
  const sides = sidesOf(base, head, filter);
  const stable = [...differencesOf(...sides)];
  const isNoise = (argument: string): boolean =>
    sides.some((side) => varies(side, argument)) && !stable.some((fact) => fact.includes(argument));

  const diffs = candidatesOf(base).flatMap((before) =>
    candidatesOf(head).map((after) => diffSteps(before, after, filter)),
  );
  const quiet = quietest(diffs.map((diff) => diff.map((row) => withoutVariation(row, isNoise))));
  // When only a combination of varying arguments is stable, hiding them would hide the difference.
  return stable.length > 0 && sizeOf(quiet) === 0 ? quietest(diffs) : quiet;
}

function shapeOf({ turns, skills }: Trace): string {
  return JSON.stringify([
    skills,
    turns.map(({ steps }) => steps.map(({ tool, input, batch }) => [tool, input, batch])),
  ]);
}

function candidatesOf(traces: readonly Trace[]): Trace[] {
  return [...new Map(traces.map((trace) => [shapeOf(trace), trace])).values()].slice(0, CANDIDATES_A_SIDE);
}

function sidesOf(base: readonly Trace[], head: readonly Trace[], filter: DiffFilter): [Facts[], Facts[]] {
  const traces = [...base, ...head];
  const withoutInput = traces.flatMap(stepsOf).filter(({ input }) => !input);
  const unobserved: Unobserved = {
    skills: traces.some(({ skills }) => !skills),
    argumentsOf: new Set(withoutInput.map(({ tool }) => tool)),
  };
  const read = (trace: Trace): Facts => factsOf(trace, filter, unobserved);
  return [base.map(read), head.map(read)];
}

function differencesOf(base: Facts[], head: Facts[]): Set<string> {
  return new Set([
    ...onlyIn(base, head).map((fact) => `base: ${fact}`),
    ...onlyIn(head, base).map((fact) => `head: ${fact}`),
    ...overtaken(base, head).map((fact) => `order: ${fact}`),
  ]);
}

function onlyIn(side: Facts[], other: Facts[]): string[] {
  return [...(side[0]?.holds ?? [])].filter(
    (fact) => side.every(({ holds }) => holds.has(fact)) && !other.some(({ holds }) => holds.has(fact)),
  );
}

/** The calls that come before some other call in every base trial, and after it in every head trial. */
function overtaken(base: Facts[], head: Facts[]): string[] {
  const trials = [...base, ...head];
  const shared = [...(base[0]?.ranks ?? [])].filter(([call]) => trials.every(({ ranks }) => ranks.has(call)));
  const precedes = (side: Facts[], first: string, second: string): boolean =>
    side.every(({ ranks }) => (ranks.get(first)?.rank ?? 0) < (ranks.get(second)?.rank ?? 0));
  return shared
    .filter(([call, { turn }]) =>
      shared.some(
        ([other, place]) => place.turn === turn && precedes(base, call, other) && precedes(head, other, call),
      ),
    )
    .map(([call]) => call);
}

function varies(side: Facts[], argument: string): boolean {
  return new Set(side.map(({ values }) => values.get(argument)?.toSorted().join())).size > 1;
}

function withoutVariation(row: StepChange, isNoise: (argument: string) => boolean): StepChange {
  const { changes = [], ...rest } = row;
  const kept = changes.filter(({ key }) => !isNoise(argumentFact(row.turn ?? 1, row.tool, key)));
  if (kept.length > 0) return { ...rest, changes: kept };
  return { ...rest, op: row.op === 'changed' ? 'same' : row.op };
}

/** The rows that differ. Their changed arguments only break ties. */
function sizeOf(diff: StepChange[]): number {
  return sum(diff.map(({ op, changes = [] }) => (op === 'same' ? 0 : 1 + changes.length / 100)));
}

function quietest(diffs: StepChange[][]): StepChange[] {
  return diffs.reduce((best, diff) => (sizeOf(diff) < sizeOf(best) ? diff : best));
}
