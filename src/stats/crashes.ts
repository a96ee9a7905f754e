import { sum } from '../core/collections.js';
import type { Trial } from '../schema/trial.js';
import type { BySide } from './case-trials.js';

/** Starts of the agent, and those among them that crashed or timed out and were tried again. */
interface Starts {
  crashes: number;
  starts: number;
}

export const TRIALS_TO_CONFIRM_CRASHES = 6;
/** A rise can only FLAG, so it does not draw on `false_alarm`. */
const CHANCE_TO_FLAG = 0.05;

export function startsOf(trials: readonly Trial[]): Starts {
  const crashes = sum(trials.map((trial) => trial.crashes?.length ?? 0));
  return { crashes, starts: crashes + trials.length };
}

/** Whether more trials are worth their cost. One stray crash is not. */
export function seemsToCrashMore(trials: BySide<Trial[]>): boolean {
  const [base, head] = [startsOf(trials.base), startsOf(trials.head)];
  return head.crashes >= 2 && head.crashes * base.starts > base.crashes * head.starts;
}

function logChoose(all: number, chosen: number): number {
  return sum(Array.from({ length: chosen }, (_, step) => Math.log((all - step) / (step + 1))));
}

/** Fisher's exact test: the chance that so many of the crashes fall to the head when the sides are alike. */
export function crashesRose(trials: BySide<Trial[]>, tests = 1): boolean {
  if (!seemsToCrashMore(trials)) return false;
  const [base, head] = [startsOf(trials.base), startsOf(trials.head)];
  const crashes = base.crashes + head.crashes;
  const ways = logChoose(base.starts + head.starts, crashes);
  let chance = 0;
  for (let onHead = head.crashes; onHead <= Math.min(crashes, head.starts); onHead++) {
    chance += Math.exp(logChoose(head.starts, onHead) + logChoose(base.starts, crashes - onHead) - ways);
  }
  return chance * tests <= CHANCE_TO_FLAG;
}
