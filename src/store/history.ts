// How each case's baseline has done lately. It only steers, so whatever cannot be read is simply not known.

import { z } from 'zod';
import { digest, parseJson } from '../core/json.js';
import type { Trial } from '../schema/trial.js';
import type { PastOutcome } from '../stats/case-record.js';
import type { CaseVersion } from '../suite/suite.js';
import type { Variant } from '../target/target.js';
import { caseFingerprint, caseIdOf, modelIdentity, variantFingerprint } from './identity.js';

export const HISTORY_FILE = 'history.json';

/** Outcomes of one case. Twice as many are kept, so that a repeated run finds those that it recalled. */
const RECALLED = 20;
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
export interface CaseInRun {
  suitePath: string;
  version: CaseVersion;
  base: Variant | null;
  head: Variant;
}

function keysOf({
  suitePath,
  version,
  base,
  head,
}: CaseInRun): Record<'id' | 'form' | 'run' | 'variant', string> {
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

export class History {
  private readonly cases: Map<string, z.infer<typeof fileSchema>['cases'][string]>;
  private readonly today: number;

  constructor(text: string | undefined, now: number) {
    this.today = Math.floor(now / 86_400_000);
    const cases = Object.entries(fileSchema.safeParse(parseJson(text ?? '')).data?.cases ?? {});
    this.cases = new Map(cases.filter(([, { day }]) => this.today - day <= MOST_DAYS));
  }

  private outcomesOf({ id, form }: ReturnType<typeof keysOf>): Outcome[] {
    const known = this.cases.get(id);
    return known?.form === form ? known.outcomes : [];
  }

  /**
   * A run that is repeated sees only what it saw the first time, so it asks for the same trials. The baseline's
   * own samples are left out, since the run draws those from the cache.
   */
  recall(inRun: CaseInRun): PastOutcome[] {
    const keys = keysOf(inRun);
    const outcomes = this.outcomesOf(keys);
    const ownFirst = outcomes.findIndex(({ run }) => run === keys.run);
    return outcomes
      .slice(0, ownFirst < 0 ? undefined : ownFirst)
      .filter(({ variant, sample }) => variant !== keys.variant || sample === undefined)
      .slice(-RECALLED)
      .map(({ variant, missed }) => ({ missed, weight: variant === keys.variant ? 1 : EARLIER_WEIGHT }));
  }

  /** Takes the baseline's trials, or the head's where there is no baseline. */
  add(inRun: CaseInRun, { samples, fresh }: Record<'samples' | 'fresh', readonly Trial[]>): void {
    const keys = keysOf(inRun);
    const { id, form, run, variant } = keys;
    const earlier = this.outcomesOf(keys);
    const isRepeat = earlier.some((outcome) => outcome.run === run);
    const outcomeOf = ({ grade }: Trial, sample?: number): Outcome => {
      const missed = grade.checks.filter(({ passed }) => !passed).map((check) => check.id);
      return { run, variant, sample, missed };
    };
    const unseen = samples
      .map(outcomeOf)
      .filter(({ sample }) => !earlier.some((other) => other.variant === variant && other.sample === sample));
    const own = isRepeat ? [] : [...unseen, ...fresh.map((trial) => outcomeOf(trial))].slice(0, FROM_ONE_RUN);
    this.cases.delete(id);
    this.cases.set(id, { form, day: this.today, outcomes: [...earlier, ...own].slice(-2 * RECALLED) });
  }

  /** How many outcomes a later run recalls when this head is its baseline. */
  countKnown(inRun: Omit<CaseInRun, 'base'>): number {
    const keys = keysOf({ ...inRun, base: null });
    return this.outcomesOf(keys).filter(
      ({ variant, sample }) => variant !== keys.variant || sample === undefined,
    ).length;
  }

  /** Takes a trial of the head that belongs to no comparison, and that no run will draw from the cache. */
  addSpare(inRun: Omit<CaseInRun, 'base'>, { grade }: Trial): void {
    const keys = keysOf({ ...inRun, base: null });
    const { id, form, variant } = keys;
    const earlier = this.outcomesOf(keys);
    const missed = grade.checks.filter(({ passed }) => !passed).map((check) => check.id);
    const outcome = { run: `${variant}+${earlier.length}`, variant, missed };
    this.cases.delete(id);
    this.cases.set(id, { form, day: this.today, outcomes: [...earlier, outcome].slice(-2 * RECALLED) });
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
        outcomes: outcomes.slice(-2 * RECALLED),
      });
    }
  }

  toText(): string {
    return JSON.stringify({ version: 1, cases: Object.fromEntries([...this.cases].slice(-MOST_CASES)) });
  }
}
