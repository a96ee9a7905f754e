import { isDeepStrictEqual } from 'node:util';
import { allSettledOrThrow } from '../core/async.js';
import { groupBy } from '../core/collections.js';
import { asText, isObject, type Json } from '../core/json.js';
import { nameMatches } from '../match/expectation.js';
import { allTrials, tally } from '../stats/case-trials.js';
import { compareWithFormer } from '../stats/edited-case.js';
import type { Rule } from '../stats/rule.js';
import type { Decisions } from '../stats/schedule.js';
import { type CaseVersion, checksOf } from '../suite/suite.js';
import type { CaseRun, DecidedCase } from './case-run.js';

/** What a case gives the agent, without what it expects. */
function givenBy({ case: { spec }, settings }: CaseVersion): unknown[] {
  const { checks, shouldTrigger, limits, verify, ignoreTools, turns, ...given } = spec;
  const { testers, judge, ignoreArguments, timeoutSeconds, maxSteps, ...shared } = settings;
  return [given, turns.map(({ input }) => input), shared];
}

/** A tool or a value that a check names outright. */
interface Literal {
  key: string;
  text: string;
  isBanned: boolean;
}

const LITERAL_KEYS = ['name', 'equals', 'contains'];

function literalsIn(value: unknown, isBanned = false): Literal[] {
  if (Array.isArray(value)) return value.flatMap((item) => literalsIn(item, isBanned));
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, inner]): Literal[] => {
    if (inner === undefined || key === 'schema') return [];
    if (!LITERAL_KEYS.includes(key)) return literalsIn(inner, isBanned || value.mode === 'not_contains');
    return [inner].flat().map((item) => ({ key, text: asText(item as Json), isBanned }));
  });
}

function implies(now: Literal, before: Literal): boolean {
  if (now.isBanned !== before.isBanned) return false;
  if (before.key === 'contains') return now.text.toLowerCase().includes(before.text.toLowerCase());
  return before.key === 'name'
    ? nameMatches(before.text, now.text) || nameMatches(now.text, before.text)
    : now.text === before.text;
}

/**
 * Whether the edit only adds or tightens checks. Patterns, bounds and judged statements cannot be
 * compared, so an edit to one counts as tightening.
 */
function isOnlyHarder(former: CaseVersion, current: CaseVersion): boolean {
  const [before, now] = [former.case.spec, current.case.spec];
  const literals = literalsIn(checksOf(now));
  return (
    isDeepStrictEqual(givenBy(former), givenBy(current)) &&
    (before.shouldTrigger ?? now.shouldTrigger) === (now.shouldTrigger ?? before.shouldTrigger) &&
    literalsIn(checksOf(before)).every((old) => literals.some((literal) => implies(literal, old)))
  );
}

/** Whether the edit, and not the baseline, may be why both sides fail the current version. */
function suspectsEdit(current: DecidedCase, former: DecidedCase): boolean {
  if (current.finding.kind !== 'already_failing' || current.error || former.error) return false;
  if (tally(allTrials(former.trials, 'base')).passed === 0) return false;
  return former.finding.kind === 'regressed' || !isOnlyHarder(former.source.version, current.source.version);
}

/** Both sides run the head's version of a case, so an edit that breaks it looks like the baseline's debt. */
export async function judgeEdits({ records }: Decisions<CaseRun>, rule: Rule): Promise<void> {
  await allSettledOrThrow(
    [...groupBy(records, ({ source }) => source.item).values()].map(
      ([current, former]) =>
        former && suspectsEdit(current, former) && compareWithFormer(current, former.source, rule),
    ),
  );
}
