// From one list under `steps` that the head misses, to the nearest list that it meets.
import { asksJudge } from '../checks/check-kind.js';
import { sum } from '../core/collections.js';
import { isObject, type Json, type JsonObject, objectAt } from '../core/json.js';
import { isRedacted, sharedArguments, stepCheck } from '../init/step-checks.js';
import {
  anyNameMatches,
  type Matcher,
  matchersOf,
  nameMatches,
  type StepExpectation,
  type StepPattern,
} from '../match/expectation.js';
import { argumentAt, otherArguments } from '../match/value.js';
import { BY_HAND, Refusal } from './refusal.js';
import type { HeadSteps, SteadyStep } from './steady-steps.js';

/** One item of the list. */
interface Expected {
  written: Json;
  pattern: StepPattern;
  /** Every trial's grade says that it held. */
  holds: boolean;
  /** The steady steps that it stands for. */
  steps: SteadyStep[];
}

interface MendedList {
  items: Json[];
  /** What the list checked, and no longer does. */
  dropped: string[];
}

export const unsteady = (what: string): Refusal =>
  new Refusal(
    `The head is not steady: ${what}. Make the agent steady, or mark the case with --known-failing WHY.`,
  );

const banned = (what: string): Refusal =>
  new Refusal(`The head breaks a ban on ${what}, and a ban is never lifted for you. ${BY_HAND}`);

/** `missed` says of each item whether some trial missed it. Under an ordered mode, all share one result. */
export function mendList(
  { mode, patterns, ignore }: StepExpectation,
  written: readonly Json[],
  missed: (index: number) => boolean,
  head: HeadSteps,
): MendedList {
  if (mode === 'only') throw banned('the calls that "only" does not list');
  const list = patterns.map(
    (pattern, index): Expected => ({
      written: written[index] as Json,
      pattern,
      holds: !missed(index),
      steps: [],
    }),
  );
  for (const { pattern } of list.filter(({ holds }) => !holds)) {
    if (mode === 'not_contains' || (pattern.times === 0 && head.everFits(pattern)))
      throw banned(`'${pattern.name}'`);
    if (asksJudge(matchersOf(pattern)))
      throw new Refusal(`A judge decides the check on '${pattern.name}'. ${BY_HAND}`);
  }

  const free = assignSteps(list, head).filter(({ tool }) => !anyNameMatches(ignore, tool));
  const isKept = ({ holds, steps, pattern }: Expected): boolean =>
    holds || steps.length > 0 || pattern.times === 0;
  const gone = list.filter((item) => !isKept(item));
  const fresh = free.filter((step) => gone.length > 0 && head.isNew(step));
  for (const { pattern } of gone) {
    const trials = head.fitsUnsteadily(pattern);
    if (trials === head.trials || (trials > 0 && fresh.length === 0)) {
      throw unsteady(
        `'${pattern.name}' is met in ${trials} of ${head.trials} trials, and by no call that all of them make`,
      );
    }
  }
  const added = mode === 'equals' || (gone.length === list.length && fresh.length === 0) ? free : fresh;

  const dropped = gone.map(({ pattern }) => `the call to '${pattern.name}'`);
  const rows = list.flatMap((item, index) => {
    if (!isKept(item)) return [];
    return [
      {
        index,
        rank: item.steps[0]?.rank ?? 0,
        value: item.holds ? item.written : mendStep(item, head, dropped),
      },
    ];
  });
  const place = gone[0] ? list.indexOf(gone[0]) : list.length;
  for (const step of added) {
    rows.push({ index: place, rank: step.rank, value: stepCheck(step.tool, head.argumentsOf(step)) });
  }
  rows.sort((a, b) => (mode === 'contains' ? 0 : a.rank - b.rank) || a.index - b.index);
  if (rows.length === 0 && !head.callsNothing(ignore)) throw unsteady('no call is in all of its trials');
  return { items: rows.map(({ value }) => value), dropped };
}

/** Gives each item the steps that it fits, or else the nearest call of its tool. Returns those left over. */
function assignSteps(list: readonly Expected[], head: HeadSteps): SteadyStep[] {
  const free = new Set(head.steady);
  const take = (item: Expected, steps: SteadyStep[]): void => {
    item.steps = steps;
    for (const step of steps) free.delete(step);
  };
  const fitting = (pattern: StepPattern, steps: Iterable<SteadyStep>): SteadyStep[] =>
    [...steps].filter((step) => head.fits(pattern, step) === head.trials);
  // The most particular choose first, and a count chooses last, since it may share its steps.
  const weight = ({ pattern }: Expected): number =>
    pattern.times === undefined ? matchersOf(pattern).length + (pattern.exact ? 1 : 0) : -1;
  for (const item of list.toSorted((a, b) => weight(b) - weight(a))) {
    const { pattern } = item;
    take(
      item,
      pattern.times === undefined ? fitting(pattern, free).slice(0, 1) : fitting(pattern, head.steady),
    );
  }
  for (const item of list) {
    const { name, input = {}, times } = item.pattern;
    if (item.holds || item.steps.length > 0 || times === 0) continue;
    const closeness = (step: SteadyStep): number =>
      sum(
        Object.entries(input).map(([key, matcher]) => head.fits({ name, input: { [key]: matcher } }, step)),
      );
    const near = [...free]
      .filter(({ tool }) => nameMatches(name, tool))
      .sort((a, b) => closeness(b) - closeness(a));
    take(item, near.slice(0, times ?? 1));
  }
  return [...free];
}

/** The item with only those parts changed that its steps miss. */
function mendStep({ written, pattern, steps }: Expected, head: HeadSteps, dropped: string[]): Json {
  const [step] = steps;
  if (!step || !isObject(written)) return written;
  const { name, input = {}, exact, result, times } = pattern;
  if (result && head.fits({ name, result }, step) < head.trials) {
    throw new Refusal(
      `The result of '${name}' is not what the case expects, and a result is not the agent's step. ${BY_HAND}`,
    );
  }
  const matchers = new Map(Object.entries(objectAt(written.input)));
  for (const [key, matcher] of Object.entries(input)) {
    const mended = mendArgument({ name, key, matcher, written: matchers.get(key) as Json }, step, head);
    if (mended !== undefined) {
      matchers.set(key, mended);
      continue;
    }
    matchers.delete(key);
    dropped.push(`the argument '${key}' of '${name}'`);
    // It may go by another name now.
    for (const [other, value] of Object.entries(head.argumentsOf(step))) {
      if (!head.wasSent(step.tool, other) && !matchers.has(other)) matchers.set(other, value);
    }
  }
  if (exact) addOtherArguments(matchers, step, head);
  const mended: JsonObject = { ...written, input: Object.fromEntries(matchers) };
  if (matchers.size === 0) delete mended.input;
  if (times !== undefined && times !== steps.length) mended.times = steps.length;
  return mended;
}

/** An exact step stays exact, so it must name all that the head sends. */
function addOtherArguments(matchers: Map<string, Json>, step: SteadyStep, head: HeadSteps): void {
  const unnamed = (): string[] =>
    step.calls.flatMap(({ input = {} }) => otherArguments([...matchers.keys()], input).map(([key]) => key));
  const others = unnamed();
  for (const [key, value] of Object.entries(head.argumentsOf(step))) {
    if (others.some((other) => `${key}.`.startsWith(`${other}.`))) matchers.set(key, value);
  }
  const [left] = unnamed();
  if (left === undefined) return;
  throw new Refusal(
    `The head also gives '${step.tool}' the argument '${left}', which "exact" forbids, and no steady value of it can go into a check. ${BY_HAND}`,
  );
}

interface ExpectedArgument {
  /** The tool's. */
  name: string;
  key: string;
  matcher: Matcher;
  written: Json;
}

const camelCase = (key: string): string =>
  key.replace(/_(.)/g, (_all, letter: string) => letter.toUpperCase());

/** Undefined when nothing steady can be said of the argument. */
function mendArgument(
  { name, key, matcher, written }: ExpectedArgument,
  step: SteadyStep,
  head: HeadSteps,
): Json | undefined {
  const trialsMeeting = (part: Matcher): number => head.fits({ name, input: { [key]: part } }, step);
  const met = trialsMeeting(matcher);
  if (met === head.trials) return written;
  const what = `the argument '${key}' of '${name}'`;
  const values = step.calls.map(({ input }) => argumentAt(input, key));
  if (values.some((value) => value !== undefined && isRedacted(value))) {
    throw new Refusal(
      `The head's value for ${what} was scrubbed, so it cannot go into a check. Write the check by hand, or list the value under scrub.allow.`,
    );
  }
  const { notContains } = matcher;
  if (notContains && trialsMeeting({ notContains }) < head.trials) throw banned(`a value of ${what}`);
  if (met > 0) throw unsteady(`${what} is as expected in ${met} of ${head.trials} trials`);

  // An id or a time that the case spells out is what the case is about, and not noise.
  const asSent = values.map((value) => ({ tool: name, input: value === undefined ? {} : { [key]: value } }));
  const steady = new Map(
    Object.entries(matcher.equals === undefined ? head.argumentsOf(step) : sharedArguments(asSent, '')),
  ).get(key);
  if (steady !== undefined) {
    return isObject(written) && 'equals' in written && !isObject(steady) ? { equals: steady } : steady;
  }
  const held = Object.entries(objectAt(written)).filter(([condition]) => {
    const part = camelCase(condition) as keyof Matcher;
    return trialsMeeting({ [part]: matcher[part] }) === head.trials;
  });
  return held.length > 0 ? Object.fromEntries(held) : undefined;
}
