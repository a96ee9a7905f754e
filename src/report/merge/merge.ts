import { groupBy, sum } from '../../core/collections.js';
import { distinctProblems, InputError } from '../../core/errors.js';
import { listOf } from '../../core/wording.js';
import type { BroadDrop, Report, RunUsage, ShardPart, TargetReport } from '../../schema/report.js';
import { usageFrom } from '../../schema/trace.js';
import type { Tally } from '../../schema/trial.js';
import { dropScopes } from '../../stats/broad-drop.js';
import { signEValue } from '../../stats/e-values.js';
import { stoppedShort, verdictOfStop } from '../assemble/cuts.js';
import { joinModels } from '../assemble/models.js';
import { reportTarget } from '../assemble/target-report.js';
import { type Reported, withUnnoticed } from '../assemble/unnoticed.js';
import { joinEdits } from '../assemble/unseen.js';
import { conclude } from '../assemble/verdict.js';
import { casesOf } from '../case-facts.js';

/** A shard's report, and where it was found. */
export interface FoundReport {
  place: string;
  report: Report;
}

type Part = Report & { shard: ShardPart };

const RUN_AGAIN = 'Run every shard of one commit with the same settings, and merge them all.';

/** Every shard of one run, once each and in order. Anything else could leave cases unevaluated. */
function completeSet(found: readonly FoundReport[]): [Part, ...Part[]] {
  const refuse = (fault: string): never => {
    throw new InputError(`${fault} ${RUN_AGAIN}`);
  };
  const parts = found
    .map(({ place, report }) => ({
      ...report,
      place,
      shard: report.shard ?? refuse(`${place} was not run with --shard.`),
    }))
    .sort((a, b) => a.shard.index - b.shard.index);
  const [first = refuse('No report.json of a shard was found.'), ...rest] = parts;
  // A shard that stopped before it had a plan has no identity, and its own error says more.
  const planned = parts.filter(({ shard }) => shard.run !== null);
  const stranger =
    rest.find(({ shard }) => shard.count !== first.shard.count) ??
    planned.find(({ shard }) => shard.run !== planned[0]?.shard.run);
  if (stranger) refuse(`${stranger.place} and ${first.place} are shards of different runs.`);

  const byIndex = groupBy(parts, ({ shard }) => shard.index);
  const named = (index: number): string => `${index}/${first.shard.count}`;
  for (const [index, same] of byIndex) {
    if (same.length > 1)
      refuse(`Shard ${named(index)} is repeated, in ${listOf(same.map(({ place }) => place))}.`);
  }
  const missing = Array.from({ length: first.shard.count }, (_, index) => index + 1).filter(
    (index) => !byIndex.has(index),
  );
  if (missing.length > 0) refuse(`There is no report of shard ${listOf(missing.map(named))}.`);
  return [first, ...rest];
}

/**
 * Each shard stopped its rounds on its own trials alone, and the shards are independent, so their
 * pairs may be pooled into one e-value. No shard claims a drop itself, so the budget is spent once.
 */
export function poolRounds(rounds: readonly BroadDrop[], falseAlarm: number): BroadDrop[] {
  const scopes = dropScopes(rounds, ({ suite }) => suite);
  return scopes.map(([suite, own]) => {
    const tallyOf = (side: 'base' | 'head'): Tally => ({
      passed: sum(own.map((drop) => drop[side].passed)),
      trials: sum(own.map((drop) => drop[side].trials)),
    });
    const lost = sum(own.map((drop) => drop.lost));
    const won = sum(own.map((drop) => drop.won));
    const proved = signEValue(lost, won) >= scopes.length / falseAlarm;
    return { suite, proved, base: tallyOf('base'), head: tallyOf('head'), lost, won };
  });
}

function mergeTargets(parts: readonly Part[], broadDrops: readonly BroadDrop[]): TargetReport[] {
  const pieces = parts.flatMap(({ targets, shard }) =>
    targets.map((target, index) => ({ target, basis: shard.targets[index] })),
  );
  const merged = [...groupBy(pieces, ({ target }) => target.tool).values()].flatMap((own): Reported[] => {
    const bases = own.flatMap(({ basis }) => basis ?? []);
    const targets = own.map(({ target }) => target);
    const [first] = bases;
    if (!first) return targets.map((target) => ({ target }));
    const basis = {
      ...(bases.find(({ change }) => change !== 'unchanged') ?? first),
      baselineFaults: [...new Set(bases.flatMap(({ baselineFaults }) => baselineFaults))],
      needsLift: bases.some(({ needsLift }) => needsLift),
      needsPass: bases.some(({ needsPass }) => needsPass),
      toolFiles: bases.flatMap(({ toolFiles }) => toolFiles),
      editedLines: bases.find(({ editedLines }) => editedLines)?.editedLines,
      edit: parts.some(stoppedShort) ? undefined : joinEdits(bases.map(({ edit }) => edit)),
    };
    const cases = casesOf({ targets });
    if (cases.length === 0 && !basis.edit) return [];
    cases.sort((a, b) => a.suite.localeCompare(b.suite, 'en') || a.line - b.line);
    const target = reportTarget(basis, {
      cases,
      diffs: targets.flatMap(({ diffs }) => diffs),
      broadDrops,
      isWhole: true,
    });
    return [{ target, basis }];
  });
  const targets = parts.some(({ stop }) => stop) ? merged.map(({ target }) => target) : withUnnoticed(merged);
  return targets.sort((a, b) => a.tool.localeCompare(b.tool, 'en'));
}

function mergeUsage(usages: readonly RunUsage[]): RunUsage {
  const total = (key: keyof RunUsage): number => sum(usages.map((usage) => usage[key] ?? 0));
  return {
    requests: total('requests'),
    ...usageFrom(total),
    cost: usages.some(({ cost }) => cost !== undefined) ? total('cost') : undefined,
    trials: total('trials'),
    cachedTrials: total('cachedTrials'),
    seconds: Math.max(...usages.map(({ seconds }) => seconds)),
  };
}

/** One report from a run's shards. Throws an InputError when one is missing, repeated or mismatched. */
export function mergeReports(found: readonly FoundReport[]): Report {
  const parts = completeSet(found);
  const { shard, schemaVersion, base, head, headIsWorkingTree, fromFork, directory, createdAt, failOn } =
    parts.find((part) => part.shard.run !== null) ?? parts[0];
  const broadDrops = poolRounds(
    parts.flatMap((part) => part.broadDrops),
    shard.broadDropFalseAlarm,
  );
  const stops = parts.flatMap(({ stop }) => stop ?? []);
  const models = parts.flatMap((part) => part.models ?? []);
  const findings = {
    base,
    targets: mergeTargets(parts, broadDrops),
    reformatted: parts.find((part) => part.reformatted)?.reformatted,
    broadDrops,
    flags: [...new Set(parts.flatMap(({ flags }) => flags))],
    // A stop that only flags must not hide one that is an error.
    stop: stops.find((stop) => verdictOfStop(stop, shard.withoutKey) === 'ERROR') ?? stops[0],
  };
  return {
    schemaVersion,
    ...conclude(findings, shard.withoutKey),
    ...findings,
    ...{ head, headIsWorkingTree, fromFork, directory, createdAt, failOn },
    tipLines: parts.some(({ tipLines }) => tipLines)
      ? parts.flatMap(({ tipLines }) => tipLines ?? [])
      : undefined,
    model: parts[0].model,
    models: models.length > 0 ? joinModels(models) : undefined,
    usage: mergeUsage(parts.map(({ usage }) => usage)),
    problems: distinctProblems(parts.flatMap(({ problems }) => problems)),
    notes: [...new Set(parts.flatMap(({ notes }) => notes))],
  };
}
