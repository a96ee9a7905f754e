import { allSettledOrThrow, failureOf } from '../core/async.js';
import { groupBy } from '../core/collections.js';
import type { BroadDrop } from '../schema/report.js';
import type { Tally, Trial } from '../schema/trial.js';
import { type CaseRecord, failsRun, isPastRecording, pairOf } from './case-record.js';
import {
  addTallies,
  allTrials,
  type BySide,
  checksHeld,
  isUnaffected,
  judgedChecks,
  missesOf,
  NO_TRIALS,
  type Side,
  tally,
} from './case-trials.js';
import { signEValue } from './e-values.js';
import type { Rule } from './rule.js';
import type { Steering } from './steering.js';

const MOST_ROUNDS = 8;
/** The merged bar can be higher than a shard knows, so a shard gathers more than it would need alone. */
const SHARD_MARGIN = 100;

/** What is tested for a drop: each suite, and the whole run (null) when there are several. */
export function dropScopes<T>(
  items: readonly T[],
  suiteOf: (item: T) => string | null,
): [suite: string | null, members: T[]][] {
  const suites = [...groupBy(items, suiteOf)];
  return suites.length > 1 ? [[null, [...items]], ...suites] : suites;
}

/** One trial of each side. Each is counted as a whole, or in a benchmark by its checks. */
type Pair = BySide<Tally> & { suite: string | null };

function summarise(suite: string | null, pairs: readonly Pair[]): BroadDrop {
  const total = (side: Side): Tally => pairs.map((pair) => pair[side]).reduce(addTallies, NO_TRIALS);
  const losses = (side: Side, other: Side): number =>
    pairs.filter((pair) => missesOf(pair[side]) > missesOf(pair[other])).length;
  const [lost, won] = [losses('head', 'base'), losses('base', 'head')];
  return { suite, proved: false, base: total('base'), head: total('head'), lost, won };
}

/** A case that neither side has ever passed can tell them apart no better next time. */
function canTellSidesApart({ trials, source, error }: CaseRecord, rule: Rule): boolean {
  const sides = [allTrials(trials, 'base'), allTrials(trials, 'head')];
  const hasHeld = judgedChecks(trials, source.terms).some((check) => tally(sides.flat(), check).passed > 0);
  return !error && hasHeld && sides.every((side) => side.length < rule.maxTrials);
}

async function runPair({ source, trials }: CaseRecord, index: number): Promise<Pair> {
  const slot = { series: 'round', index } as const;
  const { base, head } = await pairOf(source.run('base', slot), source.run('head', slot));
  trials.later.base.push(base);
  trials.later.head.push(head);
  const count = (trial: Trial): Tally => (source.terms.byAssertion ? checksHeld([trial]) : tally([trial]));
  return { suite: source.suite, base: count(base), head: count(head) };
}

async function runRound(records: readonly CaseRecord[], index: number, rule: Rule): Promise<Pair[]> {
  const pairs = records
    .filter((record) => canTellSidesApart(record, rule))
    .map(async (record) => {
      const pair = runPair(record, index);
      const error = await failureOf(pair);
      if (!isPastRecording(error, rule)) record.error = error;
      return error ? [] : [await pair];
    });
  return (await allSettledOrThrow(pairs)).flat();
}

/**
 * Runs whole rounds of fresh pairs until a broad drop is proved or given up. They are read only after a whole
 * round: within one, the order in which pairs end could favour a side. A shard gives each suite's pairs.
 */
export async function runRounds(
  records: readonly CaseRecord[],
  steering: Steering,
  rule: Rule,
): Promise<BroadDrop[]> {
  if (records.some(failsRun)) return [];
  const compared = records.filter(
    ({ source: { suite, terms }, trials, error }) =>
      suite !== null && terms.hasBase && !terms.isKnownFailing && !error && !isUnaffected(trials),
  );
  const all = dropScopes(compared, (record) => record.source.suite);
  const scopes = all
    .filter(([, members]) =>
      steering.suspectsBroadDrop(members, { count: 0, evidence: 1, headMisses: 0 }, all.length),
    )
    .map(([suite, members]) => ({ members, drop: summarise(suite, []) }));
  const needed = (scopes.length / rule.falseAlarm.broadDrop) * (rule.isShard ? SHARD_MARGIN : 1);

  const open = new Set(scopes);
  let gathered: Pair[] = [];
  for (let count = 1; count <= MOST_ROUNDS && !scopes.some(({ drop }) => drop.proved); count++) {
    const members = new Set([...open].flatMap((scope) => scope.members));
    gathered = gathered.concat(await runRound([...members], count - 1, rule));
    for (const scope of open) {
      const { suite } = scope.drop;
      const pairs = suite === null ? gathered : gathered.filter((pair) => pair.suite === suite);
      const drop = summarise(suite, pairs);
      const evidence = signEValue(drop.lost, drop.won);
      scope.drop = { ...drop, proved: evidence >= needed };
      const rounds = { count, evidence, headMisses: missesOf(drop.head) };
      if (!steering.suspectsBroadDrop(scope.members, rounds, all.length)) open.delete(scope);
    }
  }
  if (!rule.isShard) return scopes.map(({ drop }) => drop);
  return [...groupBy(gathered, ({ suite }) => suite)].map(([suite, pairs]) => summarise(suite, pairs));
}
