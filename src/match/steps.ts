import { count } from '../core/wording.js';
import type { Step } from '../schema/trace.js';
import { describeCalls, describeConditions, quote } from './describe.js';
import type { MatchContext, StepExpectation, StepPattern } from './expectation.js';
import { type Call, callsOf, closestMiss, closestOf, type Fit, fitOf, type StepFault } from './step-fit.js';
import { absenceOf, countMisses, exactMisses, orderedMisses, Pairing } from './step-order.js';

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
 * `contains` and `not_contains`, and one in all under `contains_ordered` and `equals`.
 */
export function matchSteps(
  { mode, patterns, ignore }: StepExpectation,
  turns: readonly (readonly Step[])[],
  context: MatchContext,
): StepFinding[] {
  const calls = callsOf(turns);
  const fits = patterns.map((pattern) => fitOf(pattern, calls, context));
  const finding = (label: string, misses: string[], short: Fit | undefined): StepFinding => {
    if (misses.length === 0) return { label, misses };
    const fault = closestOf(short?.near ?? [])?.fault ?? 'choice';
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
      return [finding(label, exactMisses(fits, calls, ignore), fits.find(isShort))];
    }
  }
}

function isShort({ pattern, matches }: Fit): boolean {
  return matches.length < (pattern.times ?? 1);
}

function banFinding(fit: Fit): StepFinding {
  const { input = {}, result } = fit.pattern;
  const found = { label: `does not call ${describePattern(fit.pattern)}`, misses: banMisses(fit) };
  if (found.misses.length === 0) return found;
  if (Object.keys(input).length > 0) return { ...found, fault: 'arguments' };
  return { ...found, fault: result ? 'result' : 'choice' };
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

function banMisses({ pattern, matches }: Fit): string[] {
  const isBanned = pattern.times ? matches.length === pattern.times : matches.length > 0;
  if (!isBanned || !matches[0]) return [];
  const { number, step } = matches[0];
  const found = `Step found with tool '${step.tool}'${describeConditions(pattern)}.`;
  return pattern.input && step.input
    ? [found, `Step ${number} had the arguments ${quote(step.input)}.`]
    : [found];
}

function describePattern(pattern: StepPattern): string {
  const times = pattern.times === undefined ? '' : ` exactly ${count(pattern.times, 'time')}`;
  return `${pattern.name}${times}${describeConditions(pattern)}`;
}
