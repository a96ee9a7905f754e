import type { Step } from '../trace/trace.js';

/** One turn's steps in groups that were called in parallel. A step with no batch stands alone. */
export function batchesOf(steps: readonly Step[]): Step[][] {
  const batches = new Map<number | string, Step[]>();
  for (const [index, step] of steps.entries()) {
    const key = step.batch ?? `alone ${index}`;
    batches.set(key, [...(batches.get(key) ?? []), step]);
  }
  return [...batches.values()];
}
