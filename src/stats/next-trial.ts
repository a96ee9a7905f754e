import type { Tally } from '../schema/trial.js';
import type { Chances } from './belief.js';
import { addTallies, type BySide, missesOf, type Side } from './case-trials.js';

/** What screening does next about one check. */
export type Move = Side | 'clear' | 'confirm';

/** A move, and its cost weighted by the chance of getting this far, so that those of two outcomes just add up. */
interface Choice {
  move: Move;
  cost: number;
}

interface Stakes {
  /** What it costs, in trials, to clear a check whose odds of a fall are even. */
  worth: number;
  /** The odds from which screening on would only put off the proof. */
  suspectOdds: number;
}

/** What confirming a check that did not fall costs, in trials. */
const WASTED_ON_A_SUSPECT = 10;
/** Screening trials are no evidence, and they use up `max_trials`. */
const MOST_SCREENING = 14;

const PASS: Tally = { passed: 1, trials: 1 };
const MISS: Tally = { passed: 0, trials: 1 };

/**
 * Looks ahead through every way that screening could go, and gives the move with the least expected cost:
 * the trials that it spends on a harmless edit, and `worth` for each fall that it lets through.
 */
export function lookAhead(
  chancesOf: (seen: BySide<Tally>) => Chances,
  { worth, suspectOdds }: Stakes,
): (seen: BySide<Tally>) => Move {
  const known = new Map<number, Choice>();
  const cheaper = (a: Choice, b: Choice): Choice => (b.cost < a.cost ? b : a);

  function choose(base: Tally, head: Tally): Choice {
    const { same, fell } = chancesOf({ base, head });
    const clear: Choice = { move: 'clear', cost: worth * fell };
    const isSuspect = missesOf(head) >= 2 && fell >= suspectOdds * same;
    if (isSuspect || base.trials + head.trials >= MOST_SCREENING) {
      return cheaper(clear, { move: 'confirm', cost: WASTED_ON_A_SUSPECT * same });
    }
    if (clear.cost <= same) return clear;
    const afterHead = best(base, addTallies(head, PASS)).cost + best(base, addTallies(head, MISS)).cost;
    const afterBase = best(addTallies(base, PASS), head).cost + best(addTallies(base, MISS), head).cost;
    return cheaper(cheaper(clear, { move: 'head', cost: same + afterHead }), {
      move: 'base',
      cost: same + afterBase,
    });
  }

  /** Reached only from within `MOST_SCREENING`, so each count is one digit of the key. */
  function best(base: Tally, head: Tally): Choice {
    const digit = MOST_SCREENING + 1;
    const key = ((base.passed * digit + base.trials) * digit + head.passed) * digit + head.trials;
    const choice = known.get(key) ?? choose(base, head);
    known.set(key, choice);
    return choice;
  }

  return ({ base, head }) => choose(base, head).move;
}
