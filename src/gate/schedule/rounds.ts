import { hintsAtBroadDrop, judgeRounds, MOST_ROUNDS, screenCounts } from '../../compare/broad-drop.js';
import type { PairOutcome } from '../../compare/e-values.js';
import { allTrials, type Side, tally } from '../../compare/history.js';
import type { Tally } from '../../compare/outcome.js';
import type { Rule } from '../../compare/rule.js';
import { groupBy } from '../../core/group-by.js';
import type { BroadDrop } from '../report.js';
import { type CaseRecord, failsRun, failureOf, together } from './sitting.js';

/** Cases that are tested together, and the fresh pairs that they have given. */
interface Scope {
  suite: string | null;
  records: CaseRecord[];
  pairs: PairOutcome[];
  state: ReturnType<typeof judgeRounds>;
}

/** The whole run, and each suite of several, where the screen hints at a drop. */
function suspectScopes(records: readonly CaseRecord[], rule: Rule): Scope[] {
  const compared = records.filter(
    ({ sitting: { suite, terms }, error }) =>
      suite !== null && terms.hasBase && !terms.isKnownFailing && !error,
  );
  const suites = [...groupBy(compared, (record) => record.sitting.suite)];
  const scopes = suites.length > 1 ? [[null, compared] as const, ...suites] : suites;
  return scopes
    .filter(([, members]) =>
      hintsAtBroadDrop(
        screenCounts(
          members.map(({ history }) => history),
          rule,
        ),
      ),
    )
    .map(([suite, members]) => ({ suite, records: members, pairs: [], state: 'open' }));
}

/** A case that neither side has ever passed can tell them apart no better next time. */
function canTellSidesApart({ history, error }: CaseRecord, rule: Rule): boolean {
  const sides = [allTrials(history, 'base'), allTrials(history, 'head')];
  return !error && sides.every((trials) => trials.length < rule.maxTrials) && tally(sides.flat()).passed > 0;
}

async function runPair(record: CaseRecord, index: number, scopes: readonly Scope[]): Promise<void> {
  const slot = { series: 'round', index } as const;
  const [base, head] = await together([record.sitting.run('base', slot), record.sitting.run('head', slot)]);
  record.history.later.base.push(base);
  record.history.later.head.push(head);
  for (const { suite, pairs } of scopes) {
    if (suite === null || suite === record.sitting.suite)
      pairs.push({ base: base.grade.passed, head: head.grade.passed });
  }
}

function summarise({ suite, pairs, state }: Scope): BroadDrop {
  const of = (side: Side): Tally => ({
    passed: pairs.filter((pair) => pair[side]).length,
    trials: pairs.length,
  });
  return { suite, proved: state === 'proved', base: of('base'), head: of('head') };
}

/** Runs whole rounds of fresh pairs until a broad drop is proved or given up. */
export async function runRounds(records: readonly CaseRecord[], rule: Rule): Promise<BroadDrop[]> {
  const scopes = records.some(failsRun) ? [] : suspectScopes(records, rule);
  const needed = scopes.length / rule.falseAlarm.broadDrop;
  for (let round = 0; round < MOST_ROUNDS && !scopes.some(({ state }) => state === 'proved'); round++) {
    const open = scopes.filter(({ state }) => state === 'open');
    const members = [...new Set(open.flatMap((scope) => scope.records))];
    await together(
      members
        .filter((record) => canTellSidesApart(record, rule))
        .map(async (record) => {
          record.error = await failureOf(runPair(record, round, open));
        }),
    );
    for (const scope of open) scope.state = judgeRounds(scope.pairs, needed);
  }
  return scopes.map(summarise);
}
