// What one case can tell of a target's instructions. Only a proof is evidence: all else here chooses what to prove.

import { allSettledOrThrow } from '../../core/async.js';
import { groupBy, sum } from '../../core/collections.js';
import { TrialError } from '../../core/errors.js';
import type { Trial } from '../../schema/trial.js';
import type { BySide } from '../../stats/case-trials.js';
import { type PairOutcome, regressionEValue } from '../../stats/e-values.js';
import type { GatePolicy } from '../../suite/config.js';

/** Gives one case's trials. Each method rejects with a StepgateError when its trial cannot be evaluated. */
export interface CaseSource<Instruction> {
  /** Of the whole target. */
  sample(index: number): Promise<Trial>;
  without(removed: readonly Instruction[], index: number): Promise<Trial>;
  /** Fresh trials, with the instruction as the base and without it as the head. */
  pair(removed: Instruction, index: number): Promise<BySide<Trial>>;
}

export type ProofTerms = Pick<GatePolicy, 'falseAlarm' | 'maxTrials'>;

/** How far misses must outnumber passes, or passes misses, to settle whether a removal breaks the case. */
const LEAD = { misses: 2, passes: 3 };
/** A case is steady once it has this many passes, and two more for each miss. As many misses rule that out. */
const STEADY = 3;
/** How often a case is taken to miss once a removal has broken it, and before. */
const MISS_RATES = { broken: 0.85, whole: 0.08 };
/** The belief at which an instruction is worth trying alone. */
const LIKELY = 0.75;
/** The evidence below which a proof is given up. */
const HOPELESS = 0.1;
const PERFECT_PAIR: PairOutcome = { base: true, head: false };

export class CaseSearch<Instruction extends { path: string }> {
  /** Those that it may still turn out to guard. */
  open: Instruction[];
  /** It misses too often with the whole target to guard anything. */
  isUnsteady = false;
  /** Checks that miss with the whole target too, and so say nothing of a removal. */
  private excused = new Set<string>();
  private trials = 0;

  constructor(
    private readonly source: CaseSource<Instruction>,
    instructions: readonly Instruction[],
  ) {
    this.open = [...instructions];
  }

  /** Leaves nothing open unless the case does worse without the target, or half of it, and is steady with it. Then leaves only what it reads. */
  async screen(): Promise<void> {
    this.open = await this.breakingGroup();
    if (this.open.length === 0) return;
    const samples: Trial[] = [];
    const misses = (): number => samples.filter(({ grade }) => !grade.passed).length;
    while (misses() < STEADY && samples.length - misses() < STEADY + 2 * misses())
      samples.push(await this.source.sample(samples.length));
    const isRead = ({ path }: Instruction): boolean =>
      samples.some(({ trace }) => trace.seen?.includes(path) ?? true);
    this.open = this.open.filter(isRead);
    if (misses() < STEADY) return;
    const checks = samples.flatMap(({ grade }) => grade.checks);
    this.excused = new Set(checks.filter(({ passed }) => !passed).map(({ id }) => id));
    this.isUnsteady = checks.every(({ id }) => this.excused.has(id));
    if (this.isUnsteady || !(await this.breaksWithout(this.open))) this.close(this.open);
  }

  /**
   * Leaves open only the instructions that seem to break it alone, apart from those `known` to be guarded.
   * One that breaks it only along with others stays in the target from then on, so those others no longer matter.
   */
  async narrow(known: ReadonlySet<Instruction>): Promise<void> {
    let group = this.open.filter((instruction) => !known.has(instruction));
    let isBroken = group.length === this.open.length;
    while (group.length > 0 && (isBroken || (await this.breaksWithout(group)))) {
      const suspect = await this.bisect(group);
      if (group.length > 1 && !(await this.breaksWithout([suspect]))) this.close([suspect]);
      group = group.filter((instruction) => instruction !== suspect);
      isBroken = false;
    }
    this.close(group);
  }

  /** Those of some guarded instructions without each of which this case misses too, three times in three. */
  async alsoGuards(guarded: readonly Instruction[]): Promise<Instruction[]> {
    if (guarded.length === 0 || (await this.holdsWithout(guarded))) return [];
    if (guarded.length === 1)
      return (await this.holdsWithout(guarded)) || (await this.holdsWithout(guarded)) ? [] : [...guarded];
    const half = Math.ceil(guarded.length / 2);
    return [
      ...(await this.alsoGuards(guarded.slice(0, half))),
      ...(await this.alsoGuards(guarded.slice(half))),
    ];
  }

  /** Whether the removal lowers the case's pass rate, with at most `falseAlarm` chance of a wrong yes. Undefined when `mostPairs` did not tell. */
  async prove(instruction: Instruction, falseAlarm: number, mostPairs: number): Promise<boolean | undefined> {
    const pairs: PairOutcome[] = [];
    while (pairs.length < mostPairs) {
      // After a first look, all the pairs that it would take at best run together.
      const best = [...pairs, PERFECT_PAIR];
      while (pairs.length > 1 && best.length < mostPairs && regressionEValue(best) < 1 / falseAlarm)
        best.push(PERFECT_PAIR);
      const run = await allSettledOrThrow(
        best.slice(pairs.length).map((_, index) => this.source.pair(instruction, pairs.length + index)),
      );
      for (const { base, head } of run) {
        pairs.push({ base: this.holds(base), head: this.holds(head) });
        const evidence = regressionEValue(pairs);
        if (evidence >= 1 / falseAlarm || evidence < HOPELESS) return evidence >= 1;
      }
    }
    return undefined;
  }

  close(instructions: readonly Instruction[]): void {
    const closed = new Set(instructions);
    this.open = this.open.filter((instruction) => !closed.has(instruction));
  }

  /**
   * A limit or an exception matters only while its rule stands, so a case that passes with nothing may still miss with
   * half. These halves part neighbours, and the end of a file from its start.
   */
  private async breakingGroup(): Promise<Instruction[]> {
    if (await this.breaksWithout(this.open)) return this.open;
    const files = [...groupBy(this.open, ({ path }) => path).values()];
    const halves = [
      files.flatMap((own) => own.filter((_, index) => index % 2 === 0)),
      files.flatMap((own) => own.filter((_, index) => index % 2 === 1)),
      files.flatMap((own) => own.slice(Math.ceil(own.length / 2))),
    ];
    for (const half of this.open.length > 1 ? halves : []) {
      if (half.length > 0 && !(await this.holdsWithout(half)) && (await this.breaksWithout(half)))
        return half;
    }
    return [];
  }

  private holds({ grade }: Trial): boolean {
    return grade.checks.every(({ id, passed }) => passed || this.excused.has(id));
  }

  /** A target with most of its text gone may not run at all, which only says to remove less. */
  private async holdsWithout(removed: readonly Instruction[]): Promise<boolean> {
    try {
      return this.holds(await this.source.without(removed, this.trials++));
    } catch (error) {
      if (error instanceof TrialError && removed.length > 1) return false;
      throw error;
    }
  }

  private async breaksWithout(removed: readonly Instruction[]): Promise<boolean> {
    let lead = 0;
    while (-LEAD.passes < lead && lead < LEAD.misses) lead += (await this.holdsWithout(removed)) ? -1 : 1;
    return lead > 0;
  }

  /**
   * The instruction at which the case breaks, when the group is removed from its start onwards. Each trial cuts the
   * odds in half and only shifts them, so one stray outcome does not send the search the wrong way for good.
   */
  private async bisect(group: readonly Instruction[]): Promise<Instruction> {
    let beliefs = group.map(() => 1 / group.length);
    for (let left = 4 * Math.log2(group.length); left > 0 && Math.max(...beliefs) < LIKELY; left--) {
      let below = 0;
      const gaps = beliefs.slice(0, -1).map((belief) => {
        below += belief;
        return Math.abs(below - 0.5);
      });
      const last = gaps.indexOf(Math.min(...gaps));
      const held = await this.holdsWithout(group.slice(0, last + 1));
      const weights = beliefs.map((belief, index) => {
        const missRate = index <= last ? MISS_RATES.broken : MISS_RATES.whole;
        return belief * (held ? 1 - missRate : missRate);
      });
      const total = sum(weights);
      beliefs = weights.map((weight) => weight / total);
    }
    return group[beliefs.indexOf(Math.max(...beliefs))] as Instruction;
  }
}
