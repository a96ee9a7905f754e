// Bayesian bisection: each trial undoes some parts of the diff, chosen so that the explanations
// that are still believed disagree about it as evenly as they can. One noisy trial only shifts the
// odds, where in plain bisection it would send the search the wrong way for good.

import { sum } from '../../core/collections.js';

/** Which parts of a diff, by index, break a case. */
export type Cause =
  | { kind: 'one'; parts: [number] }
  /** They break it only together: undoing either restores it. */
  | { kind: 'together'; parts: [number, number] }
  /** Each breaks it alone: both must be undone. */
  | { kind: 'each'; parts: [number, number] }
  /** `spread` over many parts, or `elsewhere`, in something that cannot be undone. */
  | { kind: 'spread' | 'elsewhere'; parts: [] };

interface Belief {
  cause: Cause;
  weight: number;
}

/** How often the case passes with its cause undone, and with it in place. */
export interface PassRates {
  restored: number;
  broken: number;
}

/** The belief at which a cause is named. */
const CERTAIN = 0.995;

/** `isComplete` says that undoing every part gives the baseline, so the cause must be among them. */
export function priorBeliefs(parts: number, isComplete: boolean): Belief[] {
  const indexes = Array.from({ length: parts }, (_, index) => index);
  const pairs = indexes.flatMap((a) => indexes.slice(a + 1).map((b): [number, number] => [a, b]));
  const share = (weight: number, causes: Cause[]): Belief[] =>
    causes.map((cause) => ({ cause, weight: weight / causes.length }));
  return normalised([
    ...share(
      0.82,
      indexes.map((index) => ({ kind: 'one', parts: [index] })),
    ),
    ...share(
      0.06,
      pairs.map((pair) => ({ kind: 'together', parts: pair })),
    ),
    ...share(
      0.06,
      pairs.map((pair) => ({ kind: 'each', parts: pair })),
    ),
    ...share(0.04, parts > 2 ? [{ kind: 'spread', parts: [] }] : []),
    ...share(0.1, isComplete ? [] : [{ kind: 'elsewhere', parts: [] }]),
  ]);
}

function normalised(beliefs: readonly Belief[]): Belief[] {
  const total = sum(beliefs.map(({ weight }) => weight));
  return beliefs.map(({ cause, weight }) => ({ cause, weight: weight / total }));
}

/** How far, from 0 to 1, undoing these parts restores the case if this is the cause. */
function restoration({ kind, parts }: Cause, undone: readonly boolean[]): number {
  switch (kind) {
    case 'one':
      return Number(undone[parts[0]]);
    case 'together':
      return Number(undone[parts[0]] || undone[parts[1]]);
    case 'each':
      return Number(undone[parts[0]] && undone[parts[1]]);
    case 'spread':
      return (undone.filter(Boolean).length / undone.length) ** 2;
    case 'elsewhere':
      return 0;
  }
}

/** The variance, over the beliefs, of whether the case is restored: how much a trial would tell. */
function disagreement(beliefs: readonly Belief[], undone: readonly boolean[]): number {
  let mean = 0;
  let meanSquare = 0;
  for (const { cause, weight } of beliefs) {
    const restored = restoration(cause, undone);
    mean += weight * restored;
    meanSquare += weight * restored * restored;
  }
  return meanSquare - mean * mean;
}

function climb(beliefs: readonly Belief[], undone: boolean[]): { undone: boolean[]; value: number } {
  let value = disagreement(beliefs, undone);
  for (let improved = true; improved; ) {
    improved = false;
    for (let part = 0; part < undone.length; part++) {
      undone[part] = !undone[part];
      const flipped = disagreement(beliefs, undone);
      if (flipped > value * 1.001) [value, improved] = [flipped, true];
      else undone[part] = !undone[part];
    }
  }
  return { undone, value };
}

/** Which parts to undo in the next trial. */
export function nextExperiment(beliefs: readonly Belief[], parts: number): boolean[] {
  const fromNone = climb(beliefs, Array<boolean>(parts).fill(false));
  const fromAll = climb(beliefs, Array<boolean>(parts).fill(true));
  return (fromNone.value >= fromAll.value ? fromNone : fromAll).undone;
}

export function updateBeliefs(
  beliefs: readonly Belief[],
  undone: readonly boolean[],
  passed: boolean,
  rates: PassRates,
): Belief[] {
  return normalised(
    beliefs.map(({ cause, weight }) => {
      const rate = rates.broken + (rates.restored - rates.broken) * restoration(cause, undone);
      return { cause, weight: weight * (passed ? rate : 1 - rate) };
    }),
  );
}

export function provedCause(beliefs: readonly Belief[]): Cause | undefined {
  return beliefs.find(({ weight }) => weight >= CERTAIN)?.cause;
}
