// How each case's baseline has done lately. It only steers, so whatever cannot be read is simply not known.

import { z } from 'zod';
import { digest, parseJson } from '../core/json.js';
import type { Trial } from '../schema/trial.js';
import type { PastOutcome } from '../stats/case-record.js';
import type { CaseVersion } from '../suite/suite.js';
import type { Variant } from '../target/target.js';
import { caseFingerprint, caseIdOf, modelIdentity, variantFingerprint } from './identity.js';

const MOST_OUTCOMES = 20;
const MOST_CASES = 20_000;
const MOST_DAYS = 60;
/** What an outcome counts for once the target has been edited since. */
export const EARLIER_WEIGHT = 0.7;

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

  /** A run does not see what it wrote itself, so that running it again asks for the same trials. */
  private ofOtherRuns({ id, form, run }: ReturnType<typeof keysOf>): Outcome[] {
    const known = this.cases.get(id);
    const outcomes = known?.form === form ? known.outcomes : [];
    return outcomes.filter((outcome) => outcome.run !== run).slice(-MOST_OUTCOMES);
  }

  /** The baseline's own samples are left out, since the run draws those from the cache. */
  recall(inRun: CaseInRun): PastOutcome[] {
    const keys = keysOf(inRun);
    return this.ofOtherRuns(keys)
      .filter(({ variant, sample }) => variant !== keys.variant || sample === undefined)
      .map(({ variant, missed }) => ({ missed, weight: variant === keys.variant ? 1 : EARLIER_WEIGHT }));
  }

  /** Takes the baseline's trials, or the head's where there is no baseline. */
  add(inRun: CaseInRun, { samples, fresh }: Record<'samples' | 'fresh', readonly Trial[]>): void {
    const keys = keysOf(inRun);
    const { id, form, run, variant } = keys;
    const earlier = this.ofOtherRuns(keys);
    const outcomeOf = ({ grade }: Trial, sample?: number): Outcome => {
      const missed = grade.checks.filter(({ passed }) => !passed).map((check) => check.id);
      return { run, variant, sample, missed };
    };
    const unseen = samples
      .map(outcomeOf)
      .filter(({ sample }) => !earlier.some((other) => other.variant === variant && other.sample === sample));
    const own = [...unseen, ...fresh.map((trial) => outcomeOf(trial))].slice(0, MOST_OUTCOMES / 2);
    this.cases.delete(id);
    this.cases.set(id, { form, day: this.today, outcomes: [...earlier, ...own] });
  }

  toText(): string {
    return JSON.stringify({ version: 1, cases: Object.fromEntries([...this.cases].slice(-MOST_CASES)) });
  }
}
