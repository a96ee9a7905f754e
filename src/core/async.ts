import { StepgateError } from './errors.js';

/** Like Promise.all, but waits for every one, so that no trial outlives the decision that asked for it. */
export async function allSettledOrThrow<const T extends readonly unknown[]>(
  pending: T,
): Promise<{ -readonly [K in keyof T]: Awaited<T[K]> }> {
  await Promise.allSettled(pending);
  return Promise.all(pending);
}

/** The expected failure that the work ended in, if any. A bug is thrown on. */
export async function failureOf(work: Promise<unknown>): Promise<StepgateError | undefined> {
  try {
    await work;
    return undefined;
  } catch (error) {
    if (error instanceof StepgateError) return error;
    throw error;
  }
}
