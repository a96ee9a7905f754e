import { groupBy, sum } from '../core/collections.js';
import { canonicalJson } from '../core/json.js';
import { count } from '../core/wording.js';
import type { Step } from '../schema/trace.js';
import { describeCalls, describeConditions, describePattern, quote } from './describe.js';
import {
  anyNameMatches,
  type MatchContext,
  namesListedIn,
  type StepExpectation,
  type StepPattern,
} from './expectation.js';
import { type Call, callsOf, closestMiss, type Fit, fitOf, type StepFault } from './step-fit.js';

export interface StepFinding {
  /** What was expected, in a few words. */
  label: string;
  /** Empty when the expectation holds. */
  misses: string[];
  /** Set when a step is missed. */
  fault?: StepFault;
}

/**
 * Compares the steps of one or more turns with an expectation. Gives a finding for each expected step under
 * `contains` and `not_contains`, and one in all under the other modes.
 */
export function matchSteps(
  { mode, patterns, ignore }: StepExpectation,
  turns: readonly (readonly Step[])[],
  context: MatchContext,
): StepFinding[] {
  const calls = callsOf(turns);
  const fits = patterns.map((pattern) =>
    fitOf(mode === 'not_contains' ? banOf(pattern) : pattern, calls, context),
  );
  const finding = (label: string, misses: string[], short: Fit | undefined): StepFinding => {
    if (misses.length === 0) return { label, misses };
    const fault = short?.near[0]?.fault ?? 'choice';
    return { label, misses: [...misses, describeCalls(turns.flat())], fault };
  };
  const sequence = patterns.map(describePattern).join(', then ');
  switch (mode) {
    case 'contains': {
      const pairing = new Pairing<Call>();
      return fits.map((fit) => {
        const short = fit.pattern.times === undefined || isShort(fit) ? fit : undefined;
        return finding(`calls ${describePattern(fit.pattern)}`, presenceMisses(fit, pairing), short);
      });
    }
    case 'not_contains':
      return fits.map(banFinding);
    case 'contains_ordered':
      return [finding(`calls ${sequence}`, orderedMisses(fits, calls), fits.find(isShort))];
    case 'equals': {
      const label = sequence ? `calls only ${sequence}` : 'calls no tool';
      return [finding(label, exactMisses(fits, unignored(calls, patterns, ignore)), fits.find(isShort))];
    }
    case 'only':
      return [onlyFinding(fits, unignored(calls, patterns, ignore))];
  }
}

/** A tool that is expected by name is never ignored. */
function unignored(
  calls: readonly Call[],
  patterns: readonly StepPattern[],
  ignore: readonly string[],
): Call[] {
  const named = new Set(patterns.map(({ name }) => name));
  return calls.filter(({ step }) => named.has(step.tool) || !anyNameMatches(ignore, step.tool));
}

/** Every call must fit an allowed step. Of each tool's calls that do not, the first is explained. */
function onlyFinding(fits: readonly Fit[], calls: readonly Call[]): StepFinding {
  const label = `calls nothing but ${fits.map(({ pattern }) => describePattern(pattern)).join(', or ')}`;
  const allowed = new Set(fits.flatMap(({ matches }) => matches));
  const strays = calls.filter((call) => !allowed.has(call));
  const near = fits.flatMap((fit) => fit.near).sort((a, b) => a.misses.length - b.misses.length);
  const nearTo = (stray: Call): Fit['near'] => near.filter(({ call }) => call === stray);
  const misses = [...groupBy(strays, ({ step }) => step.tool)].flatMap(([tool, [first]]) => {
    const closest = closestMiss(nearTo(first));
    return closest.length > 0
      ? closest
      : [`Step ${first.number}: '${tool}' is not one of the allowed tools.`];
  });
  return { label, misses, ...(strays[0] && { fault: nearTo(strays[0])[0]?.fault ?? 'choice' }) };
}

/** A ban on `a, b` is on both. As one name it would hold whatever the agent did. */
function banOf(pattern: StepPattern): StepPattern {
  const names = namesListedIn(pattern.name);
  return { ...pattern, name: names.length > 1 ? `{${names.join()}}` : (names[0] ?? pattern.name) };
}

function timesOf({ pattern }: Fit): number {
  return pattern.times ?? 1;
}

function isShort(fit: Fit): boolean {
  return fit.matches.length < timesOf(fit);
}

function banFinding({ pattern, matches }: Fit): StepFinding {
  const { input, exact, result, times } = pattern;
  const label = `does not call ${describePattern(pattern)}`;
  if (!matches[0] || (times && matches.length !== times)) return { label, misses: [] };
  const { number, step } = matches[0];
  const misses = [`Step found with tool '${step.tool}'${describeConditions(pattern)}.`];
  if ((input || exact) && step.input) misses.push(`Step ${number} had the arguments ${quote(step.input)}.`);
  if (exact || Object.keys(input ?? {}).length > 0) return { label, misses, fault: 'arguments' };
  return { label, misses, fault: result ? 'result' : 'choice' };
}

function presenceMisses(fit: Fit, pairing: Pairing<Call>): string[] {
  const { pattern, matches, near } = fit;
  // A count claims no step, or "twice, and once with this argument" could never hold.
  if (pattern.times !== undefined) return countMisses(fit, pattern.times);
  if (matches.length === 0) return absenceOf(fit);
  if (pairing.add(matches)) return [];
  return [
    `No further step found with tool '${pattern.name}'${describeConditions(pattern)}: ` +
      'each one that matches is needed for another expected step.',
    ...closestMiss(near),
  ];
}

/** Why the calls do not hold the expected steps in order, with others allowed between them. */
function orderedMisses(fits: readonly Fit[], calls: readonly Call[]): string[] {
  const sequence = unrolled(fits, calls);
  let next = 0;
  // Giving each batch as many of the next steps as it can hold never rules out a later match.
  for (const batch of batchesIn(calls)) {
    const pairing = new Pairing<Call>();
    while (pairing.add(within(batch, sequence[next]))) next++;
  }
  const stuck = sequence[next];
  if (!stuck) return fits.flatMap((fit) => (fit.pattern.times === undefined ? [] : totalMisses(fit, fits)));
  if (stuck.matches.length === 0) return absenceOf(stuck);
  const { pattern } = stuck;
  return [
    `Expected step '${pattern.name}'${describeConditions(pattern)} not found in the correct order.`,
    `It should come after '${sequence[next - 1]?.pattern.name}'.`,
    ...closestMiss(stuck.near),
  ];
}

/** Why the calls are not exactly the expected steps. */
function exactMisses(fits: readonly Fit[], calls: readonly Call[]): string[] {
  const sequence = unrolled(fits, calls);
  const expected = sum(fits.map(timesOf));
  const misses =
    expected === calls.length ? [] : [`Expected ${count(expected, 'step')}, but got ${calls.length}.`];
  let next = 0;
  for (const batch of batchesIn(calls)) {
    const pairing = new Pairing<Call>();
    const [unpaired] = sequence
      .slice(next, next + batch.length)
      .filter((fit) => !pairing.add(within(batch, fit)));
    const spare = batch.filter((call) => !pairing.isTaken(call));
    next += batch.length;
    if (!spare[0]) continue;
    const { number, step } = spare[0];
    if (!unpaired) return [...misses, `Step ${number}: expected no more steps, but got '${step.tool}'.`];
    const near = closestMiss(unpaired.near.filter(({ call }) => spare.includes(call)));
    if (near.length > 0) return [...misses, ...near];
    return [...misses, `Step ${number}: expected tool '${unpaired.pattern.name}', but got '${step.tool}'.`];
  }
  const missing = sequence[next];
  return missing ? [...misses, `The run ended before the expected step '${missing.pattern.name}'.`] : misses;
}

function absenceOf({ pattern, near }: Fit): string[] {
  const conditions = near.length > 0 ? describeConditions(pattern) : '';
  return [`No step found with tool '${pattern.name}'${conditions}.`, ...closestMiss(near)];
}

function countMisses(fit: Fit, times: number): string[] {
  const { pattern, matches, near } = fit;
  if (matches.length === times) return [];
  if (matches.length === 0) return absenceOf(fit);
  const wanted = `${count(times, 'step')} with tool '${pattern.name}'${describeConditions(pattern)}`;
  return [
    `Expected exactly ${wanted}, but found ${matches.length}.`,
    ...(matches.length < times ? closestMiss(near) : []),
  ];
}

/** A step that is listed in several places is expected as often as they add up to. */
function totalMisses(fit: Fit, fits: readonly Fit[]): string[] {
  const identity = ({ pattern }: Fit): string => canonicalJson({ ...pattern, times: undefined });
  const alike = fits.filter((other) => identity(other) === identity(fit));
  return countMisses(fit, sum(alike.map(timesOf)));
}

/** Each expected step as often as it is expected, but never far more often than there are calls. */
function unrolled(fits: readonly Fit[], calls: readonly Call[]): Fit[] {
  return fits.flatMap((fit) => Array<Fit>(Math.min(timesOf(fit), calls.length + 1)).fill(fit));
}

function within(batch: readonly Call[], fit: Fit | undefined): Call[] {
  return batch.filter((call) => fit?.matches.includes(call));
}

function batchesIn(calls: readonly Call[]): Call[][] {
  return [...groupBy(calls, ({ after }) => after).values()];
}

/** A one-to-one pairing that stays maximal as it grows: earlier pairs move aside to make room. */
class Pairing<Item> {
  private readonly holders = new Map<Item, readonly Item[]>();

  /** Pairs one more seeker with one of the items that it accepts. False, with no change, when it cannot. */
  add(accepted: readonly Item[]): boolean {
    return this.place(accepted, new Set());
  }

  isTaken(item: Item): boolean {
    return this.holders.has(item);
  }

  private place(accepted: readonly Item[], tried: Set<Item>): boolean {
    const free = accepted.filter((item) => !this.holders.has(item));
    for (const item of free.length > 0 ? free : accepted) {
      if (tried.has(item)) continue;
      tried.add(item);
      const holder = this.holders.get(item);
      if (!holder || this.place(holder, tried)) {
        this.holders.set(item, accepted);
        return true;
      }
    }
    return false;
  }
}
