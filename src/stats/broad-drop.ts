import { allSettledOrThrow, failureOf } from '../core/async.js';
import { groupBy } from '../core/collections.js';
import type { BroadDrop } from '../schema/report.js';
import type { Tally } from '../schema/trial.js';
import { type CaseRecord, failsRun, isPastRecording, pairOf } from './case-record.js';
import { allTrials, type CaseTrials, missesOf, type Side, tally } from './case-trials.js';
import { type PairOutcome, signEValue } from './e-values.js';
import type { Rule } from './rule.js';

const MOST_ROUNDS = 8;

/**
 * When whole rounds are worth their cost. The head's excess of misses is in standard errors. A faint
 * one counts only if the head misses often, since one lucky base trial a case explains it otherwise.
 */
const HINT = { leastMisses: 4, clearExcess: 2, faintExcess: 1, oftenMissed: 0.1 };
/** A shard sees only a part of a drop, so less is enough for it. */
const HINT_IN_SHARD = { leastMisses: 2, clearExcess: 1, faintExcess: 0, oftenMissed: 0.1 };

/** What is tested for a drop: each suite, and the whole run (null) when there are several. */
export function dropScopes<T>(
  items: readonly T[],
  suiteOf: (item: T) => string | null,
): [suite: string | null, members: T[]][] {
  const suites = [...groupBy(items, suiteOf)];
  return suites.length > 1 ? [[null, [...items]], ...suites] : suites;
}

/** The trials that every case got, whatever its outcome. Later ones would bias the count. */
interface ScreenCounts {
  base: Tally;
  head: Tally;
}

function screenCounts(histories: readonly CaseTrials[], rule: Rule): ScreenCounts {
  return {
    base: tally(histories.flatMap(({ screen }) => screen.base.slice(0, 1))),
    head: tally(histories.flatMap(({ screen }) => screen.head.slice(0, rule.screenTrials))),
  };
}

/** Whether the screen hints that many cases each fell a little. */
function hintsAtBroadDrop({ base, head }: ScreenCounts, rule: Rule): boolean {
  const hint = rule.isShard ? HINT_IN_SHARD : HINT;
  if (base.trials === 0 || missesOf(head) < hint.leastMisses) return false;
  const missRate = missesOf(head) / head.trials;
  const fall = missRate - missesOf(base) / base.trials;
  const pooled = (missesOf(head) + missesOf(base)) / (head.trials + base.trials);
  const standardError = Math.sqrt(pooled * (1 - pooled) * (1 / head.trials + 1 / base.trials));
  return fall > (missRate >= hint.oftenMissed ? hint.faintExcess : hint.clearExcess) * standardError;
}

function disagreements(pairs: readonly PairOutcome[]): { lost: number; won: number } {
  return {
    lost: pairs.filter(({ base, head }) => base && !head).length,
    won: pairs.filter(({ base, head }) => head && !base).length,
  };
}

/** Read only after a whole round: within one, the order in which pairs end could favour a side. */
function judgeRounds(pairs: readonly PairOutcome[], needed: number): 'proved' | 'cleared' | 'open' {
  const { lost, won } = disagreements(pairs);
  const evidence = signEValue(lost, won);
  if (evidence >= needed) return 'proved';
  return evidence < 0.5 || pairs.every((pair) => pair.head) ? 'cleared' : 'open';
}

const SHARD_MARGIN = 100;

type Pair = PairOutcome & { suite: string | null };

/** Cases that are tested together, and the fresh pairs that they have given. */
interface DropScope {
  suite: string | null;
  records: CaseRecord[];
  pairs: PairOutcome[];
  state: ReturnType<typeof judgeRounds>;
}

/** The whole run, and each suite of several, where the screen hints at a drop. */
function suspectScopes(records: readonly CaseRecord[], rule: Rule): DropScope[] {
  const compared = records.filter(
    ({ source: { suite, terms }, error }) =>
      suite !== null && terms.hasBase && !terms.isKnownFailing && !error,
  );
  const counts = (members: readonly CaseRecord[]): ScreenCounts =>
    screenCounts(
      members.map(({ trials }) => trials),
      rule,
    );
  return dropScopes(compared, (record) => record.source.suite)
    .filter(([, members]) => hintsAtBroadDrop(counts(members), rule))
    .map(([suite, members]) => ({ suite, records: members, pairs: [], state: 'open' }));
}

/** A case that neither side has ever passed can tell them apart no better next time. */
function canTellSidesApart({ trials, error }: CaseRecord, rule: Rule): boolean {
  const sides = [allTrials(trials, 'base'), allTrials(trials, 'head')];
  return !error && sides.every((side) => side.length < rule.maxTrials) && tally(sides.flat()).passed > 0;
}

async function runPair(record: CaseRecord, index: number): Promise<Pair> {
  const slot = { series: 'round', index } as const;
  const { base, head } = await pairOf(record.source.run('base', slot), record.source.run('head', slot));
  record.trials.later.base.push(base);
  record.trials.later.head.push(head);
  return { suite: record.source.suite, base: base.grade.passed, head: head.grade.passed };
}

async function runRound(
  scopes: readonly DropScope[],
  index: number,
  rule: Rule,
  records: readonly CaseRecord[],
): Promise<Pair[]> {
  const members = [...new Set(scopes.flatMap((scope) => scope.records))];
  const pairs = members
    .filter((record) => canTellSidesApart(record, rule))
    .map(async (record) => {
      const pair = runPair(record, index);
      const error = await failureOf(pair);
      if (!isPastRecording(error, records)) record.error = error;
      return error ? [] : [await pair];
    });
  return (await allSettledOrThrow(pairs)).flat();
}

function summarise(suite: string | null, pairs: readonly PairOutcome[], proved: boolean): BroadDrop {
  const of = (side: Side): Tally => ({
    passed: pairs.filter((pair) => pair[side]).length,
    trials: pairs.length,
  });
  return { suite, proved, base: of('base'), head: of('head'), ...disagreements(pairs) };
}

/** Runs whole rounds of fresh pairs until a broad drop is proved or given up. A shard gives each suite's pairs. */
export async function runRounds(records: readonly CaseRecord[], rule: Rule): Promise<BroadDrop[]> {
  const scopes = records.some(failsRun) ? [] : suspectScopes(records, rule);
  const needed = scopes.length / rule.falseAlarm.broadDrop;
  let all: Pair[] = [];
  for (let round = 0; round < MOST_ROUNDS && !scopes.some(({ state }) => state === 'proved'); round++) {
    const open = scopes.filter(({ state }) => state === 'open');
    const pairs = await runRound(open, round, rule, records);
    all = all.concat(pairs);
    for (const scope of open) {
      scope.pairs = scope.pairs.concat(pairs.filter(({ suite }) => suite === (scope.suite ?? suite)));
      // The merged bar can be higher than a shard knows, so a shard gathers more than it would need alone.
      scope.state = judgeRounds(scope.pairs, rule.isShard ? needed * SHARD_MARGIN : needed);
    }
  }
  if (rule.isShard)
    return [...groupBy(all, ({ suite }) => suite)].map(([suite, pairs]) => summarise(suite, pairs, false));
  return scopes.map(({ suite, pairs, state }) => summarise(suite, pairs, state === 'proved'));
}
