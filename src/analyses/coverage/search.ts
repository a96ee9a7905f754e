import { failureOf } from '../../core/async.js';
import { getOrAdd, groupBy } from '../../core/collections.js';
import type { StepgateError } from '../../core/errors.js';
import { CaseSearch, type CaseSource, type ProofTerms } from './case-search.js';

export interface Guards<Instruction, Source> {
  /** At least one case of each was proved. */
  guarded: Map<Instruction, Source[]>;
  /** Some case was not done with these. */
  undecided: Set<Instruction>;
  unsteady: Source[];
  errors: Map<Source, StepgateError>;
}

/** Cases are searched in this many waves at most. A later one need not look for what an earlier one found. */
const WAVES = 8;

/**
 * Finds the instructions whose removal breaks a case. The chance that it calls any other guarded is at most
 * `falseAlarm`. The same trials always give the same search, so a second run finds them all in the cache.
 */
export async function findGuards<
  Instruction extends { path: string },
  Source extends CaseSource<Instruction>,
>(
  instructions: readonly Instruction[],
  sources: readonly Source[],
  { falseAlarm, maxTrials }: ProofTerms,
): Promise<Guards<Instruction, Source>> {
  type Case = { source: Source; search: CaseSearch<Instruction> };
  const cases = sources.map((source): Case => ({ source, search: new CaseSearch(source, instructions) }));
  const guarded = new Map<Instruction, Source[]>();
  const errors = new Map<Source, StepgateError>();
  let proofs = 0;

  /** An error ends one case's search, and leaves open what it had not settled. */
  const attempt = async ({ source }: Case, work: () => Promise<unknown>): Promise<void> => {
    const error = errors.has(source) ? undefined : await failureOf(work());
    if (error) errors.set(source, error);
  };
  const addGuard = (instruction: Instruction, { source }: Case): void =>
    void getOrAdd(guarded, instruction, () => []).push(source);

  async function proveSuspects(wave: readonly Case[]): Promise<void> {
    const suspects = wave
      .filter(({ source }) => !errors.has(source))
      .flatMap((item) =>
        item.search.open.filter((open) => !guarded.has(open)).map((instruction) => ({ item, instruction })),
      )
      // These shares of the false alarms add up to one, however many proofs there come to be.
      .map((suspect) => ({ ...suspect, share: 1 / (++proofs * (proofs + 1)) }));
    await Promise.all(
      [...groupBy(suspects, ({ instruction }) => instruction).values()].map(async (alike) => {
        for (const { item, instruction, share } of alike) {
          if (guarded.has(instruction)) return;
          await attempt(item, async () => {
            const isGuarded = await item.search.prove(instruction, share * falseAlarm, maxTrials);
            if (isGuarded) addGuard(instruction, item);
            if (isGuarded !== undefined) item.search.close([instruction]);
          });
        }
      }),
    );
  }

  await Promise.all(cases.map((item) => attempt(item, () => item.search.screen())));
  const useful = cases.filter(({ search }) => search.open.length > 0);
  // Neighbours in a suite often guard the same instruction, so they go in different waves.
  for (const wave of groupBy(useful, (item) => useful.indexOf(item) % WAVES).values()) {
    const known = new Set(guarded.keys());
    await Promise.all(wave.map((item) => attempt(item, () => item.search.narrow(known))));
    await proveSuspects(wave);
  }
  // Last, since it changes no instruction's status.
  const alsoGuard = async (item: Case): Promise<void> => {
    const candidates = item.search.open.filter((open) => guarded.has(open));
    for (const instruction of await item.search.alsoGuards(candidates)) addGuard(instruction, item);
  };
  await Promise.all(useful.map((item) => attempt(item, () => alsoGuard(item))));

  return {
    guarded,
    undecided: new Set(cases.flatMap(({ search }) => search.open).filter((open) => !guarded.has(open))),
    unsteady: cases.filter(({ search }) => search.isUnsteady).map(({ source }) => source),
    errors,
  };
}
