import type { Step } from '../trace/trace.js';
import { argumentMisses } from './arguments.js';
import { batchesOf } from './batches.js';
import { type MatchContext, NotRecordedError } from './context.js';
import type { StepPattern } from './expectation.js';
import { nameMatches } from './name-glob.js';
import { valueMisses } from './value.js';

/** A step and its place in the run. */
export interface Call {
  step: Step;
  /** From 1. */
  number: number;
  /** How many steps had returned before this one was called. Parallel calls share it. */
  after: number;
}

/** How one expected step compares with the calls of its tool. */
export interface Fit {
  pattern: StepPattern;
  matches: Call[];
  near: { call: Call; misses: string[] }[];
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
    const misses = stepMisses(pattern, call.step, { ...context, earlier });
    if (misses.length > 0) fit.near.push({ call, misses });
    else fit.matches.push(call);
  }
  return fit;
}

/** Why the call that came nearest to the pattern missed it. Empty when its tool never missed. */
export function closestMiss(near: Fit['near']): string[] {
  const [closest] = near.toSorted((a, b) => a.misses.length - b.misses.length);
  return (
    closest?.misses.map((miss) => `Step ${closest.call.number} (${closest.call.step.tool}): ${miss}`) ?? []
  );
}

function stepMisses({ input = {}, result }: StepPattern, step: Step, context: MatchContext): string[] {
  const misses: string[] = [];
  if (Object.keys(input).length > 0) {
    if (step.fault === 'malformed-arguments') return ['Its arguments are not a JSON object.'];
    if (!step.input) throw notRecorded('arguments', step);
    misses.push(...argumentMisses(input, step.input, context));
  }
  if (!result) return misses;
  if (step.result !== undefined)
    return [...misses, ...valueMisses('the result', result, step.result, context)];
  if (step.error !== undefined) return [...misses, `Expected a result, but the call failed: ${step.error}`];
  if (misses.length === 0) throw notRecorded('result', step);
  return misses;
}

function notRecorded(part: 'arguments' | 'result', { tool }: Step): NotRecordedError {
  return new NotRecordedError(
    `The transcript does not record the ${part} of '${tool}', so the check cannot be evaluated. ` +
      `Have the host report the ${part}, or check the tool's name alone.`,
  );
}
