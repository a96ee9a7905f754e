import { groupBy } from '../../core/collections.js';
import type { Tally } from '../../schema/trial.js';
import type { LineEdit } from '../variants/line-edits.js';
import {
  type Cause,
  nextExperiment,
  type PassRates,
  priorBeliefs,
  provedCause,
  updateBeliefs,
} from './bisection.js';

export interface BlameSearch {
  edits: readonly LineEdit[];
  /** Undoing every edit gives the baseline. */
  isComplete: boolean;
  base: Tally;
  head: Tally;
  budget: number;
  /** Runs one trial of the head with these edits undone, and says whether it passed. */
  tryWithout(undone: readonly LineEdit[]): Promise<boolean>;
}

export interface Culprits {
  kind: Cause['kind'] | 'undecided';
  /** One or two groups of edits. Empty when none could be named. */
  groups: LineEdit[][];
  trials: number;
}

/** Pairs grow with the square of this, so longer diffs are searched in coarser parts first. */
const MOST_PARTS = 24;

/** Hunks, or the lines of a single hunk. A blank line goes with its neighbour. */
function split(edits: readonly LineEdit[]): LineEdit[][] {
  let parts = [...groupBy(edits, ({ path, hunk }) => `${hunk} ${path}`).values()];
  if (parts.length === 1) {
    const worded = edits.filter(({ baseLine = '', headLine = '' }) => `${baseLine}${headLine}`.trim() !== '');
    if (worded.length > 0) parts = worded.map((edit) => [edit]);
  }
  const size = Math.ceil(parts.length / MOST_PARTS);
  return Array.from({ length: Math.ceil(parts.length / size) }, (_, index) =>
    parts.slice(index * size, (index + 1) * size).flat(),
  );
}

/** Drawn towards the middle, since a handful of trials never shows a rate to be 0 or 1. */
function ratesOf({ base, head }: Pick<BlameSearch, 'base' | 'head'>): PassRates {
  const estimate = ({ passed, trials }: Tally): number => (passed + 0.5) / (trials + 1);
  return { restored: Math.min(estimate(base), 0.95), broken: Math.max(estimate(head), 0.05) };
}

/** Finds the smallest edits whose undoing restores a case: hunks first, then lines. */
export async function findCulprits(search: BlameSearch): Promise<Culprits> {
  const rates = ratesOf(search);
  let trials = 0;

  const tryWithout = (edits: LineEdit[]): Promise<boolean> => {
    const chosen = new Set(edits);
    trials++;
    return search.tryWithout(search.edits.filter((edit) => chosen.has(edit)));
  };

  const bisect = async (
    parts: LineEdit[][],
    isComplete: boolean,
    alsoUndone: LineEdit[],
  ): Promise<Cause | undefined> => {
    let beliefs = priorBeliefs(parts.length, isComplete);
    while (!provedCause(beliefs) && trials < search.budget) {
      const experiment = nextExperiment(beliefs, parts.length);
      const undone = [...alsoUndone, ...parts.filter((_, index) => experiment[index]).flat()];
      beliefs = updateBeliefs(beliefs, experiment, await tryWithout(undone), rates);
    }
    return provedCause(beliefs);
  };

  /** The odds only compare the explanations that we thought of, so a pair is also tried by itself. */
  const restores = async (edits: LineEdit[]): Promise<boolean> => {
    const seen = { passes: 0, misses: 0 };
    while (Math.max(seen.passes, seen.misses) < 2 && trials < search.budget) {
      seen[(await tryWithout(edits)) ? 'passes' : 'misses']++;
    }
    return seen.passes === 2;
  };

  /** `edits` are known to hold the cause, so they are the answer when nothing finer is found. */
  const narrow = async (edits: LineEdit[], alsoUndone: LineEdit[]): Promise<Omit<Culprits, 'trials'>> => {
    const parts = split(edits);
    if (parts.length === 1) return { kind: 'one', groups: parts };
    const cause = await bisect(parts, true, alsoUndone);
    const found = cause?.parts.length ? await follow(cause, parts, alsoUndone) : undefined;
    return found?.groups.length ? found : { kind: 'one', groups: [edits] };
  };

  const follow = async (
    cause: Cause,
    parts: LineEdit[][],
    alsoUndone: LineEdit[],
  ): Promise<Omit<Culprits, 'trials'>> => {
    const [first = [], second] = cause.parts.map((index) => parts[index] ?? []);
    if (!second) return narrow(first, alsoUndone);
    if (cause.kind === 'each' && !(await restores([...alsoUndone, ...first, ...second]))) {
      return { kind: 'undecided', groups: [] };
    }
    const groups: LineEdit[][] = [];
    for (const [own, other] of [
      [first, second],
      [second, first],
    ] as const) {
      const found = await narrow(own, cause.kind === 'each' ? [...alsoUndone, ...other] : alsoUndone);
      groups.push(found.groups.flat());
    }
    return { kind: cause.kind, groups };
  };

  if (search.edits.length === 0) return { kind: 'elsewhere', groups: [], trials };
  const parts = split(search.edits);
  const cause = await bisect(parts, search.isComplete, []);
  const found = cause?.parts.length ? await follow(cause, parts, []) : undefined;
  return { kind: cause?.kind ?? 'undecided', groups: [], ...found, trials };
}

/** Passes in a row that would show, at odds of 200 to 1, that some undoing restores the case. */
export function passesToConfirm(search: Pick<BlameSearch, 'base' | 'head'>): number {
  const { restored, broken } = ratesOf(search);
  return Math.ceil(Math.log(200) / Math.log(Math.max(restored / broken, 1.01)));
}
