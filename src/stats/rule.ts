import type { GatePolicy } from '../suite/config.js';

/** The numbers that the decision rule runs on. */
export interface Rule {
  threshold: number;
  minPassRate: number;
  /** Per case and side. */
  maxTrials: number;
  /** Head trials that every case gets. */
  screenTrials: number;
  /** The run is split, so a broad drop is only gathered here and is judged when the shards are merged. */
  isShard: boolean;
  /** The most that chance alone may FAIL the run, by kind of finding. */
  falseAlarm: { regression: number; failing: number; broadDrop: number };
}

/** Up to this many cases, a second look at the head is cheap enough to be the default. */
const SMALL_RUN = 100;

/** `cases` counts the whole run's. Shards divide the budget for single cases between them. */
export function ruleFor(policy: GatePolicy, cases: number, shards?: number): Rule {
  const { threshold, minPassRate, maxTrials, falseAlarm } = policy;
  const own = falseAlarm / (shards ?? 1);
  return {
    isShard: shards !== undefined,
    threshold,
    minPassRate,
    maxTrials,
    screenTrials: Math.min(policy.screenTrials ?? (cases <= SMALL_RUN ? 2 : 1), maxTrials),
    falseAlarm: { regression: 0.6 * own, failing: 0.1 * own, broadDrop: 0.3 * falseAlarm },
  };
}
