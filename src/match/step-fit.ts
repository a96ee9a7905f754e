import { groupBy } from '../core/collections.js';
import type { Step } from '../schema/trace.js';
import { quote } from './describe.js';
import {
  type MatchContext,
  NotRecordedError,
  nameMatches,
  type SemanticJudge,
  type StepPattern,
} from './expectation.js';
import { argumentMisses, otherArguments, valueMisses } from './value.js';

/** One turn's steps in groups that were called in parallel. A step with no batch stands alone. */
export function batchesOf(steps: readonly Step[]): Step[][] {
  return [...groupBy(steps, (step) => step.batch ?? Symbol()).values()];
}

/** A step and its place in the run. */
export interface Call {
  step: Step;
  /** From 1. */
  number: number;
  /** How many steps had returned before this one was called. Parallel calls share it. */
  after: number;
}

/** The wrong tool was chosen, or the right one had wrong arguments or a wrong result. */
export type StepFault = 'choice' | 'arguments' | 'result';

/** How one expected step compares with the calls of its tool. */
export interface Fit {
  pattern: StepPattern;
  matches: Call[];
  /** The calls that missed, with the closest first. */
  near: { call: Call; misses: string[]; fault: StepFault }[];
}

export function callsOf(turns: readonly (readonly Step[])[]): Call[] {
  const calls: Call[] = [];
  for (const batch of turns.flatMap(batchesOf)) {
    const after = calls.length;
    for (const step of batch) calls.push({ step, number: calls.length + 1, after });
  }
  return calls;
}

export function fitOf(pattern: StepPattern, calls: readonly Call[], context: MatchContext): Fit {
  const fit: Fit = { pattern, matches: [], near: [] };
  const steps = calls.map(({ step }) => step);
  for (const call of calls) {
    if (!nameMatches(pattern.name, call.step.tool)) continue;
    const earlier = [...context.earlier, ...steps.slice(0, call.after)];
    const judge: SemanticJudge = (statement, value, what) =>
      context.judge(statement, value, `${what} of a call to ${call.step.tool}`);
    const inCall = { ...context, earlier, judge };
    const ofInput = inputMisses(pattern, call.step, inCall);
    const misses = [...ofInput, ...resultMisses(pattern, call.step, inCall, ofInput.length > 0)];
    if (misses.length > 0)
      fit.near.push({ call, misses, fault: ofInput.length > 0 ? 'arguments' : 'result' });
    else fit.matches.push(call);
  }
  fit.near.sort((a, b) => a.misses.length - b.misses.length);
  return fit;
}

/** Why the call that came nearest to the pattern missed it. Empty when its tool never missed. */
export function closestMiss([closest]: Fit['near']): string[] {
  if (!closest) return [];
  return closest.misses.map((miss) => `Step ${closest.call.number} (${closest.call.step.tool}): ${miss}`);
}

function inputMisses({ input = {}, exact }: StepPattern, step: Step, context: MatchContext): string[] {
  const names = Object.keys(input);
  if (names.length === 0 && !exact) return [];
  if (step.fault === 'malformed-arguments') return ['Its arguments are not a JSON object.'];
  if (!step.input) throw notRecorded('arguments', step);
  const others = exact ? otherArguments(names, step.input) : [];
  return [
    ...argumentMisses(input, step.input, context),
    ...others.map(([name, value]) => `Expected no argument '${name}', but got ${quote(value)}.`),
  ];
}

function resultMisses(
  { result }: StepPattern,
  step: Step,
  context: MatchContext,
  hasMissed: boolean,
): string[] {
  if (!result || (hasMissed && step.fault === 'malformed-arguments')) return [];
  if (step.result !== undefined) return valueMisses('the result', result, step.result, context);
  if (step.error !== undefined) return [`Expected a result, but the call failed: ${step.error}`];
  if (!hasMissed) throw notRecorded('result', step);
  return [];
}

export function notRecorded(part: 'arguments' | 'result', { tool }: Step): NotRecordedError {
  return new NotRecordedError(
    `The transcript does not record the ${part} of '${tool}', so the check cannot be evaluated. ` +
      `Have the host report the ${part}, or check the tool's name alone.`,
  );
}
