// How each case's baseline has done lately. It only steers, so whatever cannot be read is simply not known.

import { z } from 'zod';
import { digest, parseJson } from '../core/json.js';
import type { Trial } from '../schema/trial.js';
import type { PastOutcome } from '../stats/case-record.js';
import type { CaseVersion } from '../suite/suite.js';
import type { Variant } from '../target/target.js';
import { caseFingerprint, caseIdOf, modelIdentity, variantFingerprint } from './identity.js';

export const HISTORY_FILE = 'history.json';

/** Outcomes of one case. */
const RECALLED = 20;
/** More than are recalled, so that a repeated run finds those that it recalled the first time. */
const KEPT = 2 * RECALLED;
const FROM_ONE_RUN = 10;
const MOST_CASES = 20_000;
const MOST_DAYS = 60;
/** What an outcome counts for once the target has been edited since. */
export const EARLIER_WEIGHT = 0.8;

const outcomeSchema = z.object({
  /** The two sides of the run that saw it, and the variant that gave it. */
  run: z.string(),
  variant: z.string(),
  /** Its index, when it is a sample, which every run on that variant shares. */
  sample: z.number().optional(),
  missed: z.array(z.string()),
});

const fileSchema = z.object({
  version: z.literal(1),
  /** By case id and model, least recently run first. */
  cases: z.record(
    z.string(),
    z.object({ form: z.string(), day: z.number(), outcomes: z.array(outcomeSchema) }),
  ),
});

type Outcome = z.infer<typeof outcomeSchema>;

/** One case in one run. */
interface CaseInRun {
  suitePath: string;
  version: CaseVersion;
  base: Variant | null;
  head: Variant;
}

type Keys = Record<'id' | 'form' | 'run' | 'variant', string>;

function keysOf({ suitePath, version, base, head }: CaseInRun): Keys {
  const short = (...parts: unknown[]): string => digest(...parts).slice(0, 8);
  const nameOf = (side: Variant): unknown => [
    variantFingerprint(side),
    side.target.runsCode && side.target.revision.sha,
  ];
  const variant = base ?? head;
  return {
    id: digest(caseIdOf(suitePath, version), modelIdentity(variant.model)),
    form: short(caseFingerprint(version)),
    run: short(nameOf(variant), nameOf(head)),
    variant: short(nameOf(variant)),
  };
}

const missedIn = ({ grade }: Trial): string[] =>
  grade.checks.filter(({ passed }) => !passed).map(({ id }) => id);

/** A run draws its own baseline's samples from the cache, so it must not count them again. */
const isDrawnAgain = ({ variant, sample }: Outcome, keys: Keys): boolean =>
  variant === keys.variant && sample !== undefined;

export class History {
  private readonly cases: Map<string, z.infer<typeof fileSchema>['cases'][string]>;
  private readonly today: number;

  constructor(text: string | undefined, now: number) {
    this.today = Math.floor(now / 86_400_000);
    const cases = Object.entries(fileSchema.safeParse(parseJson(text ?? '')).data?.cases ?? {});
    this.cases = new Map(cases.filter(([, { day }]) => this.today - day <= MOST_DAYS));
  }

  private outcomesOf({ id, form }: Keys): Outcome[] {
    const known = this.cases.get(id);
    return known?.form === form ? known.outcomes : [];
  }

  /** Moves the case to the end, as the most recently run. */
  private append(keys: Keys, added: readonly Outcome[]): void {
    const outcomes = [...this.outcomesOf(keys), ...added].slice(-KEPT);
    this.cases.delete(keys.id);
    this.cases.set(keys.id, { form: keys.form, day: this.today, outcomes });
  }

  /** A run that is repeated sees only what it saw the first time, so it asks for the same trials. */
  recall(inRun: CaseInRun): PastOutcome[] {
    const keys = keysOf(inRun);
    const outcomes = this.outcomesOf(keys);
    const ownFirst = outcomes.findIndex(({ run }) => run === keys.run);
    return outcomes
      .slice(0, ownFirst < 0 ? undefined : ownFirst)
      .filter((outcome) => !isDrawnAgain(outcome, keys))
      .slice(-RECALLED)
      .map(({ variant, missed }) => ({ missed, weight: variant === keys.variant ? 1 : EARLIER_WEIGHT }));
  }

  /** Takes the baseline's trials, or the head's where there is no baseline. */
  add(inRun: CaseInRun, { samples, fresh }: Record<'samples' | 'fresh', readonly Trial[]>): void {
    const keys = keysOf(inRun);
    const { run, variant } = keys;
    const earlier = this.outcomesOf(keys);
    const isRepeat = earlier.some((outcome) => outcome.run === run);
    const outcomeOf = (trial: Trial, sample?: number): Outcome => ({
      run,
      variant,
      sample,
      missed: missedIn(trial),
    });
    const unseen = samples
      .map(outcomeOf)
      .filter(({ sample }) => !earlier.some((other) => other.variant === variant && other.sample === sample));
    const own = isRepeat ? [] : [...unseen, ...fresh.map((trial) => outcomeOf(trial))].slice(0, FROM_ONE_RUN);
    this.append(keys, own);
  }

  /** How many outcomes a later run recalls when this head is its baseline. */
  countKnown(inRun: Omit<CaseInRun, 'base'>): number {
    const keys = keysOf({ ...inRun, base: null });
    return this.outcomesOf(keys).filter((outcome) => !isDrawnAgain(outcome, keys)).length;
  }

  /** Takes a trial of the head that belongs to no comparison, and that no run will draw from the cache. */
  addSpare(inRun: Omit<CaseInRun, 'base'>, trial: Trial): void {
    const keys = keysOf({ ...inRun, base: null });
    const { variant } = keys;
    this.append(keys, [
      { run: `${variant}+${this.outcomesOf(keys).length}`, variant, missed: missedIn(trial) },
    ]);
  }

  /** Adds what another branch has seen. It comes after this one's own, so a repeated run recalls what it did before. */
  absorb(other: History): void {
    for (const [id, theirs] of other.cases) {
      const own = this.cases.get(id);
      if (own?.form !== theirs.form) {
        if (!own || own.day < theirs.day) this.cases.set(id, theirs);
        continue;
      }
      const isKnown = ({ run, variant, sample }: Outcome): boolean =>
        own.outcomes.some(
          (known) =>
            known.run === run ||
            (sample !== undefined && known.variant === variant && known.sample === sample),
        );
      const outcomes = [...own.outcomes, ...theirs.outcomes.filter((outcome) => !isKnown(outcome))];
      this.cases.set(id, {
        ...own,
        day: Math.max(own.day, theirs.day),
        outcomes: outcomes.slice(-KEPT),
      });
    }
  }

  toText(): string {
    return JSON.stringify({ version: 1, cases: Object.fromEntries([...this.cases].slice(-MOST_CASES)) });
  }
}
