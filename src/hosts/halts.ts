import { LIMITS } from '../core/limits.js';
import { count } from '../core/wording.js';
import type { Halt } from '../schema/trace.js';
import type { CaseSettings } from '../suite/suite.js';

export const CUT_OFF: Halt = { kind: 'cut-off', message: 'The reply was cut off at a token limit.' };

/** Undefined while a turn that has made this many calls may make another. */
export function stepLimitOf({ maxSteps }: CaseSettings, calls: number): Halt | undefined {
  if (calls < Math.min(maxSteps, LIMITS.stepsPerTrial)) return undefined;
  return { kind: 'step-limit', message: `The agent had not answered after ${count(calls, 'tool call')}.` };
}
